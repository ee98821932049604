#include "models/source/images/ImageCapture.h"

#include "models/compare/KeyText.h"
#include "models/compare/RowComparison.h"

#include <span>

namespace dd {
namespace {

Error takenOver()
{
    return Error::failed(msg("Another run is using the same image tables."), msg("Run again when it has finished."));
}

} // namespace

void ImageCapture::capture(const Request& request)
{
    m_request = request;
    Transaction transaction(m_source, TransactionKind::Write);
    if (m_source.execute(QString("UPDATE %1 SET WAREHOUSE_ID = ?, FILLED_BY = ? WHERE TOKEN = ? AND (WAREHOUSE_ID IS "
                                 "NULL OR WAREHOUSE_ID = ?)")
                             .arg(m_objects.quoted(Image::Token)),
                         {request.warehouse, request.run, request.seenToken, request.warehouse})
        != 1)
        throw takenOver();
    // First, so that the incremental image shows each noted key as it is after its entry was written.
    noteEntries();
    // The sync removes the note of a loss like any other entry, so only a full load may have seen one.
    if (m_traits.triggersNoteLosses && !request.window.isFull() && !m_noted.empty()
        && lossesIn(m_source, m_source.find(m_objects.place(Image::Deletes)).value_or(TableInfo())) > 0)
        throw Error::passing(msg("The source table was altered while the run was starting."), msg("Run again."));
    for (const QString& statement : CaptureSql(m_table).fill(request.window, request.trustsReference))
        m_source.execute(statement);
    // No join would ever find such a row again.
    if (const auto key =
            m_source.firstRow(m_sql.limited(QString("SELECT %1 FROM %2 WHERE OPERATION = 'I' AND (%3)")
                                                .arg(m_sql.readableList(m_table.key),
                                                     m_objects.quoted(Image::Incremental), anyNull(m_sql, m_table.key)),
                                            1)))
        throw nullKeyError(m_table.key, *key);
    transaction.commit();
}

void ImageCapture::noteEntries()
{
    m_noted.clear();
    const auto entries =
        m_source.stream("SELECT DISTINCT ETL_ENTRY_NUM FROM " + m_objects.quoted(Image::Deletes) + " ORDER BY 1");
    for (Row row; entries->next(row);) {
        const qint64 entry = row[0].integer();
        if (m_noted.empty() || m_noted.back().second + 1 != entry || m_traits.rangeDeletesWait)
            m_noted.emplace_back(entry, entry);
        m_noted.back().second = entry;
    }
}

void ImageCapture::checkOwner() const
{
    if (const auto token = ImageToken::read(m_source, m_objects); !token || token->filledBy != m_request.run)
        throw takenOver();
}

bool ImageCapture::sync(const QString& token, std::optional<Position> nextAfter)
{
    Transaction transaction(m_source, TransactionKind::Write);
    if (m_source.execute("UPDATE " + m_objects.quoted(Image::Token) + " SET TOKEN = ? WHERE FILLED_BY = ?",
                         {token, m_request.run})
        != 1)
        return false;
    for (const QString& statement : CaptureSql(m_table).sync(nextAfter, m_request.trustsReference))
        m_source.execute(statement);
    removeNotedEntries();
    transaction.commit();
    return true;
}

void ImageCapture::removeNotedEntries()
{
    const std::size_t perStatement = m_traits.rangeDeletesWait ? 1 : 200;
    for (std::size_t start = 0; start < m_noted.size(); start += perStatement) {
        QStringList conditions;
        for (const auto& [first, last] :
             std::span(m_noted).subspan(start, std::min(perStatement, m_noted.size() - start)))
            conditions << (first == last ? QString("ETL_ENTRY_NUM = %1").arg(first)
                                         : QString("ETL_ENTRY_NUM BETWEEN %1 AND %2").arg(first).arg(last));
        m_source.execute("DELETE FROM " + m_objects.quoted(Image::Deletes) + " WHERE " + conditions.join(" OR "));
    }
}

} // namespace dd
