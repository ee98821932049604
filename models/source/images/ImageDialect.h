#pragma once

#include "models/db/SourceDialect.h"

namespace dd {

/// What a database needs to know to write the triggers that fill a delete image.
struct TriggerSpec {
    QString suffix;
    TableName deleteImage;
    TableInfo base;
    Columns key;
    int format = 2; ///< Those of format 1 still work, but a migration can make them fail the application's statements.
};

/// The column of a delete image that is 'Y' where a trigger could not note a key.
inline constexpr const char* lossColumn = "ETL_LOST";

/// When a script has to stop, so as not to touch what is another's.
struct SuffixGuard {
    TableName tokenTable;
    QStringList baseTables;                ///< It stops if the token table names any other,
    std::vector<TableName> otherImages;    ///< or is missing while one of these is there.
    QString message;                       ///< Without commas.
    QString isAnotherWarehouses = "1 = 0"; ///< It also stops if the token table's row meets this condition.
};

/// What surrounds the statements for one table in a script.
struct ScriptFrame {
    QStringList opening;
    QStringList closing;
    bool guards = false; ///< It obeys its SuffixGuard.
};

/// What image tables must allow for in one kind of database.
struct ImageTraits {
    bool rangeDeletesWait = false;   ///< For the application's uncommitted rows next to the range.
    bool schemasAreAccounts = false; ///< A schema's account owns its tables, and a grant to oneself is an error.
    QString entryNumber; ///< The type of the column that numbers a delete image's entries. No number is used again.
    bool entriesShareNumbers = false; ///< The entries of one transaction do, so that the column is no key.
    bool triggersNoteLosses = false;  ///< In the lossColumn.
    QString freshToken;               ///< An expression for a new random token.
};

/// The SQL of image tables that differs between databases: triggers, grants, and the frame of a script.
class ImageDialect
{
public:
    /// Throws if there are no image tables for this kind of source.
    static std::unique_ptr<ImageDialect> of(const SourceDialect& sql);
    virtual ~ImageDialect() = default;

    const SourceDialect& sql;
    const ImageTraits traits;

    virtual std::vector<Trigger> deleteTriggers(const TriggerSpec& spec) const = 0;
    /// Turns the triggers of format 1 into those of deleteTriggers(), with no moment in which a delete goes unnoted.
    virtual QStringList upgradeDeleteTriggers(const TriggerSpec&) const { return {}; }
    /// Only the spec's names are set. By default it drops the triggers D and K from the base table's schema.
    virtual QStringList dropDeleteTriggers(const TriggerSpec& spec) const;
    /// One transaction where the database allows, in which no lock is waited for longer than a second.
    virtual ScriptFrame scriptFrame(const SuffixGuard&) const { return {.closing = {"COMMIT"}}; }
    /// What `account` needs on the base table, beyond SELECT, to see that the triggers are there.
    virtual QStringList grantsOnBase(const TableName&, const QString& /*account*/) const { return {}; }
    /// What it needs to reach the image tables in a schema of their own, and to build a view there.
    virtual QStringList grantsOnImageSchema(const QString& /*schema*/, const QString& /*account*/) const { return {}; }
    /// What a DBA should know before applying a script.
    virtual QStringList scriptNotes() const = 0;

protected:
    ImageDialect(const SourceDialect& sql, ImageTraits traits) : sql(sql), traits(std::move(traits)) {}

    /// True where the rows `a` and `b` of a trigger differ in `key`.
    QString keyDiffers(const Columns& key, const QString& a, const QString& b) const;
    /// A trigger's name: D for the one on deletes, K for the one on key changes.
    QString triggerName(char purpose, const QString& suffix) const
    {
        return sql.ownName(QString("S_ETL_%1_TRG_%2").arg(QChar(purpose), suffix));
    }
};

} // namespace dd
