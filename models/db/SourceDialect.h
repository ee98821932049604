#pragma once

#include "models/db/Dialect.h"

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
    bool guards = false; ///< It heeds its SuffixGuard.
};

/// What capture must allow for.
struct CaptureTraits {
    bool readsKeyRanges = false;      ///< It knows LIMIT and OFFSET, and keyConstant() is right for it.
    bool hasImages = true;            ///< Without, only the members for windows count.
    bool comparesTimesExactly = true; ///< Else inRange() leaves days to spare.
    bool placesAnyValue = false;   ///< inRange() is exact for text and numbers that hold times, and for text pointers.
    bool rangeDeletesWait = false; ///< For the application's uncommitted rows next to the range.
    bool schemasAreAccounts = false; ///< A schema's account owns its tables, and a grant to oneself is an error.
    QString entryNumber; ///< The type of the column that numbers a delete image's entries. No number is used again.
    bool entriesShareNumbers = false; ///< Those of one transaction do, so that the column is no key.
    bool triggersNoteLosses = false;  ///< In the lossColumn.
    QString freshToken;               ///< An expression for a new random token.
};

/// The SQL that finds changes: windows, image tables and their scripts.
class SourceDialect : public virtual Dialect
{
public:
    explicit SourceDialect(CaptureTraits capture) : capture(std::move(capture)) {}

    const CaptureTraits capture;

    /// The dialect whose expressions read and compare times with a zone as this one's do in UTC, whatever the zone of
    /// the session is.
    virtual const SourceDialect& forAnySessionZone() const { return *this; }

    // Windows.
    /// True for the rows in `range`, else false; never NULL. The first of `delta` that is not NULL counts. Unless the
    /// dialect `placesAnyValue`, it may be true for some other rows too.
    virtual QString inRange(const QString& alias, const Columns& delta, const DeltaScale& scale,
                            const DeltaRange& range) const = 0;
    /// `from` is a FROM item.
    virtual QString greatestPointer(const QString& from, const Columns& delta) const;
    /// A query for the latest value of `stamp` in `fromWhere`, whose rows have the alias `alias`.
    virtual QString newestStamp(const QString& alias, const Column& stamp, const QString& fromWhere) const;
    /// A query that is true if the table's first rows are stored nearly in the order of `key`. Empty where building an
    /// index afterwards is quicker even then.
    virtual QString isStoredInOrder(const TableName&, const Columns& /*key*/) const { return {}; }
    /// `creation`, of an index on `table`, such that writers need not wait for it. Empty if there is no such form.
    virtual QString withoutBlocking(const QString& /*creation*/, const TableInfo& /*table*/) const { return {}; }
    /// A query that is true if the account may create an index on the table. Empty if there is none.
    virtual QString mayIndexQuery(const TableName&) const { return {}; }
    /// A query for the number of rows that the server's statistics give the table. Empty if there is none.
    virtual QString estimateOfRows(const TableName&) const { return {}; }

    /// What a column of `type` has given, as a constant to compare it with. Empty if it has no exact one.
    virtual QString keyConstant(const Value& value, const ColumnType& type) const;

    // Image tables.
    /// `expression`, such that grouping and equality go by how it is printed, which tells 1.0 from 1.00. Another
    /// database may have only that to go by.
    virtual QString asPrinted(const QString& expression, const ColumnType& type) const
    {
        return exact(expression, type);
    }
    /// The type of an image table's copy of a column, which has to join with the original.
    virtual QString copyType(const ColumnType& type) const;
    QString copyDefinitions(const Columns& columns) const;
    /// Empty where a view has to be dropped and created.
    virtual QString replaceView() const { return "CREATE OR REPLACE VIEW"; }
    virtual std::vector<Trigger> deleteTriggers(const TriggerSpec& spec) const = 0;
    /// Turns the triggers of format 1 into those of deleteTriggers(), with no moment in which a delete goes unnoted.
    virtual QStringList upgradeDeleteTriggers(const TriggerSpec&) const { return {}; }
    /// The first lines of a script, which make the database's own client stop at an error.
    virtual QString scriptPreamble() const { return {}; }
    /// One transaction where the database allows, in which no lock is waited for longer than a second.
    virtual ScriptFrame scriptFrame(const SuffixGuard&) const { return {.closing = {"COMMIT"}}; }
    /// Only the spec's names are set.
    virtual QStringList dropDeleteTriggers(const TriggerSpec& spec) const = 0;
    /// What `account` needs on the base table, beyond SELECT, to see that the triggers are there.
    virtual QStringList grantsOnBase(const TableName&, const QString& /*account*/) const { return {}; }
    /// What it needs to reach the image tables in a schema of their own, and to build a view there.
    virtual QStringList grantsOnImageSchema(const QString& /*schema*/, const QString& /*account*/) const { return {}; }
    /// What a DBA should know before applying an image script.
    virtual QStringList scriptNotes() const = 0;

protected:
    static bool hasKeyConstant(const Value& value, const ColumnType& type);
};

} // namespace dd
