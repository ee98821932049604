#include "ui/widgets/TickList.h"

#include "models/core/NamePattern.h"
#include "models/viewmodels/StatusColours.h"
#include "ui/widgets/Controls.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace dd {

TickList::TickList(const QString& name, const QStringList& headers)
    : m_filter(filterEdit(name + "Filter", tr("Filter"))), m_list(new QTreeWidget)
{
    m_list->setObjectName(name);
    m_list->setAccessibleName(headers.first());
    m_list->setHeaderLabels(headers);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setAlternatingRowColors(true);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(rowOf({m_filter, button(tr("Tick all shown"), name + "All", this, [this] { tickShown(true); }),
                             button(tr("Untick"), name + "None", this, [this] { tickShown(false); })}));
    layout->addWidget(m_list, 1);

    connect(m_filter, &QLineEdit::textChanged, this, &TickList::filter);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &TickList::currentChanged);
    connect(m_list, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        // Queued, because the answer may delete the item.
        QMetaObject::invokeMethod(
            this,
            [this, name = item->text(0), ticked = item->checkState(0) == Qt::Checked] {
                emit tickWanted({name}, ticked);
            },
            Qt::QueuedConnection);
    });
}

void TickList::giveNotesTheRoom()
{
    m_list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_list->header()->setStretchLastSection(true);
}

void TickList::setEntries(const std::vector<Entry>& entries)
{
    const QSignalBlocker quiet(m_list);
    while (m_list->topLevelItemCount() > std::ssize(entries))
        delete m_list->topLevelItem(m_list->topLevelItemCount() - 1);
    for (int row = 0; const Entry& entry : entries) {
        QTreeWidgetItem* item =
            row < m_list->topLevelItemCount() ? m_list->topLevelItem(row) : new QTreeWidgetItem(m_list);
        item->setText(0, entry.name);
        item->setText(1, entry.note);
        item->setToolTip(1, entry.note.isEmpty() ? QString() : plainTip(entry.note));
        item->setCheckState(0, entry.ticked ? Qt::Checked : Qt::Unchecked);
        ++row;
    }
    filter();
}

QString TickList::current() const
{
    return m_list->currentItem() ? m_list->currentItem()->text(0) : QString();
}

void TickList::setCurrent(const QString& name)
{
    m_list->setCurrentItem(m_list->findItems(name, Qt::MatchExactly).value(0));
}

void TickList::filter()
{
    const NamePattern pattern = NamePattern::ofFilter(m_filter->text());
    for (QTreeWidgetItemIterator item(m_list); *item; ++item)
        (*item)->setHidden(!pattern.matches((*item)->text(0)));
}

void TickList::tickShown(bool ticked)
{
    QStringList names;
    for (QTreeWidgetItemIterator item(m_list, QTreeWidgetItemIterator::NotHidden); *item; ++item) {
        if (((*item)->checkState(0) == Qt::Checked) != ticked)
            names << (*item)->text(0);
    }
    emit tickWanted(names, ticked);
}

} // namespace dd
