#include "models/run/RunLog.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace dd {

namespace {

constexpr Names<LogLevel, 4> logLevelNames{{"note", "warning", "error", "output"}};

} // namespace

std::vector<RunLog::Line> RunLog::linesOf(const QString& path, const RunReport& run)
{
    static const QRegularExpression form(R"(^(\S+) \[\d+\] (note|warning|error|output): (.*))");
    const QByteArray process = " [" + run.startedBy.section("pid ", -1).toUtf8() + "] ";
    // The file has whole seconds. A run's last line follows its end at once.
    const QDateTime first = run.started.addMSecs(-run.started.time().msec());
    const QDateTime last = run.ended.isValid() ? run.ended.addSecs(1) : QDateTime::currentDateTimeUtc();

    std::vector<Line> lines;
    for (const QString& name : {path + ".1", path}) {
        QFile file(name);
        for (file.open(QIODevice::ReadOnly); file.isOpen() && !file.atEnd();) {
            const QByteArray line = file.readLine();
            const auto match = line.indexOf(process) == line.indexOf(' ') ? form.match(QString::fromUtf8(line))
                                                                          : QRegularExpressionMatch();
            const QDateTime time = QDateTime::fromString(match.captured(1), Qt::ISODate);
            if (match.hasMatch() && time >= first && time <= last)
                lines.push_back({time, logLevelNames.parse(match.captured(2), "level"), match.captured(3)});
        }
    }
    return lines;
}

RunLog::RunLog(RunObserver& observer, const QString& path) : m_observer(observer), m_file(path)
{
    if (path.isEmpty())
        return;
    const auto permissions = m_file.exists() ? m_file.permissions() : QFile::ReadOwner | QFile::WriteOwner;
    if (m_file.size() > mostBytes) {
        QFile::remove(path + ".1");
        QFile::rename(path, path + ".1");
    }
    const bool isNew = !m_file.exists();
    if (m_file.open(QIODevice::Append | QIODevice::Unbuffered, permissions) && isNew)
        m_file.setPermissions(permissions); // The umask may have taken some away.
    if (!m_file.isOpen())
        observer.logged(LogLevel::Warning, tr("The log file %1 cannot be written: %2").arg(path, m_file.errorString()));
}

void RunLog::queued(const RunReport& report)
{
    const std::scoped_lock turn(m_turn);
    m_observer.queued(report);
}

void RunLog::stepBegins(const QString& table, Step step)
{
    const std::scoped_lock turn(m_turn);
    m_observer.stepBegins(table, step);
}

void RunLog::extracted(const QString& table, const Progress& progress)
{
    const std::scoped_lock turn(m_turn);
    m_observer.extracted(table, progress);
}

void RunLog::tableEnded(const TableReport& report)
{
    const std::scoped_lock turn(m_turn);
    m_observer.tableEnded(report);
}

void RunLog::logged(LogLevel level, const QString& text)
{
    const std::scoped_lock turn(m_turn);
    keep(level, text);
    m_observer.logged(level, text);
}

void RunLog::keep(LogLevel level, const QString& text)
{

    const std::scoped_lock turn(m_turn);
    if (m_file.isOpen())
        m_file.write(QString("%1 [%2] %3: %4\n")
                         .arg(QDateTime::currentDateTimeUtc().toString(Qt::ISODate),
                              QString::number(QCoreApplication::applicationPid()), logLevelNames.of(level),
                              text.simplified())
                         .toUtf8());
}

} // namespace dd
