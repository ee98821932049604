#include "models/run/chunks/ChunkLedger.h"

#include "models/core/Result.h"
#include "models/state/Checkpoint.h"
#include "models/state/Repository.h"
#include "models/state/upgrades/Format2.h"
#include "models/state/upgrades/Migrations.h"
#include "models/target/Target.h"
#include "models/target/TargetLayout.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace dd {
namespace {

/// The token of the ledger's one row that is no chunk.
constexpr const char* startToken = "start";

constexpr const char* rowsPrefix = "W_ETL_LOAD";
constexpr const char* ledgerPrefix = "W_ETL_PIECES";

/// A shared part's number comes before the underscore, where no other target's name can put it.
TableName placeBeside(const Dialect& sql, const TableDefinition& table, const QString& prefix)
{
    const TableName target = TargetLayout::placeOf(sql, table);
    const QString part = table.isShared() ? QString::number(table.datasource) : QString();
    return target.sibling(sql.internalName(prefix + part + '_' + target.name));
}

std::optional<LoadOwner> ownerFromJson(const QString& text)
{
    const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8());
    if (!json["target"].isString())
        return std::nullopt;
    return LoadOwner{json["warehouse"].toString(), json["target"].toString(), json["datasource"].toInt()};
}

QString startTextIn(WarehouseConnection& warehouse, const TableName& ledger)
{
    return warehouse
        .scalar("SELECT DEFINITION FROM " + warehouse.dialect().table(ledger) + " WHERE PIECE_TOKEN = ?",
                {QString(startToken)})
        .text();
}

QString startToJson(const LoadStart& start, const LoadOwner& owner)
{
    const QJsonObject json{{"run", start.run},
                           {"origin", start.origin.toJson()},
                           {"expectedRows", start.expectedRows.count},
                           {"isEstimate", start.expectedRows.isEstimate},
                           {"fingerprint", start.fingerprint},
                           {"warehouse", owner.warehouse},
                           {"target", owner.target},
                           {"datasource", owner.datasource}};
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

LoadStart startFromJson(const QString& text)
{
    const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8());
    return {.run = json["run"].toInteger(),
            .origin = Origin::fromJson(json["origin"].toString()),
            .expectedRows = {json["expectedRows"].toInteger(), json["isEstimate"].toBool()},
            .fingerprint = json["fingerprint"].toString()};
}

QString outcomeToJson(const ChunkOutcome& outcome)
{
    const QJsonObject json{{"rows", outcome.rows}, {"logPosition", outcome.logPosition}};
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

void addOutcome(ChunkOutcome& sum, const QString& text)
{
    const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8());
    sum.rows += json["rows"].toInteger();
    sum.logPosition = std::max(sum.logPosition, json["logPosition"].toInteger());
}

} // namespace

ChunkLedger::ChunkLedger(WarehouseConnection& warehouse, const TableDefinition& table)
    : m_warehouse(warehouse), m_owner{{}, table.targetName(), table.datasource},
      m_rows(placeBeside(warehouse.dialect(), table, rowsPrefix)),
      m_ledger(placeBeside(warehouse.dialect(), table, ledgerPrefix))
{
    if (const auto earlier =
            chunkTablesOfFormat2(warehouse, TargetLayout::placeOf(warehouse.dialect(), table), table)) {
        m_rows = earlier->rows;
        m_ledger = earlier->ledger;
    }
}

std::vector<TableDefinition> ChunkLedger::targetsWithLedgers(WarehouseConnection& warehouse)
{
    static const QRegularExpression ledgerName(QString(R"(\A(.*\.)?%1(?:(\d*)_(.+)|[0-9a-f]{16})\z)").arg(ledgerPrefix),
                                               QRegularExpression::CaseInsensitiveOption);
    std::vector<TableDefinition> targets;
    if (!targetIn(warehouse.dialect()).capabilities.takesWorkTables)
        return targets;
    for (const CatalogueEntry& entry : warehouse.catalogue()) {
        const auto match = ledgerName.match(entry.name);
        if (!match.hasMatch())
            continue;
        errorOf([&] { // It may be somebody else's, or be gone by now.
            const auto info = warehouse.describe(entry.name);
            if (!info || !findColumn(info->columns, "PIECE_TOKEN"))
                return;
            // Without an owner only its name tells the target, and in another schema it may be another warehouse's.
            const auto owner = ownerFromJson(startTextIn(warehouse, info->place));
            if (owner && owner->warehouse == Repository(&warehouse).id())
                targets.push_back({.target = owner->target, .datasource = owner->datasource});
            else if (!owner && match.captured(1).isEmpty() && !match.captured(3).isEmpty())
                targets.push_back({.target = match.captured(3), .datasource = match.captured(2).toInt()});
        });
    }
    return targets;
}

