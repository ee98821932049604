#pragma once

#include "models/project/Project.h"
#include "models/source/ChangeSource.h"
#include "models/source/PendingChanges.h"
#include "models/state/TableLog.h"

namespace dd {

/// What a ChangeSource needs to know of its run. All of it must outlive that.
struct SourceContext {
    const Project& project;
    SourceConnection& connection;
    WarehouseConnection& warehouse; ///< Only for its repository.
    SourcePlan plan;
    TableLog& log;
    SourceCursor cursor; ///< As the last run left it.
    qint64 run = 0;
    QString repositoryId;
    /// What the run has captured for another table is recent enough for this one.
    bool mayShareCapture = true;
};

/// What a capture method needs to inspect its state.
struct CaptureInquiry {
    const Project& project;
    SourceConnection& source;
    WarehouseConnection* warehouse; ///< Null if its file does not exist yet.
    const SourceTable& table;
    const SourceCursor* cursor;          ///< Null for a table that was never loaded.
    std::optional<QString> repositoryId; ///< Nothing for a new warehouse.
};

/// A table of a capture method's own in the source, which holds keys of the table's rows.
struct CaptureTable {
    QString code;  ///< What JSON calls it.
    QString title; ///< What people call it.
    TableName place;
    bool notesDeletes = false;
};

/// Takes what a check of the setup finds.
class SetupCheck
{
public:
    virtual ~SetupCheck() = default;
    /// `remedy` is a statement that fixes it. A fault would stop a run, and anything else is a warning.
    virtual void reportProblem(bool isFault, const QString& text, const QString& remedy = {}) = 0;
    /// Reports a right that is missing, by statements that match no row. `inserted` lists the columns to insert into,
    /// if not all: MariaDB misses those that are left out even with no row.
    virtual void tryWriting(Connection& connection, const QString& table, const QString& column,
                            const QString& inserted = {}) = 0;
};

/// What the user is told about a row that a method's state in the source has a say in.
enum class CaptureRemark {
    AlreadyLoaded,     ///< It is Skipped, rightly.
    HiddenChange,      ///< It is Skipped, though it has changed.
    RemovedFromTarget, ///< It is Skipped, though the target lacks it.
    OnlyTraceLeft,     ///< Neither database has it, but a CaptureTable has its key.
    KeyMayRemain,      ///< Its key could not be erased from the capture tables.
    ColumnRemains,     ///< The capture tables keep the column %1, which is being purged.
};

/// One way to find a table's changes, such as a window on its timestamps. It holds no state. Each has a folder beside
/// this file.
class CaptureMethod
{
public:
    virtual ~CaptureMethod() = default;

    virtual std::unique_ptr<ChangeSource> beginRun(const SourceContext& context) const = 0;
    /// `source` and the plan must outlive the result.
    virtual std::unique_ptr<PendingChanges> pendingChanges(SourceConnection& source, const SourcePlan& plan) const = 0;

    /// Whether a run has it set the changes aside first, and acknowledges them afterwards.
    virtual bool capturesChanges() const { return keepsStateInSource(); }
    /// Whether it has tables of its own in the source, to which a run writes.
    virtual bool keepsStateInSource() const { return false; }
    /// Throws if it cannot capture this table.
    virtual void checkSuits(const SourceTable&) const {}
    /// Adds to the `error` of a table that is missing from the source, or has lost a column.
    virtual void explainMissingTable(Error& /*error*/, SourceConnection&, const TableDefinition&) const {}
    /// It only reads.
    virtual CaptureState inspect(const CaptureInquiry&) const { return {}; }
    /// Tries the rights on the method's own tables in the source. It changes nothing.
    virtual void checkRights(SetupCheck&, SourceConnection&, const SourceTable&) const {}
    /// For a table whose state has no fault. It changes nothing.
    virtual void checkSetup(SetupCheck&, const Project&, SourceConnection&, const SourceTable&, const CaptureState&,
                            const QString& /*repositoryId*/) const
    {
    }
    virtual std::vector<CaptureTable> tablesOf(const SourceTable&) const { return {}; }
    /// A pattern for the names of all its tables, for people.
    virtual QString namesOfTables(const TableDefinition&) const { return {}; }
    /// If a table in a source's catalogue has a name like one of its own, the suffix in that name. Else empty.
    virtual QString suffixIn(const QString& /*tableName*/) const { return {}; }
    virtual QString textOf(CaptureRemark) const { return {}; }
};

/// The method that the table's definition asks for.
const CaptureMethod& captureMethodOf(const TableDefinition& table);
/// Whether any method would give one of its tables this name.
bool isCaptureTable(const QString& name);
/// The suffixes, in capitals, of the capture tables that any project or program has made in this source.
QSet<QString> takenSuffixes(SourceConnection& source);

} // namespace dd
