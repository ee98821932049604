#include "tests/support/BusyWriter.h"

#include "models/core/Result.h"
#include "models/window/Stamp.h"

#include <QThread>
#include <random>

namespace dd::test {

BusyWriter::BusyWriter(const Rig& rig, unsigned seed)
    : m_thread([connection = rig.sourceDatabase.session(), seed](const std::stop_token& stop) {
          std::minstd_rand random(seed);
          while (!stop.stop_requested()) {
              const QString id = QString::number(random() % (rows + 500));
              const QString stamp = stampText(systemTime() - Position(random() % 48) * oneHour);
              const std::array writes{
                  QString("INSERT INTO t VALUES (%1, 'new', 0, '%2')").arg(id, stamp),
                  QString("UPDATE t SET v = '%2', ver = ver + 1, ts = '%2' WHERE id = %1").arg(id, stamp),
                  QString("DELETE FROM t WHERE id = %1").arg(id)};
              errorOf([&] { connection->execute(writes.at(random() % 3)); }); // The key may be taken.
              QThread::msleep(2);
          }
      })
{
}

} // namespace dd::test
