#include "tests/support/ModelApplication.h"

#include "models/window/Stamp.h"
#include "tests/support/Canary.h"

namespace dd::test {

QString ModelApplication::noteOf(int number)
{
    return QString("NOTE-%1-of-t").arg(number);
}

void ModelApplication::createTable(const QString& name)
{
    m_rig.sql(QString("CREATE TABLE %1 (id %2 NOT NULL, part INTEGER NOT NULL, v VARCHAR(50), ver INTEGER, ts STAMP, "
                      "grp INTEGER, note VARCHAR(50), secret VARCHAR(50), PRIMARY KEY (%3))")
                  .arg(name, m_features.key == Features::Key::Text ? "VARCHAR(20)" : "INTEGER",
                       m_features.key == Features::Key::TwoColumns ? "part, id" : "id"));
}

/// Texts of these forms sort in different orders in different databases.
QString ModelApplication::idOf(int number) const
{
    const QStringList forms{"k%1", "K %1", "é%1"};
    return m_features.key == Features::Key::Text ? forms.at(number % 3).arg(number) : QString::number(number);
}

/// No two are the same.
QString ModelApplication::honestStamp()
{
    return stampText(m_now - oneMinute + m_writes * oneSecond / 4);
}

QString ModelApplication::valueOfVersion(int version) const
{
    return QString("'%1v%2'").arg(m_features.hash ? Canary::mark : "").arg(version);
}

void ModelApplication::insert(const QString& table, int number, const QString& stamp, int version)
{
    const QString note = table == "t" ? noteOf(number) : "";
    const QString secret = m_features.privacy == Features::Privacy::None ? "" : Canary::mark + idOf(number);
    onInsert(note);
    m_rig.sql(
        QString(
            "INSERT INTO %1 (id, part, v, ver, ts, grp, note, secret) VALUES ('%2', %3, %4, %5, '%6', %7, '%8', '%9')")
            .arg(table, idOf(number), QString::number(number % 2), valueOfVersion(m_writes), QString::number(version),
                 stamp, QString::number(m_roll(0, 3)), note, secret));
}

ModelApplication::Edit ModelApplication::write()
{
    const bool addsRow = highestId == 0 || m_roll(0, 2) == 0 || (m_features.isAppend() && m_roll(0, 1) == 0);
    const int number = addsRow ? ++highestId : m_roll(1, highestId);
    const QString row = QString(" WHERE id = '%1'").arg(idOf(number));
    const int version = ++m_writes;
    const bool deletes = m_roll(0, 2) == 0 || m_features.isAppend();
    Edit edit{number, QString("write %1%2").arg(number).arg(deletes && !addsRow ? " (delete)" : "")};
    if (addsRow || (m_rig.source("SELECT 1 FROM t" + row).isEmpty() && !m_features.isAppend()))
        insert("t", number, honestStamp(), version);
    else if (deletes)
        m_rig.sql("DELETE FROM t" + row);
    else
        m_rig.sql(QString("UPDATE t SET v = %1, ver = %2, ts = '%3', grp = %4")
                      .arg(valueOfVersion(version))
                      .arg(version)
                      .arg(honestStamp())
                      .arg(m_roll(0, 3))
                  + row);
    return edit;
}

ModelApplication::Edit ModelApplication::lie()
{
    const int kind = highestId == 0 ? 0 : m_roll(0, 3);
    const int number = kind == 0 ? ++highestId : m_roll(1, highestId);
    const QString row = QString(" WHERE id = '%1'").arg(idOf(number));
    const int version = ++m_writes;
    Edit edit{number, QString("lie %1 about %2").arg(kind).arg(number)};
    if (kind == 0) {
        insert("t", number, stampText(m_now - m_roll(8, 400) * oneDay - version * oneSecond), 0);
    } else if (kind == 1 && m_features.isAppend()) { // The row comes again, with the same key.
        m_rig.sql(QString("UPDATE t SET v = %1, ts = '%2'").arg(valueOfVersion(version), honestStamp()) + row);
    } else if (kind == 1 && m_features.suffix) {
        m_rig.sql("DELETE FROM t" + row + "; DELETE FROM S_ETL_D_IMG_C1" + row);
    } else {
        m_rig.sql("UPDATE t SET v = " + valueOfVersion(version) + row);
    }
    return edit;
}

void ModelApplication::createTables()
{
    createTable("t");
    for (int rows = m_roll(0, 7); rows > 0; --rows)
        insert("t", ++highestId, stampText(m_now - m_roll(1, 20) * oneDay - rows * oneSecond), ++m_writes);
    if (!m_features.shared)
        return;
    createTable("u");
    for (int number = 1; number <= 3; ++number)
        insert("u", number, stampText(m_now - number * oneDay), number);
}

} // namespace dd::test
