#include "tests/support/RowOracle.h"

#include "models/window/Stamp.h"

#include <QMessageAuthenticationCode>

namespace dd::test {

RowOracle::Rows RowOracle::read(Reader reader, Side side, const QString& from) const
{
    const QString query = "SELECT id, v, ver FROM " + from;
    QString text;
    if (reader == Reader::OwnClient)
        text = (side == Side::Source ? m_rig.sourceDatabase : m_rig.warehouseDatabase).client(query + ';');
    else
        text = side == Side::Source ? m_rig.source(query) : m_rig.warehouse(query);

    Rows rows;
    for (const QString& line : text.split(';', Qt::SkipEmptyParts)) {
        QStringList cells = line.split('|');
        if (side == Side::Source && m_features.hash)
            cells[1] = QMessageAuthenticationCode::hash(cells[1].toUtf8(), hashKey, QCryptographicHash::Sha256).toHex();
        QStringList& copies = rows[cells.takeFirst()];
        copies << cells.join('|');
        copies.sort();
    }
    return rows;
}

RowOracle::Rows RowOracle::wanted(Reader reader, const QString& table) const
{
    const QString filter = m_rig.project.table(table).filter;
    return read(reader, Side::Source, filter.isEmpty() ? table : table + " WHERE " + filter);
}

QString RowOracle::ownRows(int datasource) const
{
    return m_features.shared ? QString("DATASOURCE_NUM_ID = %1").arg(datasource) : "1 = 1";
}

RowOracle::Rows RowOracle::live(Reader reader, int datasource) const
{
    const bool hasFlag = m_features.isMerge() && !m_features.removesDeleted;
    return read(reader, Side::Warehouse, "W_T WHERE " + ownRows(datasource) + (hasFlag ? " AND DELETE_FLG = 'N'" : ""));
}

RowOracle::Rows RowOracle::beside(const QString& from) const
{
    return read(Reader::Session, Side::Warehouse, from.arg(ownRows(1)));
}

QString RowOracle::faultOfHistory() const
{
    if (m_rig.warehouse("SELECT COUNT(*) - COUNT(DISTINCT ROW_WID) FROM W_T_HIST") != "0")
        return "two versions have the same ROW_WID";
    QHash<QString, QString> ends;
    for (const Row& version : m_rig.analyst->rows("SELECT id, VALID_FROM, VALID_TO FROM W_T_HIST WHERE " + ownRows(1)
                                                  + " ORDER BY ROW_WID")) {
        const auto timeOf = [](const Value& value) {
            return value.isNull() ? "never" : stampText(readStamp(value).value().micros);
        };
        const QString id = version[0].text();
        if (timeOf(version[1]) != ends.value(id, "1753-01-01 00:00:00") || timeOf(version[2]) < timeOf(version[1]))
            return "the versions of " + id + " do not follow one another";
        ends[id] = timeOf(version[2]);
    }
    return {};
}

QStringList RowOracle::differing(const Rows& wanted, const Rows& live) const
{
    const bool keepsDeleted = m_features.isAppend() || m_features.deletes == Features::Deletes::Ignore;
    QStringList ids;
    for (const auto& [id, copies] : wanted.asKeyValueRange()) {
        // Without a key, the earlier form of a row is just another row that the source no longer has.
        const bool isEqual = m_features.load == Features::Load::AppendWithoutKey
                                 ? live.value(id).count(copies.first()) == 1
                                 : live.value(id) == copies;
        if (!isEqual)
            ids << id;
    }
    for (const QString& id : keepsDeleted ? QStringList() : live.keys()) {
        if (!wanted.contains(id))
            ids << id;
    }
    return ids;
}

} // namespace dd::test
