#include "models/target/command/ParameterFile.h"

#include "models/window/Stamp.h"

#include <QMap>
#include <QRegularExpression>

namespace dd {
namespace {

QString parameterValue(const DeltaScale& scale, std::optional<Position> position)
{
    if (!position)
        return {};
    if (scale.kind == DeltaKind::Pointer)
        return scale.text(*position);
    return wallDateTime(floorTo(scale.wall(*position), oneSecond)).toString("MM/dd/yyyy HH:mm:ss");
}

} // namespace

FullLoadStart fullLoadStartFor(const QString& command)
{
    static const QRegularExpression informatica(R"(\b(pmcmd|infacmd)\b|\{informatica-params\})");
    return command.contains(informatica) ? FullLoadStart::Earliest : FullLoadStart::Empty;
}

QString parameterFile(const Preferences& preferences, const Window& window, qint64 run, FullLoadStart start)
{
    QMap<QString, QString> values;
    for (const Preference preference : allPreferences())
        values[parameterName(preference)] = preferences.text(preference);
    values["ANALYSIS_START"] = preferences.analysisStart.toString("MM/dd/yyyy 00:00:00");
    values["ANALYSIS_END"] = preferences.analysisEnd.toString("MM/dd/yyyy 00:00:00");
    values["ETL_PROC_WID"] = QString::number(run);

    const DeltaScale& scale = window.inputs.scale;
    values["LAST_EXTRACT_DATE"] = parameterValue(scale, window.from);
    values["LAST_REFRESH_DATE"] = parameterValue(scale, window.inputs.refresh);
    values["INITIAL_EXTRACT_DATE"] = "01/01/1753 00:00:00"; // The earliest that every database reads.
    if (!window.from && start == FullLoadStart::Earliest)
        values["LAST_EXTRACT_DATE"] = values["LAST_REFRESH_DATE"] =
            scale.kind == DeltaKind::Pointer ? QString::number(-highestPosition) : values["INITIAL_EXTRACT_DATE"];
    if (window.toText())
        values["EXTRACT_UNTIL"] = parameterValue(scale, window.range.upTo);

    QString text = "[Global]\n";
    for (auto value = values.cbegin(); value != values.cend(); ++value)
        text += "$$" + value.key() + '=' + value.value() + '\n';
    return text;
}

} // namespace dd
