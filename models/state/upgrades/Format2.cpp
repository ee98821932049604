#include "models/state/upgrades/Format2.h"

#include "models/compare/ValueHasher.h"
#include "models/core/Result.h"

#include <QJsonDocument>

namespace dd {
namespace {

bool isOfFormat2(const Proof& proof)
{
    return proof.settingsDigest.isEmpty();
}

} // namespace

void upgradeProof(Proof& proof)
{
    if (!isOfFormat2(proof))
        return;
    for (Slice& slice : proof.slices) {
        if (slice.comparedBy == proof.wholeComparisonRun)
            slice.comparedAt.reset();
    }
}

void upgradeVerifyCounts(VerifyCounts& counts, const std::vector<WrongRow>& rows)
{
    const auto isKept = [](const WrongRow& row) {
        return row.flaw == Flaw::Extra && (row.cause == Cause::DeletesIgnored || row.cause == Cause::Appended);
    };
    if (counts.open() > 0 && std::ranges::any_of(rows, isKept))
        counts.kept = std::exchange(counts.extra, 0);
}

QStringList possibleHostsOf(const DatabaseIdentity& database)
{
    return database.host.isEmpty() ? database.marks : QStringList(database.host);
}

std::optional<Position> startingValueOf(const Checkpoint& checkpoint, const Repository& repository,
                                        const QString& project, const QString& key, const DeltaScale& scale)
{
    const SourceCursor& cursor = checkpoint.cursor;
    const bool hasAllRows = cursor.lastFullRun > 0 || checkpoint.proof.comparedSince();
    if (cursor.startingValue || !isOfFormat2(checkpoint.proof) || hasAllRows)
        return cursor.startingValue;
    std::optional<Position> start = cursor.refresh;
    for (const RunReport& run : repository.history(project).runsOf(key)) {
        if (const std::optional<QString>& since = run.tables.front().since)
            errorOf([&] { start = std::min(start, std::optional(scale.parse(*since))); });
    }
    return start;
}

bool mayHaveSkippedHashing(const Checkpoint& last, const Dialect& warehouse)
{
    return isOfFormat2(last.proof) && warehouse.traits.engine.isLoose;
}

bool hasClearValues(WarehouseConnection& warehouse, const QString& fromWhere, const QString& column)
{
    const QString select =
        QString("SELECT 1 FROM %1 AND LENGTH(%2) <> %3")
            .arg(fromWhere, warehouse.dialect().column("t", column), QString::number(ValueHasher::digits));
    return !warehouse.firstRows(select, 1).empty();
}

std::optional<ChunkTables> chunkTablesOfFormat2(WarehouseConnection& warehouse, const TableName& target,
                                                const TableDefinition& table)
{
    if (!table.isShared())
        return std::nullopt;
    const Dialect& sql = warehouse.dialect();
    const auto named = [&](const QString& prefix) {
        return target.sibling(sql.internalName(prefix + target.name + '_' + QString::number(table.datasource)));
    };
    const ChunkTables tables{named("W_ETL_LOAD_"), named("W_ETL_PIECES_")};
    const auto ledger = warehouse.find(tables.ledger);
    if (!ledger || !findColumn(ledger->columns, "PIECE_TOKEN"))
        return std::nullopt;
    QString text;
    errorOf([&] { // The run that finishes a load drops the ledger, at any moment.
        text = warehouse.scalar("SELECT DEFINITION FROM " + sql.table(ledger->place) + " WHERE PIECE_TOKEN = 'start'")
                   .text();
    });
    const QJsonDocument start = QJsonDocument::fromJson(text.toUtf8());
    const bool namesItsTarget = start["target"].isString(); // Only later formats do.
    if (text.isEmpty() || namesItsTarget || Origin::fromJson(start["origin"].toString()).source != table.source)
        return std::nullopt;
    return tables;
}

QVariantMap analysisDatesOfFormat2(const TargetState& calendar, const RunHistory& everybodys, const QString& task)
{
    QVariantMap dates;
    for (const QString& project : everybodys.projectsWithTask(task))
        dates[project] = calendar.rulesDigest;
    return dates;
}

} // namespace dd
