#include "models/source/images/PendingInImages.h"

#include "models/db/SqlTemplate.h"

namespace dd {

QString PendingInImages::selectRows(const QString& condition, const QString& moreFlags) const
{
    return fillSql(
        "SELECT {columns}, {isWanted}, CASE WHEN {inReference} THEN 1 ELSE 0 END, CASE WHEN {notedKey} IS "
        "NULL THEN 0 ELSE 1 END{moreFlags} FROM {rows} LEFT JOIN {deletes} ON {hasNotedKey} WHERE {condition}",
        {{"columns", m_table.selectList(m_table.selected, "b")},
         {"isWanted", m_table.isWanted("b")},
         {"inReference", m_trustsReference ? m_images.inReference("b") : "1 = 0"},
         {"notedKey", m_table.sql->column("d", m_table.key.front().name)},
         {"moreFlags", moreFlags},
         {"rows", m_table.marked("b")},
         {"deletes", m_images.deleteKeys("d")},
         {"hasNotedKey", hasNotedKey()},
         {"condition", condition}});
}

std::unique_ptr<RowStream> PendingInImages::readNotedRowsOutside(const QString& condition) const
{
    return m_source.stream(fillSql(
        "SELECT {columns}, {isWanted}, 0, 1 FROM {deletes} CROSS JOIN {rows} WHERE {hasNotedKey} AND NOT ({condition})",
        {{"columns", m_table.selectList(m_table.selected, "b")},
         {"isWanted", m_table.isWanted("b")},
         {"deletes", m_images.deleteKeys("d")},
         {"rows", m_table.marked("b")},
         {"hasNotedKey", hasNotedKey()},
         {"condition", condition}}));
}

std::unique_ptr<RowStream> PendingInImages::readDeletedKeys() const
{
    return m_source.stream(QString("SELECT %1 FROM %2 WHERE NOT EXISTS (SELECT 1 FROM %3 WHERE %4)")
                               .arg(m_table.sql->readableList(m_table.key, "d"), m_images.deleteKeys("d"),
                                    m_table.all("b"), hasNotedKey()));
}

} // namespace dd
