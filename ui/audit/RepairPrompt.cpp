#include "ui/audit/RepairPrompt.h"

#include "models/core/Result.h"
#include "models/verify/Verify.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Prompts.h"

namespace dd {
namespace {

/// One that fails does not keep the others from their repair.
void repairAll(const Project& project, const QStringList& tables, const QStringList& massDeletes,
               const Cancellation& cancellation)
{
    QStringList failures;
    for (const QString& table : tables) {
        const auto error = errorOf([&] {
            const Verification result = verifyTable(
                project, table, {.repairs = true, .allowMassDelete = massDeletes.contains(table)}, cancellation);
            if (result.counts.open() > 0)
                failures << table + ": " + result.notes.join(' ');
        });
        if (error)
            failures << error->text();
    }
    if (!failures.isEmpty())
        throw Error::failed(failures.join(' '));
}

} // namespace

void offerRepair(QWidget* parent, Workspace& workspace, const std::vector<Verification>& wrong)
{
    QStringList tables;
    QStringList targets;
    QStringList massDeletes;
    QStringList fates;
    VerifyCounts sum;
    for (const Verification& result : wrong) {
        const TableDefinition* table = workspace.project().find(result.table);
        if (!table)
            continue;
        const VerifyCounts& counts = result.counts;
        tables << table->name;
        targets << table->targetName();
        sum += counts;
        if (counts.needsMassDelete())
            massDeletes << table->name;
        const bool flags = table->isMerge() && table->onDelete == DeleteAction::Flag;
        fates << (flags ? tr("Extra rows are flagged as deleted.")
                        : tr("Extra rows of %1 are removed.").arg(table->targetName()));
    }
    fates.removeDuplicates();
    if (!massDeletes.isEmpty())
        fates << tr("That is more than half of %1.").arg(massDeletes.join(", "));

    const auto repair = [&workspace, tables, massDeletes, done = tr("Repaired: %1.").arg(firstFew(targets))] {
        workspace.write(
            [tables, massDeletes](const Project& project, const Cancellation& cancellation) {
                repairAll(project, tables, massDeletes, cancellation);
            },
            done);
        workspace.noteVerified();
    };
    confirm(parent, tr("Repair %1?").arg(firstFew(targets)),
            tr("Every row is compared, and the wrong ones are made equal to the source. Any edits that were made to "
               "them in the warehouse are lost.")
                + (sum.wrong() > 0 ? ' ' + tr("Last time there were %1.").arg(sum.wrongText()) : QString()) + ' '
                + fates.join(' '),
            {{tr("Repair"), QMessageBox::AcceptRole, repair}});
}

} // namespace dd
