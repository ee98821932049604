#include "models/verify/RunRowsReader.h"

#include "models/compare/KeyText.h"
#include "models/db/Batches.h"
#include "models/db/LargeValues.h"
#include "models/target/KeptTable.h"
#include "models/target/PrivateValueFilter.h"

namespace dd {

namespace {

using Entry = RunRows::Entry;
using State = RunRows::State;

Columns withoutRunColumn(Columns columns)
{
    std::erase_if(columns, [](const Column& column) { return sameName(column.name, runColumn); });
    return columns;
}

class RunRowsReader
{
public:
    RunRowsReader(RunRows& rows, const RunRowsRequest& request)
        : m_rows(rows), m_request(request), m_warehouse(request.warehouse), m_sql(m_warehouse.dialect()),
          m_privateValues(request.project, request.table, Repository(&m_warehouse),
                          withoutRunColumn(request.target.columns)),
          m_columns(m_privateValues.columns()),
          m_flag(request.table.isMerge() && request.table.onDelete == DeleteAction::Flag
                     ? findColumn(m_columns, deletedColumn)
                     : nullptr),
          m_kept(m_warehouse.find(KeptTable::placeOf(m_sql, request.target.place)))
    {
        rows.columns = namesOf(m_columns);
        for (const QString& name : request.table.key) {
            if (const Column* column = findColumn(m_columns, name))
                m_keyIndexes.push_back(column - m_columns.data());
        }
    }

    void read()
    {
        const qint64 run = m_rows.run;
        if (m_kept && m_rows.load.held)
            takeChanges(-run, State::Held);
        if (m_kept)
            takeChanges(run, m_rows.load.correction() == Correction::Undo ? State::Restored : State::Overwritten);
        const QString surviving =
            QString(" FROM %1 t WHERE %2").arg(m_sql.table(m_request.target.place), isOfRun(m_request.target));
        m_rows.surviving = m_warehouse.scalar("SELECT COUNT(*)" + surviving).integer();
        if (!m_awaited.isEmpty())
            forEachRow(m_warehouse.stream("SELECT " + m_privateValues.selectList(m_sql) + surviving),
                       [this](Row& row) { complete(survivor(row)); });

        if (m_kept)
            takeOverwrittenFromKept();
        m_request.history.forEachOverwrite(
            m_rows.load.checkpointKey(), run,
            [this](qint64 by, const Overwrite& overwrite) { takeOverwrite(by, overwrite); });
        if (const auto history =
                m_request.table.history ? m_warehouse.describe(m_request.table.historyName()) : std::nullopt)
            takeOverwrittenFromHistory(*history);
        if (hasRoom()) {
            for (Row& row : m_warehouse.firstRows(
                     "SELECT " + m_privateValues.selectList(m_sql) + surviving + orderedBy({}), m_request.most))
                add(survivor(row));
        }
    }

private:
    bool hasRoom() const { return std::ssize(m_rows.entries) < m_request.most; }
    bool hasUniqueKeys() const { return m_request.table.isMerge(); }

    QString isOurs(const TableInfo& table) const
    {
        const bool isShared = m_rows.load.datasource != 0 && findColumn(table.columns, datasourceColumn);
        return isShared ? QString("%1 = %2").arg(datasourceColumn).arg(m_rows.load.datasource) : "1 = 1";
    }

    QString isOfRun(const TableInfo& table) const
    {
        return QString("%1 = %2 AND %3").arg(runColumn, QString::number(m_rows.run), isOurs(table));
    }

    /// By `first`, and then by the key.
    QString orderedBy(QStringList first) const
    {
        for (const QString& name : namesAt(m_columns, m_keyIndexes))
            first << m_sql.column("t", name);
        return first.isEmpty() ? QString() : " ORDER BY " + first.join(", ");
    }

    /// The target's columns from a table beside it, with NULL for those that it lacks.
    QString selectList(const TableInfo& table) const
    {
        const Column* keptFlag = findColumn(table.columns, KeptTable::wasDeletedColumn);
        QStringList items;
        for (const Column& column : m_columns) {
            const Column* own = &column == m_flag && keptFlag ? keptFlag : findColumn(table.columns, column.name);
            items << (own ? m_sql.readable(m_sql.digestIfLarge(m_sql.quote(own->name), own->type), own->type) : "NULL");
        }
        return items.join(", ");
    }

    /// An entry with the values at the start of `row`, made fit to be shown.
    Entry entryOf(Row row, State state, qint64 laterRun = 0) const
    {
        row.resize(m_columns.size());
        m_privateValues.conceal(row);
        showStandIns(row);
        Row key;
        for (const std::size_t index : m_keyIndexes)
            key.push_back(row[index]);
        Entry entry{
            .state = state, .laterRun = laterRun, .key = textsOfKey(key), .values = std::move(row), .hasValues = true};
        if (m_flag && entry.values[m_flag - m_columns.data()].text() == "Y")
            entry.verdict = Verdict::Deleted;
        else if (m_request.hasOnlyNewRows)
            entry.verdict = Verdict::New;
        return entry;
    }

