#include "models/load/PartialLoad.h"

#include "models/load/TargetLayout.h"
#include "models/state/Checkpoint.h"
#include "models/state/Migrations.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace dd {
namespace {

/// The token of the ledger's one row that is no piece.
constexpr const char* startToken = "start";

TableName placeBeside(const Dialect& sql, const TableDefinition& table, const QString& prefix)
{
    const TableName target = TargetLayout::placeOf(sql, table);
    const QString part = table.isShared() ? '_' + QString::number(table.datasource) : QString();
    return target.sibling(sql.internalName(prefix + target.name + part));
}

QString startToJson(const LoadStart& start)
{
    QJsonObject json{{"run", start.run},
                     {"began", start.began},
                     {"origin", start.origin.toJson()},
                     {"expectedRows", start.expectedRows.count},
                     {"isEstimate", start.expectedRows.isEstimate},
                     {"fingerprint", start.fingerprint}};
    for (const auto& [name, position] :
         {std::pair("refresh", start.refresh), {"openEdge", start.openEdge}, {"upTo", start.upTo}}) {
        if (position)
            json[name] = *position;
    }
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

LoadStart startFromJson(const QString& text)
{
    const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8());
    const auto position = [&](const char* name) {
        return json[name].isUndefined() ? std::nullopt : std::optional(json[name].toInteger());
    };
    return {.run = json["run"].toInteger(),
            .began = json["began"].toInteger(),
            .refresh = position("refresh"),
            .openEdge = position("openEdge"),
            .upTo = position("upTo"),
            .origin = Origin::fromJson(json["origin"].toString()),
            .expectedRows = {json["expectedRows"].toInteger(), json["isEstimate"].toBool()},
            .fingerprint = json["fingerprint"].toString()};
}

QString outcomeToJson(const PieceOutcome& outcome)
{
    QJsonArray alterations;
    for (const RowFitter::Alteration& each : outcome.alterations)
        alterations << QJsonArray{each.column, int(each.outcome), each.values, each.example};
    const QJsonObject json{{"rows", outcome.rows}, {"logPosition", outcome.logPosition}, {"altered", alterations}};
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

void addOutcome(PieceOutcome& sum, const QString& text)
{
    const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8());
    sum.rows += json["rows"].toInteger();
    sum.logPosition = std::max(sum.logPosition, json["logPosition"].toInteger());
    for (const QJsonValue each : json["altered"].toArray())
        sum.alterations.push_back(
            {each[0].toString(), RowFitter::Outcome(each[1].toInt()), each[2].toInteger(), each[3].toString()});
}

} // namespace

PartialLoad::PartialLoad(WarehouseConnection& warehouse, const TableDefinition& table)
    : m_warehouse(warehouse), m_rows(placeBeside(warehouse.dialect(), table, "W_ETL_LOAD_")),
      m_ledger(placeBeside(warehouse.dialect(), table, "W_ETL_PIECES_"))
{
}

bool PartialLoad::hasLedger() const
{
    const auto found = m_warehouse.lake() ? std::nullopt : m_warehouse.find(m_ledger);
    if (found && !findColumn(found->columns, "PIECE_TOKEN"))
        throw notOurs(found->name);
    return found.has_value();
}

std::optional<LoadStart> PartialLoad::start() const
{
    if (!hasLedger() || !m_warehouse.find(m_rows))
        return std::nullopt;
    const auto text =
        m_warehouse.scalar("SELECT DEFINITION FROM " + ledger() + " WHERE PIECE_TOKEN = ?", {QString(startToken)})
            .optionalText();
    return text ? std::optional(startFromJson(*text)) : std::nullopt;
}

// The ledger is made first and dropped last, so a table of rows without one is somebody else's.
bool PartialLoad::discard() const
{
    if (!hasLedger())
        return false;
    for (const TableName& table : {m_rows, m_ledger})
        m_warehouse.execute(m_warehouse.dialect().dropIfExists("TABLE", table));
    return true;
}

void PartialLoad::begin(const LoadStart& start, const QString& creation) const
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
    m_warehouse.execute(creation);
    Transaction transaction(m_warehouse, TransactionKind::Write);
    m_warehouse.execute("INSERT INTO " + ledger() + " VALUES (?, ?, '{}')", {QString(startToken), startToJson(start)});
    add({.token = randomToken()});
    transaction.commit();
}

void PartialLoad::add(const Piece& piece) const
{
    m_warehouse.post("INSERT INTO " + ledger() + " VALUES (?, ?, NULL)", {piece.token, piece.range.toJson()});
}

std::vector<Piece> PartialLoad::piecesLeft() const
{
    std::vector<Piece> pieces;
    for (const Row& row :
         m_warehouse.rows("SELECT DEFINITION, PIECE_TOKEN FROM " + ledger() + " WHERE OUTCOME IS NULL"))
        pieces.push_back({KeyRange::fromJson(row[0].text()), row[1].text()});
    return pieces;
}

PieceOutcome PartialLoad::outcome() const
{
    PieceOutcome sum;
    for (const Row& row : m_warehouse.rows("SELECT OUTCOME FROM " + ledger() + " WHERE OUTCOME IS NOT NULL"))
        addOutcome(sum, row[0].text());
    return sum;
}

bool PartialLoad::isIntact() const
{
    return m_warehouse.scalar("SELECT COUNT(*) FROM " + m_warehouse.dialect().table(m_rows)).integer()
           == outcome().rows;
}

/// A killed run's last commit may arrive after the next run has begun.
void PartialLoad::changePiece(const QString& statement, Row values, const Piece& piece) const
{
    values.emplace_back(piece.token);
    if (m_warehouse.execute(statement + " WHERE PIECE_TOKEN = ? AND OUTCOME IS NULL", values) != 1)
        throw Error::passing(tr("Another run has worked on this load meanwhile."), tr("Run again."));
}

void PartialLoad::divide(const Piece& piece, const std::vector<Piece>& parts) const
{
    changePiece("DELETE FROM " + ledger(), {}, piece);
    for (const Piece& part : parts)
        add(part);
}

void PartialLoad::noteCorrection(qint64 rows) const
{
    const Piece correction{.token = randomToken()};
    add(correction);
    markDone(correction, {.rows = rows});
}

void PartialLoad::markDone(const Piece& piece, const PieceOutcome& outcome) const
{
    changePiece("UPDATE " + ledger() + " SET OUTCOME = ?", {outcomeToJson(outcome)}, piece);
}

} // namespace dd
