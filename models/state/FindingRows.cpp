#include "models/state/Record.h"
#include "models/state/Repository.h"
#include "models/state/upgrades/Format1.h"
#include "models/state/upgrades/Format2.h"
#include "models/state/upgrades/Migrations.h"

namespace dd {
namespace {

/// Findings are written by one transaction at a time.
constexpr const char* takeTurn = "UPDATE W_ETL_VERSION SET WAREHOUSE_ID = WAREHOUSE_ID";

Record findingRecord(const QString& target, qint64 sequence, const WrongRow& row)
{
    return {{"TARGET_KEY", target},
            {"SEQ_NUM", sequence},
            {"FLAW", flawNames.of(row.flaw)},
            {"CAUSE", causeNames.of(row.cause)},
            {"ROW_KEY", jsonList(row.key)},
            {"DELTA_VALUE", row.delta},
            {"DIFFERS_IN", row.columns.value(0)},
            {"LATENESS", row.lateness},
            {"FOUND_UTC", row.found.toString(Qt::ISODate)},
            {"FOUND_AFTER_WID", row.foundAfterRun},
            {"IS_OPEN", qint64(row.isOpen)},
            {"REPAIRED_WID", row.repairedBy},
            {"ALL_DIFFERS_IN", jsonList(row.columns)}};
}

WrongRow findingFrom(const Record& record)
{
    const QStringList columns =
        differingColumnsOfFinding(textsIn(record["ALL_DIFFERS_IN"]), record["DIFFERS_IN"].text());
    return {.flaw = flawNames.parse(record["FLAW"].text(), "FLAW"),
            .cause = causeNames.parse(record["CAUSE"].text(), "CAUSE"),
            .key = textsIn(record["ROW_KEY"]),
            .delta = record["DELTA_VALUE"].optionalText(),
            .columns = columns,
            .lateness = optionalInteger(record["LATENESS"]),
            .found = QDateTime::fromString(record["FOUND_UTC"].text(), Qt::ISODate),
            .foundAfterRun = record["FOUND_AFTER_WID"].integer(),
            .isOpen = record["IS_OPEN"].integer() != 0,
            .repairedBy = record["REPAIRED_WID"].integer()};
}

Record verificationRecord(const Verification& verification)
{
    const VerifyCounts& counts = verification.counts;
    return {{"TARGET_KEY", verification.target.toUpper()},
            {"VERIFIED_UTC", verification.time.toString(Qt::ISODate)},
            {"AFTER_WID", verification.afterRun},
            {"EQUAL_ROWS", counts.equal},
            {"MISSING_ROWS", counts.missing},
            {"DIFFERENT_ROWS", counts.different},
            {"EXTRA_ROWS", counts.extra},
            {"PENDING_ROWS", counts.pending},
            {"REPAIRED_ROWS", counts.repaired},
            {"KEPT_ROWS", counts.kept},
            {"ALTERED_ROWS", counts.altered},
            {"BEFORE_START_ROWS", counts.beforeStart},
            {"UNDECIDED_ROWS", counts.undecided},
            {"PROVEN_FOR", textOrNull(verification.provenFor)}};
}

Verification verificationFrom(const Record& record)
{
    return {.target = record["TARGET_KEY"].text(),
            .time = QDateTime::fromString(record["VERIFIED_UTC"].text(), Qt::ISODate),
            .afterRun = record["AFTER_WID"].integer(),
            .counts = {.equal = record["EQUAL_ROWS"].integer(),
                       .missing = record["MISSING_ROWS"].integer(),
                       .different = record["DIFFERENT_ROWS"].integer(),
                       .extra = record["EXTRA_ROWS"].integer(),
                       .pending = record["PENDING_ROWS"].integer(),
                       .repaired = record["REPAIRED_ROWS"].integer(),
                       .kept = record["KEPT_ROWS"].integer(),
                       .altered = record["ALTERED_ROWS"].integer(),
                       .beforeStart = record["BEFORE_START_ROWS"].integer(),
                       .undecided = record["UNDECIDED_ROWS"].integer()},
            .provenFor = record["PROVEN_FOR"].text()};
}

Query selectOfVerification(const QString& list, const QString& target)
{
    return {"SELECT " + list + " FROM W_ETL_VERIFY WHERE TARGET_KEY = ?", {target.toUpper()}};
}

QString identityOf(const WrongRow& row)
{
    return jsonList(row.key).text() + flawNames.of(row.flaw) + row.delta.value_or("");
}

void keepFirstSighting(WrongRow& row, const WrongRow& first)
{
    std::tie(row.found, row.foundAfterRun, row.lateness) = std::tie(first.found, first.foundAfterRun, first.lateness);
}

/// Takes them out of `recorded`, by their identities.
QMultiHash<QString, WrongRow> takeOpenRows(std::vector<WrongRow>& recorded)
{
    QMultiHash<QString, WrongRow> open;
    for (const WrongRow& row : recorded) {
        if (row.isOpen)
            open.insert(identityOf(row), row);
    }
    std::erase_if(recorded, std::mem_fn(&WrongRow::isOpen));
    return open;
}

/// The rows of `verification`, dated by their first finding, followed by those that are now history.
std::vector<WrongRow> mergeWithRecord(const Verification& verification, std::vector<WrongRow> recorded)
{

    QMultiHash<QString, WrongRow> wasOpen = takeOpenRows(recorded);

    std::vector<WrongRow> rows = verification.rows;
    for (WrongRow& row : rows) {
        row.found = verification.time;
        row.foundAfterRun = verification.afterRun;
        if (wasOpen.contains(identityOf(row)))
            keepFirstSighting(row, wasOpen.take(identityOf(row)));
        row.repairedBy = row.isCorrectable ? verification.repairedBy : 0;
        row.isOpen = row.repairedBy == 0;
    }
    // Beyond the list, nobody knows whether they are still wrong.
    const bool listsAll = verification.counts.wrong() <= Verification::mostRows;
    for (WrongRow row : listsAll ? wasOpen.values() : QList<WrongRow>()) {
        row.isOpen = false;
        rows.push_back(row);
    }
    rows.insert(rows.end(), recorded.begin(), recorded.end());

    return rows;
}

} // namespace

void Repository::recordVerification(const Verification& verification) const
{
    recordOpenFindings(verification);
    recordCounts(verification);
}

void Repository::recordOpenFindings(const Verification& verification) const
{
    const QString target = verification.target.toUpper();
    m_database->execute(takeTurn);
    std::vector<WrongRow> recorded = recordedRows(target);
    if (!verification.rows.empty() || std::ranges::any_of(recorded, &WrongRow::isOpen))
        replaceFindings(target, mergeWithRecord(verification, std::move(recorded)));
}

void Repository::recordCounts(const Verification& verification) const
{
    const QString target = verification.target.toUpper();
    m_database->execute(takeTurn);
    m_database->execute("DELETE FROM W_ETL_VERIFY WHERE TARGET_KEY = ?", {target});
    verificationRecord(verification).insertInto(*m_database, "W_ETL_VERIFY");
}

void Repository::recordFindings(const QString& target, const std::vector<WrongRow>& rows) const
{
    m_database->execute(takeTurn);
    std::vector<WrongRow> closed = recordedRows(target);
    QMultiHash<QString, WrongRow> wasOpen = takeOpenRows(closed);
    std::vector<WrongRow> all = rows;
    qint64 healedOfVerify = 0;
    for (WrongRow& row : all) {
        if (!wasOpen.contains(identityOf(row)))
            continue;
        keepFirstSighting(row, wasOpen.take(identityOf(row)));
        healedOfVerify += qint64(!row.isOpen);
    }
    all.insert(all.end(), wasOpen.cbegin(), wasOpen.cend());
    std::stable_partition(all.begin(), all.end(), std::mem_fn(&WrongRow::isOpen));
    all.insert(all.end(), closed.begin(), closed.end());
    replaceFindings(target.toUpper(), std::move(all));
    m_database->execute("UPDATE W_ETL_VERIFY SET REPAIRED_ROWS = REPAIRED_ROWS + ? WHERE TARGET_KEY = ?",
                        {healedOfVerify, target.toUpper()});
}

qint64 Repository::eraseFindings(const QString& target, const std::function<bool(const WrongRow&)>& isUnwanted) const
{
    m_database->execute(takeTurn);
    std::vector<WrongRow> rows = recordedRows(target);
    const qint64 open = std::ranges::count_if(rows, [&](const WrongRow& row) { return row.isOpen && isUnwanted(row); });
    const auto erased = qint64(std::erase_if(rows, isUnwanted));
    if (erased == 0)
        return 0;
    replaceFindings(target.toUpper(), std::move(rows));
    m_database->execute("UPDATE W_ETL_VERIFY SET REPAIRED_ROWS = REPAIRED_ROWS + ? WHERE TARGET_KEY = ?",
                        {open, target.toUpper()});
    return erased;
}

void Repository::replaceFindings(const QString& target, std::vector<WrongRow> rows) const
{
    rows.resize(std::min<std::size_t>(rows.size(), 2 * Verification::mostRows));
    m_database->execute("DELETE FROM W_ETL_FINDING WHERE TARGET_KEY = ?", {target});

    const Dialect& sql = m_database->dialect();
    Columns columns;
    for (const QString& name : findingRecord({}, 0, {}).columns())
        columns.push_back({sql.ownName(name), ColumnType::plain(ColumnType::Family::Text)});
    const auto writer = m_database->writer({{}, sql.ownName("W_ETL_FINDING")}, columns);
    qint64 sequence = 0;
    for (const WrongRow& row : rows)
        writer->write(findingRecord(target, ++sequence, row).values());
    writer->finish();
}

Queries Repository::queriesForVerification(const QString& target)
{
    static const QString all = verificationRecord({}).columns().join(", ");
    return {{RepositoryFormat::query}, selectOfVerification(all, target)};
}

std::optional<Verification> Repository::lastVerification(const QString& target) const
{
    static const Record empty = verificationRecord({});
    const Query query = selectOfVerification(RepositoryFormat(*m_database).list(empty.columns()), target);
    const auto row = m_database->firstRow(query.sql, query.values);
    if (!row)
        return std::nullopt;
    const Record record = empty.filledFrom(*row);
    Verification verification = verificationFrom(record);
    if (record["KEPT_ROWS"].isNull())
        upgradeVerifyCounts(verification.counts, recordedRows(target));
    return verification;
}

std::vector<WrongRow> Repository::recordedRows(const QString& target) const
{
    const Record empty = findingRecord({}, 0, {});
    std::vector<WrongRow> rows;
    const auto stream = m_database->stream("SELECT " + RepositoryFormat(*m_database).list(empty.columns())
                                               + " FROM W_ETL_FINDING WHERE TARGET_KEY = ? ORDER BY SEQ_NUM",
                                           {target.toUpper()});
    for (Row row; stream->next(row);)
        rows.push_back(findingFrom(empty.filledFrom(row)));
    return rows;
}

} // namespace dd
