#include "app/cli/Command.h"
#include "models/run/NextParameterFile.h"

namespace dd::cli {

Command paramsCommand()
{
    return {
        .name = "params",
        .usage = "PROJECT [TABLE] [--informatica]",
        .summary = tr("Print the parameter file for an external loader."),
        .examples = {"params crm.deltadesk S_CONTACT"},
        .description = tr("Print the parameter file that an outside loader gets."),
        .mostArguments = 2,
        .options =
            {{"informatica",
              tr("In a full load, give the earliest date instead of an empty one, which Informatica would ignore.")}},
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
