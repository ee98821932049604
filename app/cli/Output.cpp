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

QString tintedFor(FILE* stream, const QString& text, Health health)
{
    const bool isWanted =
        platform::isTerminal(stream) && qEnvironmentVariableIsEmpty("NO_COLOR") && qgetenv("TERM") != "dumb";
    if (!isWanted || health == Health::Pending)
        return text;
    const char* colour = health == Health::Good ? "32" : health == Health::Warning ? "33" : "31";
    return QString("\033[%1m%2\033[0m").arg(colour, text);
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
    tell(tintedFor(stderr, tr("Warning: %1").arg(text), Health::Warning));
}

void tellError(const QString& text)
{
    tell(tintedFor(stderr, tr("Error: %1").arg(text), Health::Bad));
}

QString tinted(const QString& text, Health health)
{
    return tintedFor(stdout, text, health);
}

void showProgress(const QString& text)
{
    static const bool onTerminal = platform::isTerminal(stderr);
    if (onTerminal)
        std::fprintf(stderr, "\r\033[K%s", qUtf8Printable(text));
}

QString tabulate(const std::vector<QStringList>& rows, const Tints& tints)
{
    static const QRegularExpression control(R"([\x00-\x1f\x7f-\x9f])"); // A value must not steer the terminal.
    std::vector<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max<std::size_t>(widths.size(), row.size()));
        for (int i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], row[i].size());
    }
    QString text;
    for (std::size_t place = 0; place < rows.size(); ++place) {
        QStringList row = rows[place];
        while (row.size() > 1 && row.last().isEmpty())
            row.removeLast();
        for (int i = 0; i < row.size(); ++i)
            row[i] = row[i].leftJustified(i + 1 < row.size() ? widths[i] : 0).replace(control, " ");
        if (place < tints.rows.size() && tints.column < row.size())
            row[tints.column] = tinted(row[tints.column], tints.rows[place]);
        text += row.join("  ") + '\n';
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

} // namespace dd::cli
