#include "models/target/command/ParameterFile.h"

#include "models/core/Result.h"
#include "models/plan/TablePlan.h"
#include "models/state/RunHistory.h"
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

/// A window that starts no later than any table's, on the wall clock.
Window earliestWindow(const Project& project, Databases& databases)
{
    SourcePool sources(project, databases.source->cancellation());
    Window earliest;
    for (const TableDefinition& table : project.tables) {
        if (!table.isTimed())
            continue;
        databases.source = sources.open(table.source);
        const Window window = forTable(table.name, [&] { return TablePlan::make(project, table, databases).window; });
        if (!window.from || !window.inputs.refresh)
            return {};
        const DeltaScale& scale = window.inputs.scale;
        earliest.from = std::min(earliest.from.value_or(highestPosition), scale.wall(*window.from));
        earliest.inputs.refresh =
            std::min(earliest.inputs.refresh.value_or(highestPosition), scale.wall(*window.inputs.refresh));
    }
    return earliest;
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

QString nextParameterFile(const Project& project, const QString& table, const Cancellation& cancellation,
                          std::optional<FullLoadStart> start)
{
    const TableDefinition* definition = table.isEmpty() ? nullptr : &project.table(table);
    Databases databases = Databases::forReading(project, definition ? definition->source : QString(), cancellation);
    const Window window =
        definition ? forTable(definition->name, [&] { return TablePlan::make(project, *definition, databases).window; })
                   : earliestWindow(project, databases);
    return parameterFile(project.preferences, window, databases.repository().nextRunNumber(),
                         start.value_or(fullLoadStartFor(definition ? definition->command : QString())));
}

} // namespace dd
