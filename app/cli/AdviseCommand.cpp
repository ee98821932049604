#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "models/verify/Advice.h"

#include <QJsonArray>

namespace dd::cli {
namespace {

Exit runAdvise(const Call& call)
{
    const Advice advice = Advice::read(call.project(), call.argument(1), call.cancellation());
    const bool timed = advice.kind != DeltaKind::Pointer;
    const auto inUnits = [&](const std::optional<Limit>& limit, Position unit) {
        return limit && timed ? QJsonValue((limit->length + unit - 1) / unit) : QJsonValue();
    };
    const auto asText = [&](const std::optional<Limit>& limit) {
        return limit ? QJsonValue(limit->text(advice.kind)) : QJsonValue();
    };

    QJsonArray curve;
    std::vector<QStringList> rows{{tr("Overlap"), tr("Late rows caught"), tr("Rows read again")}};
    qint64 caught = 0;
    for (const Advice::Point& point : advice.curve) {
        curve << QJsonObject{{"lower", asText(point.lower)}, {"caught", point.caught}, {"reread", point.reread}};
        if (std::exchange(caught, point.caught) != point.caught || point.lower == advice.current
            || point.lower == advice.recommended)
            rows.push_back({point.lower.label(advice.kind), number(point.caught), number(point.reread)});
    }
    call.report({{"table", advice.table},
                 {"lateRows", advice.lateRows()},
                 {"missedRows", advice.missed},
                 {"outliers", advice.outliers},
                 {"measuredRows", advice.measured ? QJsonValue(advice.measured->rows) : QJsonValue()},
                 {"loggedRows", advice.audit ? advice.audit->rows() + advice.audit->untouched : QJsonValue()},
                 {"untouchedUpdates", advice.audit ? advice.audit->untouched : QJsonValue()},
                 {"pruneDaysForAll", inUnits(advice.overlapForAll(), oneDay)},
                 {"provenAt", instantJson(advice.evidence.provenAt)},
                 {"runs", advice.runs},
                 {"worstLatenessSeconds", inUnits(advice.worst, oneSecond)},
                 {"recommendedPruneDays", inUnits(advice.recommended, oneDay)},
                 {"recommendedLower", asText(advice.recommended)},
                 {"currentLower", asText(advice.current)},
                 {"marginPercent", Advice::marginPercent},
                 {"enoughEvidence", advice.enoughEvidence},
                 {"advice", (advice.headline() + ' ' + advice.grounds()).trimmed()},
                 {"curve", curve}},
                (advice.headline() + '\n' + advice.grounds() + "\n\n" + (rows.size() > 1 ? tabulate(rows) : QString()))
                    .trimmed());
    return Exit::Done;
}

} // namespace

Command adviseCommand()
{
    return {.name = "advise",
            .usage = "PROJECT TABLE",
            .summary = tr("Recommend an overlap for a table."),
            .examples = {"advise crm.deltadesk S_OPTY"},
            .description = tr("Recommend an overlap (Prune Days) from the late rows that have been seen."),
            .fewestArguments = 2,
            .mostArguments = 2,
            .run = runAdvise};
}

} // namespace dd::cli
