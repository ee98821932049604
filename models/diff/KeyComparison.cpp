#include "models/diff/KeyComparison.h"

#include "models/db/Batches.h"
#include "models/diff/TargetLookup.h"
#include "models/pipeline/ColumnHashing.h"

namespace dd {
namespace {

/// A key that only the source has is spooled as its values, followed by these.
enum AbsentPart { PositionPart, HashPart, IsDuePart, AbsentPartCount };

bool canLookUpByKey(const SourceTable& table)
{
    const auto isSameInBoth = [](const Column& column) {
        using enum ColumnType::Family;
        const bool isPlain = column.type.family == Integer || column.type.family == Text;
        return isPlain && !column.type.isLoose() && !ValueHasher::isHashed(column);
    };
    // A question mark in a filter or a query would be taken for the place of a value.
    return std::ranges::all_of(table.key, isSameInBoth) && !table.filtered("b").contains('?');
}

std::unique_ptr<RowStream> lookUpKeys(const SourceTable& table, SourceConnection& source, std::span<const Row> keys)
{
    QStringList parts;
    for (const Column& column : table.key)
        parts << table.sql->column("b", column.name) + " = ?";
    Row values;
    for (const Row& key : keys)
        values.insert(values.end(), key.begin(), key.end());
    const QString condition = QStringList(std::ssize(keys), '(' + parts.join(" AND ") + ')').join(" OR ");
    return readWithHashes(
        table, source,
        QString("SELECT %1 FROM %2 WHERE %3").arg(table.selectList(table.key, "b"), table.filtered("b"), condition),
        table.key, values);
}

} // namespace

KeyComparison::KeyComparison(const TablePlan& plan, SourceConnection& source, WarehouseConnection& warehouse)
    : m_plan(plan), m_table(plan.source), m_source(source), m_warehouse(warehouse), m_hasher(plan.hasher(m_table.key)),
      m_converter(m_table.keyConverterFor(*plan.target.sql)), m_suspects(m_table.key.size() + 1),
      m_gone(m_table.key.size())
{
}

/// It leaves out the rows from before a starting value, which would make every checksum differ in every run.
QString KeyComparison::firstQuery(const TablePlan& plan)
{
    const SourceTable& table = plan.source;
    const QString select = QString("SELECT %1 FROM %2").arg(table.selectList(table.key, "b"), table.filtered("b"));
    if (!plan.startingValue || plan.window.isFull())
        return select;
    return select + " WHERE "
           + table.inRange("b", {.after = minus(*plan.startingValue, plan.window.inputs.lower.length)});
}

void KeyComparison::expect(const Row& key)
{
    const quint64 hash = m_hasher.ofRow(key);
    if (std::ssize(m_expected) < BucketSums::most)
        m_expected.insert(hash);
    else
        m_furtherExpected.push_back(hash);
}

bool KeyComparison::isExpected(quint64 hash) const
{
    return m_expected.contains(hash) || std::ranges::binary_search(m_furtherExpected, hash);
}

std::unique_ptr<RowStream> KeyComparison::readTargetKeys() const
{
    return m_warehouse.stream(m_plan.target.selectLive(m_table.key, LargeValues::Whole));
}

/// A suspect of the source keeps its key as the source has it, followed by its position if it has one.
void KeyComparison::gatherSuspects(const ChecksumDiff& diff)
{
    std::mutex mutex;
    const auto add = [&](quint64 hash, SuspectRows::Origin origin, const Row& values) {
        const std::scoped_lock lock(mutex);
        m_suspects.add(hash, hash, origin, values);
    };
    const auto matters = [&](quint64 hash) { return diff.isSuspect(hash) || isExpected(hash); };
    const auto openTarget = [this] { return readTargetKeys(); };
    ReadingAside target(openTarget, [&](const Row& key) {
        // No statement could find a row without a key. Verify reports it.
        if (const quint64 hash = m_hasher.ofRow(key); matters(hash) && std::ranges::none_of(key, &Value::isNull))
            add(hash, SuspectRows::Origin::Target, key);
    });

    const std::size_t width = m_table.key.size();
    Columns columns = m_table.key;
    columns.insert(columns.end(), m_table.delta.begin(), m_table.delta.end());
    const QString select = QString("SELECT %1 FROM %2").arg(m_table.selectList(columns, "b"), m_table.filtered("b"));
    Row converted;
    Row dated(m_table.selected.size());
    forEachRow(readWithHashes(m_table, m_source, select, columns), [&](Row& row) {
        converted.assign(row.begin(), row.begin() + qsizetype(width));
        m_converter.convert(converted);
        const quint64 hash = m_hasher.ofRow(converted);
        if (!matters(hash))
            return;
        for (std::size_t i = width; i < columns.size(); ++i)
            dated[m_table.indexOf(columns[i])] = row[i];
        const DeltaReading delta = m_table.scale.read(m_table.deltaCell(dated));
        row.resize(width);
        row.push_back(delta.known() ? Value(delta.position) : Value());
        add(hash, isExpected(hash) ? SuspectRows::Origin::Pending : SuspectRows::Origin::Source, row);
    });
    target.finish();
}

void KeyComparison::compare()
{
    std::ranges::sort(m_furtherExpected);
    const auto readSource = [this](const ChecksumDiff::TakeRow& take) {
        forEachRow(readWithHashes(m_table, m_source, firstQuery(m_plan), m_table.key), [&](Row& key) {
            m_converter.convert(key);
            take(key);
        });
    };
    ChecksumDiff diff(m_hasher);
    diff.compare({.readSource = readSource,
                  .openTarget = [this] { return readTargetKeys(); },
                  .isIgnored = [this](quint64 hash) { return isExpected(hash); }});
    if (diff.isEqual())
        return;
    gatherSuspects(diff);

    const std::size_t width = m_table.key.size();
    RowSpool gone(width);
    RowSpool absent(width + AbsentPartCount);
    m_suspects.forEachGroup([&](quint64 hash, std::vector<SuspectRows::Copies>& group) {
        SuspectRows::Copies& key = group.front();
        if (key.inSource() == 0)
            gone.add(key.row);
        if (key.inTarget > 0)
            return;
        const Value& position = key.row[width + PositionPart];
        const bool isLeftAlone = !position.isNull() && m_plan.leavesAlone(position.integer());
        key.row.insert(key.row.end(), {qint64(hash), qint64(key.pending == 0 && !isLeftAlone)});
        absent.add(key.row);
    });
    confirm(gone, absent);
    m_gone = confirmGone(std::move(m_gone), m_plan, m_source);
}

/// Equal keys can be written in two ways, as 1.0 and 1.00 are, and then their hashes differ. So the warehouse has the
/// last word on each key that it seems to lack.
void KeyComparison::confirm(RowSpool& gone, RowSpool& absent)
{
    const std::size_t width = m_table.key.size();
    const TargetTable& target = m_plan.target;
    std::unordered_set<quint64> present;
    BatchLookup lookup(m_warehouse, inTarget(m_plan, target.key, target.selectList(m_table.key, LargeValues::Whole)));
    const QString thatMatter = gone.size() > 0 ? QString() : QString(" WHERE c%1").arg(width + IsDuePart);
    forEachBatch(*absent.read("SELECT * FROM spool" + thatMatter), lookup.batchSize(), [&](std::span<Row> keys) {
        const auto found = lookup.find(keys);
        for (std::size_t i = 0; i < keys.size(); ++i) {
            if (const std::optional<Row>& twin = found[i])
                present.insert(m_hasher.ofRow(*twin));
            else if (keys[i][width + IsDuePart].integer() != 0)
                noteMissing(quint64(keys[i][width + HashPart].integer()), keys[i][width + PositionPart]);
        }
    });
    std::ranges::sort(m_missing);
    gone.forEach([&](const Row& key) {
        if (!present.contains(m_hasher.ofRow(key)))
            m_gone.add(key);
    });
}

void KeyComparison::noteMissing(quint64 hash, const Value& position)
{
    m_missing.push_back(hash);
    if (position.isNull()) { // An unreadable value can sort anywhere.
        m_rangeOfMissing = DeltaRange();
        return;
    }
    const Position after = minus(position.integer(), m_table.definition.isTimed() ? oneDay : 1);
    if (!m_rangeOfMissing)
        m_rangeOfMissing = {after, position.integer(), false};
    else if (m_rangeOfMissing->after)
        m_rangeOfMissing = {std::min(*m_rangeOfMissing->after, after),
                            std::max(m_rangeOfMissing->upTo.value(), position.integer()), false};
}

bool KeyComparison::isMissing(const Row& row)
{
    Row key = m_table.keyOf(row);
    m_converter.convert(key);
    return std::ranges::binary_search(m_missing, m_hasher.ofRow(key));
}

RowSpool confirmGone(RowSpool keys, const TablePlan& plan, SourceConnection& source)
{
    return plan.origin.table.mayMissRows() ? keysNotInSource(std::move(keys), plan, source) : std::move(keys);
}

RowSpool keysNotInSource(RowSpool keys, const TablePlan& plan, SourceConnection& source)
{
    if (keys.size() == 0)
        return keys;
    const SourceTable& table = plan.source;
    const RowHasher hasher = plan.hasher(table.key);
    ValueConverter converter = table.keyConverterFor(*plan.target.sql);
    std::unordered_set<quint64> unseen;
    keys.forEach([&](const Row& key) { unseen.insert(hasher.ofRow(key)); });
    const auto see = [&](Row& key) {
        converter.convert(key);
        unseen.erase(hasher.ofRow(key));
    };
    constexpr std::size_t keysInLookup = 50;
    if (canLookUpByKey(table))
        forEachBatch(*keys.read(), keysInLookup,
                     [&](std::span<Row> batch) { forEachRow(lookUpKeys(table, source, batch), see); });
    else
        forEachRow(readKeysWithHashes(table, source), see);

    RowSpool gone(table.key.size());
    keys.forEach([&](const Row& key) {
        if (unseen.contains(hasher.ofRow(key)))
            gone.add(key);
    });
    return gone;
}

} // namespace dd
