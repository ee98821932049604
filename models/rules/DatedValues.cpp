#include "models/rules/DatedValues.h"

#include "models/core/Decimal.h"
#include "models/db/ValueConverter.h"
#include "models/window/Stamp.h"

namespace dd {
namespace {

Columns withSpan(Columns columns)
{
    for (const char* name : {"first_day", "first_wid", "last_wid", "since"})
        columns.push_back({name, ColumnType::plain(ColumnType::Family::Integer)});
    columns.push_back({"amount", ColumnType::plain(ColumnType::Family::Decimal)});
    return columns;
}

QString joinedText(std::span<const Value> values)
{
    QStringList texts;
    for (const Value& value : values)
        texts << value.optionalText().value_or("NULL").left(40);
    return texts.join(", ");
}

} // namespace

qint64 dayWid(QDate day)
{
    return day.year() * 10'000 + day.month() * 100 + day.day();
}

DatedValues::DatedValues(SourceConnection& source, WarehouseConnection& warehouse, const ReferenceTable& reference,
                         const QString& currency)
    : m_warehouse(warehouse), m_keys(keysOf(reference, warehouse.dialect())),
      m_table(warehouse, "W_ETL_DATED", withSpan(m_keys))
{
    copy(source, reference, currency);
    m_table.index({m_keys.front().name, "first_day"});
    m_table.analyse();
    reportClashes(reference);
}

Columns DatedValues::keysOf(const ReferenceTable& reference, const Dialect& warehouse)
{
    const ColumnType code = ColumnType::plain(ColumnType::Family::Text, longestCurrency);
    if (reference.reference == Reference::Rates)
        return {{warehouse.ownName("FROM_CURCY_CD"), code}, {warehouse.ownName("TO_CURCY_CD"), code}};
    Columns keys{{warehouse.ownName("PROD_ID"), reference.columns[0].value().type}};
    if (const auto& list = reference.columns[4])
        keys.push_back({warehouse.ownName("PRI_LST_ID"), list->type});
    return keys;
}

void DatedValues::copy(SourceConnection& source, const ReferenceTable& reference, const QString& currency)
{
    const bool rates = reference.reference == Reference::Rates;
    const auto wallTime = [&](const Value& value) -> std::optional<Position> {
        const auto stamp = readStamp(value);
        return stamp ? std::optional(stamp->zoned ? source.zone().toWall(stamp->micros) : stamp->micros) : std::nullopt;
    };
    const auto widOf = [](Position wall) { return dayWid(QDate::fromJulianDay(julianDayOf(wall))); };
    const auto codeOf = [](const Value& value) { return value.text().trimmed().toUpper().left(longestCurrency); };

    ValueConverter converter(m_warehouse.dialect(), m_keys, source.zone());
    qint64 skipped = 0;
    QString example;
    const auto rows = reference.read(source);
    const auto writer = m_table.writer();
    for (Row row; rows->next(row);) {
        if (!currency.isEmpty() && codeOf(row[1]) != currency)
            continue;
        const auto start = wallTime(row[rates ? 2 : 1]);
        const bool endless = rates || isMissingStamp(row[2]) || row[2].bytes() == "infinity" || row[2].text().isEmpty();
        const auto end = wallTime(row[2]);
        const qint64 last = endless ? noEnd : end ? widOf(*end) : 0;
        const auto amount = Decimal::parse(row[3].text().trimmed().toStdString());
        if (!start || last < widOf(*start) || !amount || row[0].isNull() || (rates && row[1].isNull())) {
            if (skipped++ == 0)
                example = joinedText(std::span(row).first(4));
            continue;
        }
        Row span = rates ? Row{codeOf(row[0]), codeOf(row[1])} : Row{row[0], row[4]};
        span.resize(m_keys.size());
        converter.convert(span);
        span.insert(span.end(),
                    {julianDayOf(*start), widOf(*start), last, *start, QString::fromStdString(amount->text())});
        m_digest.add(span);
        writer->write(span);
    }
    writer->finish();
    if (skipped > 0)
        m_warnings << Warning{
            "reference-rows-skipped",
            msg("Left out %1 of %2 because a key or a number is missing, or the dates are out of order, such as (%3).")
                .arg(rowsMsg(skipped))
                .names(reference.info.name)
                .arg(example)};
}

void DatedValues::reportClashes(const ReferenceTable& reference)
{
    const QString keys = m_warehouse.dialect().list(m_keys);
    const bool rates = reference.reference == Reference::Rates;
    const QString clashes =
        rates ? QString(
                    "(SELECT %1, first_wid FROM %2 GROUP BY %1, first_wid, since HAVING MIN(amount) <> MAX(amount)) c")
                    .arg(keys, quoted())
              : QString(
                    "(SELECT %1, first_wid FROM (SELECT %1, first_wid, MAX(last_wid) OVER (PARTITION BY %1 ORDER BY "
                    "since "
                    "ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS reach FROM %2) r WHERE first_wid <= reach) c")
                    .arg(keys, quoted());
    const auto first =
        m_warehouse.firstRow(QString("SELECT c.*, COUNT(*) OVER () FROM %1 ORDER BY 1, 2 LIMIT 1").arg(clashes));
    if (!first)
        return;
    const Row& row = *first;
    const Message text =
        rates ? msg("%1 has rates that contradict each other (%2), such as for %3 on %4. The highest rate is used.")
              : msg("%1 has cost ranges that overlap an earlier one (%2), such as for %3 from %4. The range that "
                    "starts later is used.");
    m_warnings << Warning{rates ? "contradicting-rates" : "overlapping-costs",
                          text.names(reference.info.name)
                              .arg(numberMsg(row.back().integer()), joinedText(std::span(row).first(m_keys.size())),
                                   QDate::fromString(row[m_keys.size()].text(), "yyyyMMdd").toString(Qt::ISODate))};
}

} // namespace dd
