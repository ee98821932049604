#include "tests/support/Following.h"

#include "models/core/Result.h"

namespace dd::test {

Following::Following(Rig& rig, FollowOptions options)
    : m_thread([this, path = rig.save(), options = std::move(options)] {
          const auto onRun = [this](const Project&, const RunReport& run, RunObserver&) {
              QStringList tables;
              for (const TableReport& table : run.tables)
                  tables << table.table + ' ' + outcome(table);
              const std::scoped_lock lock(m_mutex);
              m_runs << tables.join(", ");
          };
          if (const auto error = errorOf([&] { followProject(path, options, {onRun}, *this, m_cancellation); }))
              m_error = error->text();
      })
{
    m_thread.start();
}

QString Following::stop()
{
    m_cancellation.request();
    m_thread.join();
    return m_error;
}

QStringList Following::runs() const
{
    const std::scoped_lock lock(m_mutex);
    return m_runs;
}

QString Following::log() const
{
    const std::scoped_lock lock(m_mutex);
    return m_log.join('\n');
}

void Following::logged(LogLevel, const QString& text)
{
    const std::scoped_lock lock(m_mutex);
    m_log << text;
}

} // namespace dd::test