    Entry survivor(Row& row) const
    {
        Entry entry = entryOf(row, State::AsWritten);
        if (entry.verdict == Verdict::Deleted)
            entry.state = State::Flagged;
        return entry;
    }

    /// Gives the values of `written` to the entry that waits for them, if there is one.
    bool complete(const Entry& written)
    {
        if (!m_awaited.contains(written.key))
            return false;
        Entry& entry = m_rows.entries[m_awaited.take(written.key)];
        std::tie(entry.values, entry.hasValues, entry.isFromHistory) =
            std::tie(written.values, written.hasValues, written.isFromHistory);
        if (entry.state != State::Held && entry.state != State::Restored
            && (!written.isFromHistory || entry.laterRun == 0))
            std::tie(entry.state, entry.laterRun) = std::tie(written.state, written.laterRun);
        return true;
    }

    void add(Entry entry)
    {
        const bool isListed = hasUniqueKeys() && m_listed.contains(entry.key);
        if (!hasRoom() || isListed || (m_request.only && entry.verdict != m_request.only))
            return;
        m_listed << entry.key;
        if (!entry.hasValues && hasUniqueKeys())
            m_awaited.insert(entry.key, m_rows.entries.size());
        m_rows.entries.push_back(std::move(entry));
    }

    /// True for the kept entries with the verdict that is wanted. As in a run's counts, late rows are new or changed
    /// too.
    QString isWanted() const
    {
        using enum KeptTable::Kind;
        const auto isKind = [](KeptTable::Kind kind) {
            return QString("%1 = %2").arg(KeptTable::kindColumn, KeptTable::literal(kind));
        };
        if (!hasUniqueKeys()) // The rows that a rule has rewritten have no key by which to find their new values.
            return !m_request.only || m_request.only == Verdict::Deleted ? isKind(Deleted) : "1 = 0";
        if (!m_request.only)
            return "NOT " + isKind(After);
        if (m_request.only == Verdict::Late)
            return QString("%1 = 'Y'").arg(KeptTable::isLateColumn);
        return isKind(m_request.only == Verdict::New ? New : m_request.only == Verdict::Changed ? Changed : Deleted);
    }

    /// Lists the entries that bear this number. `state` is theirs until more is known.
    void takeChanges(qint64 changedBy, State state)
    {
        const TableInfo& kept = m_kept.value();
        const QString from =
            QString(" FROM %1 t WHERE %2 = %3 AND %4 AND ")
                .arg(m_sql.table(kept.place), KeptTable::changedByColumn, QString::number(changedBy), isOurs(kept));
        const QString own = QString(", %1, %2").arg(KeptTable::kindColumn, KeptTable::isLateColumn);
        const QString order = orderedBy({QString(KeptTable::isLateColumn) + " DESC", KeptTable::kindColumn});
        for (Row& row : m_warehouse.firstRows("SELECT " + selectList(kept) + own + from + isWanted() + order,
                                              m_request.most - std::ssize(m_rows.entries))) {
            const auto kind = KeptTable::Kind(row[m_columns.size()].bytes().front());
            const bool isDeleted = kind == KeptTable::Kind::Deleted;
            Entry entry = entryOf(row, isDeleted && state != State::Held ? State::Removed : state);
            entry.verdict = kind == KeptTable::Kind::New ? Verdict::New : Verdict::Changed;
            if (isDeleted || row.back().text() == "Y")
                entry.verdict = isDeleted ? Verdict::Deleted : Verdict::Late;
            if (kind != KeptTable::Kind::New)
                entry.before = entry.values;
            keepOnlyKey(entry);
            m_listed << entry.key;
            if (hasUniqueKeys() && (!isDeleted || (m_flag && state == State::Overwritten)))
                m_awaited.insert(entry.key, m_rows.entries.size());
            m_rows.entries.push_back(std::move(entry));
        }
        const QString isKind = QString(KeptTable::kindColumn) + " = ";
        if (state != State::Overwritten)
            forEachRow(m_warehouse.stream("SELECT " + selectList(kept) + from + isKind
                                          + KeptTable::literal(KeptTable::Kind::After)),
                       [&](Row& row) { complete(entryOf(row, state)); });
        else if (!m_flag)
            m_rows.removed =
                m_warehouse.scalar("SELECT COUNT(*)" + from + isKind + KeptTable::literal(KeptTable::Kind::Deleted))
                    .integer();
    }