bool ChunkLedger::hasLedger() const
{
    if (!targetIn(m_warehouse.dialect()).capabilities.takesWorkTables)
        return false;
    const auto found = m_warehouse.find(m_ledger);
    if (found && !findColumn(found->columns, "PIECE_TOKEN"))
        throw notOurs(found->name);
    return found.has_value();
}

QString ChunkLedger::startText() const
{
    return hasLedger() ? startTextIn(m_warehouse, m_ledger) : QString();
}

std::optional<LoadStart> ChunkLedger::start() const
{
    const QString text = startText();
    return !text.isEmpty() && m_warehouse.find(m_rows) ? std::optional(startFromJson(text)) : std::nullopt;
}

std::optional<LoadOwner> ChunkLedger::owner() const
{
    return ownerFromJson(startText());
}

// The ledger is made first and dropped last, so a table of rows without one is somebody else's.
bool ChunkLedger::discard() const
{
    if (!hasLedger())
        return false;
    for (const TableName& table : {m_rows, m_ledger})
        m_warehouse.execute(m_warehouse.dialect().dropIfExists("TABLE", table));
    return true;
}

void ChunkLedger::begin(const LoadStart& start, const QString& creation) const
{
    if (const auto found = m_warehouse.find(m_rows))
        throw notOurs(found->name);
    const Dialect& sql = m_warehouse.dialect();
    const auto textType = [&](int size) {
        return sql.stored(ColumnType::plain(ColumnType::Family::Text, size)).declared;
    };
    m_warehouse.execute(sql.createTable(
        m_ledger,
        QString("PIECE_TOKEN %1 NOT NULL PRIMARY KEY, DEFINITION %2, OUTCOME %2").arg(textType(32), textType(0))));
    LoadOwner owner = m_owner;
    owner.warehouse = Repository(&m_warehouse).id().value_or(QString());
    Transaction transaction(m_warehouse, TransactionKind::Write);
    m_warehouse.execute("INSERT INTO " + ledger() + " VALUES (?, ?, '{}')",
                        {QString(startToken), startToJson(start, owner)});
    add({.token = randomToken()});
    transaction.commit();
    m_warehouse.execute(creation); // Last, so that no table of rows is without its owner.
}

void ChunkLedger::add(const Chunk& chunk) const
{
    m_warehouse.post("INSERT INTO " + ledger() + " VALUES (?, ?, NULL)", {chunk.token, chunk.range.toJson()});
}

std::vector<Chunk> ChunkLedger::chunksLeft() const
{
    std::vector<Chunk> chunks;
    for (const Row& row :
         m_warehouse.rows("SELECT DEFINITION, PIECE_TOKEN FROM " + ledger() + " WHERE OUTCOME IS NULL"))
        chunks.push_back({KeyRange::fromJson(row[0].text()), row[1].text()});
    return chunks;
}

ChunkOutcome ChunkLedger::outcome() const
{
    ChunkOutcome sum;
    for (const Row& row : m_warehouse.rows("SELECT OUTCOME FROM " + ledger() + " WHERE OUTCOME IS NOT NULL"))
        addOutcome(sum, row[0].text());
    return sum;
}

bool ChunkLedger::isIntact() const
{
    return m_warehouse.scalar("SELECT COUNT(*) FROM " + m_warehouse.dialect().table(m_rows)).integer()
           == outcome().rows;
}

/// A killed run's last commit may arrive after the next run has begun.
void ChunkLedger::changeChunk(const QString& statement, Row values, const Chunk& chunk) const
{
    values.emplace_back(chunk.token);
    if (m_warehouse.execute(statement + " WHERE PIECE_TOKEN = ? AND OUTCOME IS NULL", values) != 1)
        throw Error::passing(msg("Another run has worked on this load in the meantime."), msg("Run again."));
}

void ChunkLedger::divide(const Chunk& chunk, const std::vector<Chunk>& parts) const
{
    changeChunk("DELETE FROM " + ledger(), {}, chunk);
    for (const Chunk& part : parts)
        add(part);
}

void ChunkLedger::noteCorrection(qint64 rows) const
{
    const Chunk correction{.token = randomToken()};
    add(correction);
    markDone(correction, {.rows = rows});
}

void ChunkLedger::markDone(const Chunk& chunk, const ChunkOutcome& outcome) const
{
    changeChunk("UPDATE " + ledger() + " SET OUTCOME = ?", {outcomeToJson(outcome)}, chunk);
}

} // namespace dd
