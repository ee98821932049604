#include "app/cli/Command.h"
#include "models/project/ProjectFile.h"
#include "models/training/BadNight.h"
#include "models/training/Demo.h"

#include <QDir>

namespace dd::cli {

namespace {

Exit runDemo(const Call& call)
{
    const bool spoils = call.has("bad-night");
    const bool corrects = call.has("correct");
    if (spoils && corrects)
        throw Error::invalid(tr("Give either --bad-night or --correct."));
    QString path = QDir(call.argument(0)).absoluteFilePath("demo.deltadesk");
    QStringList lines;
    if (!corrects && !(spoils && QFile::exists(path))) {
        DemoOptions options;
        options.contacts = call.count("rows", options.contacts);
        path = createDemo(call.argument(0), options, call.cancellation());
        lines << tr("Wrote %1").arg(path);
    }
    if (spoils || corrects)
        lines << (spoils ? simulateBadNight : correctBadNight)(ProjectFile(path).load(), call.cancellation());
    call.report({{"project", path}}, lines.join('\n'));
    return Exit::Done;
}

} // namespace

Command demoCommand()
{
    return {
        .name = "demo",
        .usage = "DIR [--rows N] [--bad-night | --correct]",
        .summary = tr("Create a demo project to try things out."),
        .examples = {"demo playground"},
        .description = tr("Create a demo project in a folder, with its own source and warehouse."),
        .options = {{"rows", tr("The number of contacts. The other tables grow in proportion."), "N"},
                    {"bad-night", tr("Set most revenue amounts in the demo's source to zero, to try review and undo.")},
                    {"correct", tr("Put the right amounts back into the source after a bad night.")}},
        .run = runDemo};
}

} // namespace dd::cli
