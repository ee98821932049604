#include "ui/tables/UpgradeBar.h"

#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"

#include <QHBoxLayout>

namespace dd {

UpgradeBar::UpgradeBar(Workspace& workspace)
    : m_workspace(workspace), m_banner(new Banner("upgradeChoice")),
      m_accept(button({}, "acceptDefault", this, [this] { choose(true); })),
      m_decline(button({}, "declineDefault", this, [this] { choose(false); }))
{
    m_banner->layout()->addWidget(m_accept);
    m_banner->layout()->addWidget(m_decline);
    setLayout(rowOf({m_banner}));
    layout()->setContentsMargins({});
    for (const auto signal : {&Workspace::statusChanged, &Workspace::abilitiesChanged})
        connect(&workspace, signal, this, &UpgradeBar::follow);
    connect(&workspace.document(), &ProjectDocument::changed, this, &UpgradeBar::follow);
    follow();
}

QStringList UpgradeBar::undecidedTables() const
{
    QStringList names;
    for (const TableDefinition& table : m_workspace.project().tables) {
        const TableStatus* status = m_workspace.statusOf(table.name);
        if (status && !table.deletes && status->evidence.awaitsDeleteChoice)
            names << table.name;
    }
    return names;
}

qint64 UpgradeBar::undecidedRows() const
{
    qint64 rows = 0;
    for (const QString& name : undecidedTables())
        rows += m_workspace.statusOf(name)->evidence.undecidedDeletes;
    return rows;
}

void UpgradeBar::follow()
{
    const qint64 rows = undecidedRows();
    if (rows > 0) {
        m_banner->say(Health::Warning,
                      counted(rows, "%1 row was deleted in the source and is still live in the warehouse.",
                              "%1 rows were deleted in the source and are still live in the warehouse.")
                          + ' '
                          + tr("Keep such rows if the warehouse is an archive. Your choice is for these tables: %1.")
                                .arg(undecidedTables().join(", ")));
        m_accept->setText(tr("Apply deletes"));
        m_decline->setText(tr("Keep deleted rows"));
    } else {
        m_banner->say(Health::Pending, tr("The sweep is off, so a row that changes without a timestamp stays wrong. "
                                          "With it on, runs repair such rows within a week."));
        m_accept->setText(tr("Turn the sweep on"));
        m_decline->setText(tr("Keep it off"));
    }
    setVisible(rows > 0 || m_workspace.project().settings.isSweepUndecided);
    setEnabled(!m_workspace.isReadOnly());
}

void UpgradeBar::choose(bool accepts)
{
    const QStringList tables = undecidedRows() > 0 ? undecidedTables() : QStringList();
    m_workspace.document().edit((accepts ? m_accept : m_decline)->text(), [&](Project& project) {
        for (const QString& name : tables)
            project.table(name).chooseDeletes(accepts);
        if (tables.isEmpty())
            project.settings.set(RunSetting::Sweep, (accepts ? Period::weekly() : Period()).text());
    });
}

} // namespace dd
