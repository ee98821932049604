#pragma once

#include "models/source/ScriptAction.h"
#include "models/source/images/ImageInstallation.h"

#include <algorithm>

namespace dd {

struct ImageScriptOptions {
    /// The script is for the same tables in this kind of database, and cannot be applied.
    std::optional<Engine> dialect;
    /// Returns the id of the warehouse that the script is for, or an empty one if no run has used that yet. It is
    /// called only where image tables have an owner, and throws if the warehouse cannot be reached. Without it,
    /// any owner is taken to be that warehouse.
    std::function<QString()> warehouseId;
    /// Image tables that another warehouse owns are reinstalled or removed, instead of being refused.
    bool takesOver = false;
    QString project; ///< Its id.
};

/// The statements that install or remove the image objects of some tables.
class ImageScript
{
public:
    using Options = ImageScriptOptions;

    /// Reads the source's catalogue. Throws if a table has no suffix.
    ImageScript(SourceConnection& source, const std::vector<TableDefinition>& tables, ScriptAction action,
                const Options& options = {});

    /// For a DBA: with notes and grants. It stops at objects that are another table's, another warehouse's, or not
    /// DeltaDesk's.
    QString text() const;
    /// Those objects, as far as they can be seen now.
    QStringList warnings() const;
    /// Whether Options::takesOver makes a difference to it.
    bool meetsAnotherWarehouse() const { return std::ranges::any_of(m_parts, &Part::mayBeAnothers); }

    /// A transaction for each table. One whose lock is not to be had within the connection's own wait is tried again
    /// after the others, until nothing has succeeded for `patience`. Throws before any change if there are warnings().
    void apply(SourceConnection& source, std::chrono::seconds patience = {}) const;
    /// What that does, in a sentence or two.
    QString outcome() const;

private:
    enum class Work { Nothing, Upgrade, Install, Remove };
    struct Part {
        TableDefinition table;
        Work work = Work::Install;
        SuffixGuard guard;
        std::optional<Error> refusal;
        bool mayBeAnothers = false; ///< Its objects belong to a warehouse that is not known to be the project's.
        QStringList statements;     ///< Without work, those that made what is there.
        QStringList grants;         ///< Needless where the extracting account itself applies the script.
    };

    Part installPart(SourceConnection& source, const TableDefinition& table, const Options& options) const;
    Part removalPart(SourceConnection& source, const TableDefinition& table, const Options& options) const;
    void checkOwner(Part& part, const QString& owner, const Options& options) const;
    QStringList notes() const;
    qint64 countOf(Work work) const { return std::ranges::count(m_parts, work, &Part::work); }

    const SourceDialect* m_sql;
    std::shared_ptr<const ImageDialect> m_images;
    bool m_isForSource;
    ScriptAction m_action;
    QString m_account;
    QStringList m_preparation;
    std::vector<Part> m_parts;
};

/// A comment block with the statements of a full and of an incremental run of each table, as if it had last been
/// refreshed at the last midnight.
QString captureListing(SourceConnection& source, const std::vector<TableDefinition>& tables,
                       const Preferences& preferences, std::optional<Engine> other = {});

} // namespace dd
