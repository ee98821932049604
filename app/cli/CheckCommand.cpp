#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "models/health/ProjectCheck.h"

#include <QJsonArray>

namespace dd::cli {
namespace {

Exit runCheck(const Call& call)
{
    const std::vector<Finding> findings = checkProject(call.project(), call.cancellation());
    QJsonArray json;
    QJsonArray tips;

    for (const Finding& finding : findings) {
        const bool fault = finding.health == Health::Bad;
        QJsonObject entry{{"text", finding.text}, {"statement", textOrNullJson(finding.statement)}};
        entry["table"] = textOrNullJson(finding.table);
        if (!finding.isTip())
            entry["severity"] = fault ? "fault" : "warning";
        (finding.isTip() ? tips : json) << entry;
    }
    const bool passed =
        call.has("strict") ? json.isEmpty() : std::ranges::count(findings, Health::Bad, &Finding::health) == 0;
    call.report({{"ok", passed}, {"findings", json}, {"tips", tips}}, findingsText(findings));
    return passed ? Exit::Done : Exit::Failed;
}

} // namespace

Command checkCommand()
{
    return {.name = "check",
            .usage = "PROJECT [--strict]",
            .summary = tr("Find what would stop or slow a run. It changes nothing."),
            .options = {{"strict", tr("Exit with status 1 after a warning too.")}},
            .run = runCheck};
}

} // namespace dd::cli
