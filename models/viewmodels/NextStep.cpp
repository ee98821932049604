#include "models/viewmodels/NextStep.h"

#include "models/admin/Erasure.h"

namespace dd {

namespace {

NextStep stepPast(const Error& fault)
{
    switch (fault.sign) {
    case Error::Sign::NeedsScript:
        return NextStep::Install;
    case Error::Sign::NoHashKey:
        return NextStep::EnterHashKey;
    case Error::Sign::UnacceptedSource:
        return NextStep::AcceptSource;
    default:
        return NextStep::OpenSettings;
    }
}

} // namespace

QString columnAwaitingPurge(const TableStatus& status)
{
    for (const Warning& warning : status.facts.record.outcome.last.warnings) {
        if (QString column = columnToPurgeIn(warning); !column.isEmpty())
            return column;
    }
    return {};
}

NextStep nextStepOf(const Workspace& workspace, const TableDefinition& table)
{
    const TableStatus* status = workspace.statusOf(table.name);
    if (!status || workspace.isWriting())
        return NextStep::None;
    const SourceCondition& source = status->facts.source;
    const PreviewSummary* summary = workspace.previewSummaries().of(table.name);
    if (table.paused)
        return NextStep::Resume;
    if (status->awaitsAcceptance)
        return NextStep::AcceptSource;
    if (source.fault)
        return stepPast(*source.fault);
    if (source.needsScript)
        return NextStep::Install;
    if (summary && summary->error && summary->error->sign == Error::Sign::NoHashKey)
        return NextStep::EnterHashKey;
    if (status->failedRun != 0)
        return NextStep::OpenRun;
    if (status->loadStatus == LoadStatus::WrongRows)
        return NextStep::ShowFindings;
    if (status->loading == LoadStatus::Overdue)
        return NextStep::Run;
    if (summary && summary->missed.all > 0)
        return NextStep::LoadMissed;
    if (status->loading == LoadStatus::Warned && !columnAwaitingPurge(*status).isEmpty())
        return NextStep::Purge;
    if (status->loading == LoadStatus::Warned && status->facts.record.outcome.lastRun != 0)
        return NextStep::OpenRun;
    const bool awaitsVerify = status->loading == LoadStatus::Ok && !status->isVerified
                              && status->facts.source.fullReason.isEmpty() && !table.hasExternalLoader();
    return awaitsVerify ? NextStep::Verify : NextStep::None;
}

QString labelOf(NextStep step)
{
    const std::array labels{
        QString(),    tr("Install…"),     tr("Enter the hash key…"), tr("Accept the source…"), tr("Open the settings"),
        tr("Purge…"), tr("Open the run"), tr("Show the rows"),       tr("Load now…"),          tr("Resume"),
        tr("Run it"), tr("Verify")};
    return labels.at(std::size_t(step));
}

Urgency urgencyOf(const Workspace& workspace, const TableDefinition& table)
{
    const TableStatus* status = workspace.statusOf(table.name);
    const PreviewSummary* summary = workspace.previewSummaries().of(table.name);
    if ((status && status->health == Health::Bad) || (summary && summary->error))
        return Urgency::Broken;
    if (summary && summary->missed.all > 0)
        return Urgency::MissesRows;
    return status && status->health == Health::Warning ? Urgency::Warned : Urgency::Fine;
}

} // namespace dd
