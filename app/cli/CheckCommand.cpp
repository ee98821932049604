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
            .summary = tr("Find what would stop or slow a run."),
            .examples = {"check crm.deltadesk"},
            .description = tr("Find what would stop or slow a run. This changes nothing."),
            .options = {{"strict", tr("Also exit with status 1 if there is a warning.")}},
            .run = runCheck};
}

} // namespace dd::cli
