#include "app/cli/Command.h"
#include "models/run/NextParameterFile.h"

namespace dd::cli {

Command paramsCommand()
{
    return {.name = "params",
            .usage = "PROJECT [TABLE] [--informatica]",
            .summary = tr("Print the parameter file that an outside loader gets."),
            .mostArguments = 2,
            .options = {{"informatica",
                         tr("Start a full load at the earliest date, since Informatica ignores an empty one.")}},
            .run = [](const Call& call) {
                const QString text =
                    nextParameterFile(call.project(), call.argument(1), call.cancellation(), call.has("informatica"));
                QJsonObject parameters;
                for (const QString& line : text.split('\n').filter("$$"))
                    parameters[line.section('=', 0, 0)] = line.section('=', 1);
                call.report({{"parameters", parameters}}, text);
                return Exit::Done;
            }};
}

} // namespace dd::cli