    void keepOnlyKey(Entry& entry) const
    {
        entry.hasValues = false;
        for (std::size_t i = 0; i < entry.values.size(); ++i) {
            if (std::ranges::count(m_keyIndexes, i) == 0)
                entry.values[i] = Value();
        }
    }

    void takeOverwrittenFromKept()
    {
        const TableInfo& kept = m_kept.value();
        m_rows.canListOverwritten =
            !m_warehouse.firstRows(QString("SELECT 1 FROM %1 WHERE %2").arg(m_sql.table(kept.place), isOfRun(kept)), 1)
                 .empty();
        if (!m_rows.canListOverwritten || (m_awaited.isEmpty() && !hasRoom()))
            return;
        QSet<qint64> undoneRuns;
        for (const Row& run : m_warehouse.rows("SELECT ETL_PROC_WID FROM W_ETL_RUN_SDTL WHERE UNDONE_BY_WID IS NOT "
                                               "NULL AND UPPER(TARGET_TABLE) = UPPER(?)",
                                               {m_rows.load.checkpointKey()}))
            undoneRuns << run[0].integer();
        const QString select = QString("SELECT %1, %2, %3 FROM %4 t WHERE %5 AND %3 > 0")
                                   .arg(selectList(kept), KeptTable::kindColumn, KeptTable::changedByColumn,
                                        m_sql.table(kept.place), isOfRun(kept));
        forEachRow(m_warehouse.stream(select), [&](Row& row) {
            const qint64 laterRun = row.back().integer();
            const bool isRemoved =
                !m_flag && KeptTable::Kind(row[m_columns.size()].bytes().front()) == KeptTable::Kind::Deleted;
            Entry entry = entryOf(row, isRemoved ? State::RemovedSince : State::Overwritten, laterRun);
            // If only the later run was undone, the row is back in the target.
            if (!complete(entry) && (!undoneRuns.contains(laterRun) || m_rows.load.undoneBy > 0))
                add(std::move(entry));
        });
    }

    void takeOverwrite(qint64 by, const Overwrite& overwrite)
    {
        const bool isOwnRemoval = by == m_rows.run && overwrite.removes;
        if (!isOwnRemoval && overwrite.earlierRun != m_rows.run)
            return;
        m_rows.canListOverwritten = m_rows.canListOverwritten || !isOwnRemoval;
        ++(isOwnRemoval ? m_rows.removed : m_rows.overwritten);
        const auto since = overwrite.removes ? State::RemovedSince : State::Overwritten;
        Entry entry{isOwnRemoval ? State::Removed : since, isOwnRemoval ? 0 : by, overwrite.key, Row(m_columns.size())};
        if (isOwnRemoval)
            entry.verdict = Verdict::Deleted;
        for (qsizetype i = 0; i < std::min<qsizetype>(std::ssize(m_keyIndexes), overwrite.key.size()); ++i)
            entry.values[m_keyIndexes[i]] = overwrite.key[i];
        m_privateValues.conceal(entry.values);
        for (qsizetype i = 0; i < entry.key.size(); ++i) {
            if (i >= std::ssize(m_keyIndexes) || entry.values[m_keyIndexes[i]] != Value(entry.key[i]))
                entry.key[i] = "…";
        }
        add(std::move(entry));
    }

    /// From the versions that this run began, and that have ended since.
    void takeOverwrittenFromHistory(const TableInfo& history)
    {
        for (const Column& column : m_columns) {
            if (!findColumn(history.columns, column.name))
                m_rows.notInHistory << column.name;
        }
        const QString select =
            QString("SELECT %1 FROM %2 t WHERE %3 AND %4 = 'N' AND %5 = 'N'")
                .arg(selectList(history), m_sql.table(history.place), isOfRun(history), currentColumn, deletedColumn);
        forEachRow(m_warehouse.stream(select), [this](Row& row) {
            Entry entry = entryOf(row, State::Overwritten);
            entry.isFromHistory = true;
            ++m_rows.fromHistory;
            if (!complete(entry))
                add(std::move(entry));
        });
    }

    RunRows& m_rows;
    const RunRowsRequest& m_request;
    WarehouseConnection& m_warehouse;
    const WarehouseDialect& m_sql;
    const PrivateValueFilter m_privateValues;
    const Columns m_columns;
    const Column* m_flag; ///< Among those, if deletes set it.
    const std::optional<TableInfo> m_kept;
    std::vector<std::size_t> m_keyIndexes;
    QSet<QStringList> m_listed;
    /// The entries that still lack the values which the run wrote.
    QHash<QStringList, std::size_t> m_awaited;
};

} // namespace

void readRunRows(RunRows& rows, const RunRowsRequest& request)
{
    RunRowsReader(rows, request).read();
}

} // namespace dd
