#include "ui/execution/RunList.h"

#include "models/health/RunVerdict.h"
#include "models/viewmodels/StatusColours.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace dd {
namespace {

enum RunListRole { RunNumberRole = Qt::UserRole, RunHealthRole };

/// The first line of an item's text says which run it is, and the second how it went.
class RunListDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override
    {
        return {0, 2 * option.fontMetrics.height() + 14};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QStringList lines = index.data().toString().split('\n');
        const QFontMetrics& metrics = option.fontMetrics;
        const QPalette& palette = option.palette;
        const int indent = metrics.height();
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(
                option.rect, blend(palette.highlight().color(), palette.base().color(), isDarkTheme() ? 0.35F : 0.15F));
        if (option.state.testFlag(QStyle::State_HasFocus))
            painter->fillRect(option.rect.adjusted(0, 0, 3 - option.rect.width(), 0), palette.highlight());
        const QRect area = option.rect.adjusted(10, 6, -4, -6);
        const auto health = Health(index.data(RunHealthRole).toInt());
        painter->setPen(health >= Health::Warning ? inkOf(health) : palette.text().color());
        painter->drawText(area, Qt::AlignTop, metrics.elidedText(lines.value(0), Qt::ElideRight, area.width()));
        painter->setPen(quietInk());
        painter->drawText(area.adjusted(indent, 0, 0, 0), Qt::AlignBottom,
                          metrics.elidedText(lines.value(1), Qt::ElideRight, area.width() - indent));
    }
};

} // namespace

RunList::RunList(Workspace& workspace, ShownRun& shown) : m_workspace(workspace), m_shown(shown)
{
    setObjectName("history");
    setAccessibleName(tr("Earlier runs"));
    setFrameShape(NoFrame);
    setItemDelegate(new RunListDelegate(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedWidth(
        fontMetrics().horizontalAdvance("✓ " + tr("Run %1").arg(888) + ", "
                                        + QLocale().toString(QDateTime({2020, 12, 30}, {20, 20}), "ddd d MMM HH:mm"))
        + 24);
    connect(this, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item)
            m_shown.choose(item->data(RunNumberRole).toLongLong());
    });
    connect(&workspace, &Workspace::statusChanged, this, &RunList::fill);
    connect(&workspace.watch(), &RunWatch::liveChanged, this, &RunList::fill);
    connect(&workspace, &Workspace::abilitiesChanged, this, [this] { setEnabled(!m_workspace.run().isRunning()); });
    connect(&shown, &ShownRun::replaced, this, &RunList::followShown);
}

void RunList::fill()
{
    std::vector<RunDigest> runs = m_workspace.status() ? m_workspace.status().value().runs : std::vector<RunDigest>();
    for (const RunReport& live : m_workspace.watch().live()) {
        if (runs.empty() || live.run > runs.front().run.run)
            runs.insert(runs.begin(), {live});
    }
    const QSignalBlocker quiet(this);
    while (count() > std::ssize(runs))
        delete takeItem(0);
    for (int row = 0; const RunDigest& digest : runs) {
        const RunReport& run = digest.run;
        QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
        const bool hasWarned = run.status == RunStatus::Completed && digest.warned;
        const QString symbol = hasWarned ? healthSymbol(Health::Warning) : statusLabel(run.status).left(1);
        entry->setText(QString("%1 %2, %3\n%4")
                           .arg(symbol, tr("Run %1").arg(run.run),
                                QLocale().toString(run.started.toLocalTime(), "ddd d MMM HH:mm"),
                                run.status == RunStatus::Running ? tr("Running") : gistOf(digest)));
        entry->setData(RunNumberRole, run.run);
        entry->setData(RunHealthRole, int(hasWarned ? Health::Warning : healthOf(run.status)));
        entry->setToolTip(plainTip(
            QStringList{run.headline(), momentText(instantOf(run.started)), run.origin()}.join('\n').trimmed()));
        ++row;
    }
    followShown();
}

void RunList::followShown()
{
    const QSignalBlocker quiet(this);
    const QModelIndexList found =
        model()->match(model()->index(0, 0), RunNumberRole, m_shown.report().run, 1, Qt::MatchExactly);
    setCurrentRow(found.value(0).row(), QItemSelectionModel::ClearAndSelect);
}

} // namespace dd
