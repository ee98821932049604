#include "app/cli/Command.h"
#include "models/training/Demo.h"

namespace dd::cli {

Command demoCommand()
{
    return {.name = "demo",
            .usage = "DIR [--rows N]",
            .summary = tr("Create a demo project to try things out."),
            .examples = {"demo playground"},
            .description = tr("Create a demo project in a folder, with its own source and warehouse."),
            .options = {{"rows", tr("The number of contacts. The other tables grow in proportion."), "N"}},
            .run = [](const Call& call) {
                DemoOptions options;
                options.contacts = call.count("rows", options.contacts);
                const QString path = createDemo(call.argument(0), options, call.cancellation());
                call.report({{"project", path}}, tr("Wrote %1").arg(path));
                return Exit::Done;
            }};
}

} // namespace dd::cli
