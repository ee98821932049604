#include "app/cli/Output.h"

#include "models/core/Platform.h"
#include "models/state/Evidence.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <cstdio>

namespace dd::cli {
namespace {

/// False if not all of it was written.
bool writeLine(FILE* stream, const QString& text)
{
    showProgress({});
    const QByteArray bytes = (text.isEmpty() || text.endsWith('\n') ? text : text + '\n').toUtf8();
    return std::fwrite(bytes.constData(), 1, bytes.size(), stream) == std::size_t(bytes.size())
           && std::fflush(stream) == 0;
}

} // namespace

void print(const QString& text)
{
    if (!writeLine(stdout, text))
        throw Error::failed(tr("The output cannot be written: %1").arg(qt_error_string()));
}

void tell(const QString& text)
{
    writeLine(stderr, text);
}

void warn(const QString& text)
{
    tell(tr("Warning: %1").arg(text));
}

void showProgress(const QString& text)
{
    static const bool onTerminal = platform::isTerminal(stderr);
    if (onTerminal)
        std::fprintf(stderr, "\r\033[K%s", qUtf8Printable(text));
}

QString tabulate(const std::vector<QStringList>& rows)
{
    static const QRegularExpression control(R"([\x00-\x1f\x7f-\x9f])"); // A value must not steer the terminal.
    std::vector<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max<std::size_t>(widths.size(), row.size()));
        for (int i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], row[i].size());
    }
    QString text;
    for (QStringList row : rows) {
        for (int i = 0; i + 1 < row.size(); ++i)
            row[i] = row[i].leftJustified(widths[i]);
        text += row.join("  ").replace(control, " ") + '\n';
    }
    return text;
}

QJsonValue instantJson(std::optional<Position> instant)
{
    return instant ? QJsonValue(dateTimeOf(*instant).toString(Qt::ISODateWithMs)) : QJsonValue();
}

QJsonObject withColumns(QJsonObject row, const QStringList& differing)
{
    row["column"] = textOrNullJson(differing.value(0));
    row["columns"] = QJsonArray::fromStringList(differing);
    return row;
}

QString textOf(const RunReport& report)
{
    std::vector<QStringList> rows;
    for (const TableReport& table : report.tables) {
        const bool explained = table.status == RunStatus::Completed && !table.fullReason.isEmpty();
        rows.push_back(
            {"  " + table.table,
             explained ? tr("%1 (full, because %2)").arg(table.summary(), table.fullReason.text()) : table.summary()});
        if (!table.proof.isEmpty() && !table.full)
            rows.push_back({QString(), table.proof.text()});
    }
    for (const QString& table : report.paused)
        rows.push_back({"  " + table, tr("Paused")});
    return QString("%1 (%2)\n")
               .arg(report.headline(), report.started.toString("yyyy-MM-dd HH:mm:ss 'UTC'")
                                           + (report.origin().isEmpty() ? "" : "; " + report.origin()))
           + tabulate(rows);
}

} // namespace dd::cli
