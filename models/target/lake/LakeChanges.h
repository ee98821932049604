#pragma once

#include "models/target/LoadContext.h"
#include "models/target/TargetLoad.h"
#include "models/target/lake/LakeJournal.h"
#include "models/target/lake/TrinoLoadSql.h"

namespace dd {

/// Works out and counts what a load into a lake changes, before any of it is done. The changes go into work tables, and
/// the statements that apply them into the load's journal entry.
class LakeChanges
{
public:
    /// All must outlive it. `target` is as it is once its schema has changed.
    LakeChanges(const LoadContext& context, const TargetTable& target, const TrinoLoadSql::Input& input,
                UnfinishedLoad& entry, LoadResult& result)
        : m_context(context), m_lake(context.warehouse), m_target(target), m_sql(target, context.run), m_input(input),
          m_entry(entry), m_result(result)
    {
    }

    void planAppend();
    void planMerge();
    /// `time` is as for TrinoLoadSql::keepVersions(). Returns how many numbers it takes up for ROW_WID.
    qint64 planHistory(Position time);

private:
    struct WorkTable {
        QString quoted;
        qint64 rows = 0;
    };

    WorkTable makeWorkTable(const char* suffix, const QString& select);
    /// Returns whether there are rows that no key finds, and that go with all their copies.
    bool countChanges(const QString& work);
    void noteOverwrites(const QString& work);
    qint64 count(const QString& fromWhere) const;
    qint64 rowsOfThisRun(const TableName& table) const;

    const LoadContext& m_context;
    WarehouseConnection& m_lake;
    const TargetTable& m_target;
    TrinoLoadSql m_sql;
    const TrinoLoadSql::Input& m_input;
    UnfinishedLoad& m_entry;
    LoadResult& m_result;
};

} // namespace dd
