#include "models/source/images/CaptureSql.h"

#include "models/compare/RowComparison.h"

namespace dd {

QStringList CaptureSql::fill(const Window& window, bool trustsReference) const
{
    const QString incremental = m_objects.quoted(Image::Incremental);
    const Columns imaged = ImageObjects::imageColumns(m_table);
    const QString insert = QString("INSERT INTO %1 (%2, OPERATION)\n").arg(incremental, m_sql.list(imaged));
    const auto firstKey = [this](const QString& alias) { return m_sql.column(alias, m_table.key.front().name); };

    // One statement, so that each key is either there or gone. An entry that commits after the noting is taken now and
    // again next time, which does no harm.
    QStringList items{m_sql.list(m_table.key, "d"), m_sql.list(ImageObjects::markColumns(m_table), "b")};
    items.removeAll({});
    const QString deletes = QString("SELECT %1, CASE WHEN %2 IS NULL THEN 'D' ELSE 'I' END\nFROM %3 LEFT JOIN %4 ON %5")
                                .arg(items.join(", "), firstKey("b"), deleteKeys("d"), m_table.filtered("b"),
                                     samePrintedKey(m_sql, m_table.key, "b", "d"));

    // A full load reads the base table; its capture only has to seed the reference image for the next window.
    DeltaRange range = window.range;
    if (window.isFull())
        range.after = window.nextAfter();
    QString isNews = "NOT " + inReference("b");
    if (!m_table.definition.filter.isEmpty())
        isNews = QString("(%1 = 0 OR %2)").arg(m_table.isWanted("b"), isNews);
    const QString changes =
        QString("SELECT %1, CASE WHEN %7 = 1 THEN 'I' ELSE 'D' END\nFROM %2\nWHERE %3\nAND NOT EXISTS "
                "(SELECT 1 FROM %4 i WHERE %5)%6")
            .arg(m_sql.list(imaged, "b"), m_table.marked("b"), m_table.inRange("b", range), incremental,
                 samePrintedKey(m_sql, m_table.key, "i", "b"), trustsReference ? "\nAND " + isNews : QString(),
                 m_table.isWanted("b"));
    return {"DELETE FROM " + incremental, insert + deletes, insert + changes};
}

QStringList CaptureSql::sync(std::optional<Position> nextAfter, bool trustsReference) const
{
    const QString incremental = m_objects.quoted(Image::Incremental);
    const QString reference = m_objects.quoted(Image::Reference);
    const QString imaged = m_sql.list(ImageObjects::imageColumns(m_table));
    const QString superseded = QString("\nWHERE EXISTS (SELECT 1 FROM %1 i WHERE %2) OR NOT (%3)")
                                   .arg(incremental, samePrintedKey(m_sql, m_table.key, "i", reference),
                                        m_table.inRange({}, {.after = nextAfter}));
    // From the incremental image, never from the base table: a row that changed during the extract must differ from the
    // reference image next time.
    return {"DELETE FROM " + reference + (trustsReference ? superseded : QString()),
            QString("INSERT INTO %1 (%2)\nSELECT %2 FROM %3 i WHERE i.OPERATION = 'I' AND %4")
                .arg(reference, imaged, incremental, m_table.inRange("i", {.after = nextAfter}))};
}

QString CaptureSql::capturedRows() const
{
    // CROSS JOIN keeps SQLite from scanning the base table, and is an ordinary join elsewhere.
    return QString("%1 i CROSS JOIN %2 WHERE i.OPERATION = 'I' AND %3")
        .arg(m_objects.quoted(Image::Incremental), m_table.filtered("b"), samePrintedKey(m_sql, m_table.key, "b", "i"));
}

QString CaptureSql::selectCaptured() const
{
    return QString("SELECT %1\nFROM %2").arg(m_table.selectList(m_table.selected, "b"), capturedRows());
}

QString CaptureSql::selectDeletedKeys() const
{
    return QString("SELECT %1 FROM %2 WHERE OPERATION = 'D'")
        .arg(m_sql.readableList(m_table.key), m_objects.quoted(Image::Incremental));
}

QString CaptureSql::selectForView(bool full) const
{
    // With no column list, a SQLite view follows the base table's columns and stands less in the way of changing them.
    const bool loadsAll = m_table.definition.columns.isEmpty() && !m_table.privacy.isGuarded();
    const QString columns = loadsAll ? "b.*" : m_sql.list(m_table.loaded, "b");
    // The full form names the token table so that it, too, can be told from the application's views.
    return QString("SELECT %1 FROM %2")
        .arg(columns, full ? QString("%1 WHERE EXISTS (SELECT 1 FROM %2)")
                                 .arg(m_table.filtered("b"), m_objects.quoted(Image::Token))
                           : capturedRows());
}

QString CaptureSql::inReference(const QString& alias) const
{
    return QString("EXISTS (SELECT 1 FROM %1 r WHERE %2 AND %3)")
        .arg(m_objects.quoted(Image::Reference), samePrintedKey(m_sql, m_table.key, "r", alias),
             sameValues(m_sql, ImageObjects::markColumns(m_table), "r", alias));
}

QString CaptureSql::deleteKeys(const QString& alias) const
{
    return QString("(SELECT %1 FROM %2 GROUP BY %3) %4")
        .arg(m_sql.list(m_table.key), m_objects.quoted(Image::Deletes), printedGrouping(m_sql, m_table.key), alias);
}

QString samePrintedKey(const SourceDialect& sql, const Columns& key, const QString& a, const QString& b)
{
    QStringList conditions;
    for (const Column& column : key) {
        const QString left = sql.column(a, column.name);
        const QString right = sql.column(b, column.name);
        conditions << left + " = " + right
                   << sql.asPrinted(left, column.type) + " = " + sql.asPrinted(right, column.type);
    }
    conditions.removeDuplicates();
    return allOf(conditions);
}

QString printedGrouping(const SourceDialect& sql, const Columns& key)
{
    QStringList items;
    for (const Column& column : key)
        items << sql.quote(column.name) << sql.asPrinted(sql.quote(column.name), column.type);
    items.removeDuplicates();
    return items.join(", ");
}

} // namespace dd
