#include "ui/widgets/TabPages.h"

#include "models/viewmodels/StatusColours.h"

#include <QBoxLayout>
#include <QPainter>
#include <QStackedWidget>
#include <QTabBar>

namespace dd {

TabPages::TabPages(const QString& name, const QString& purpose)
    : m_tabs(new QTabBar), m_pages(new QStackedWidget), m_row(new QHBoxLayout)
{
    setObjectName(name);
    m_tabs->setAccessibleName(purpose);
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);
    m_row->setContentsMargins(12, 4, 14, 1);
    m_row->addWidget(m_tabs, 0, Qt::AlignBottom);
    m_row->addStretch();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(m_row);
    layout->addWidget(m_pages, 1);
    m_row->setSpacing(8);

    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        m_pages->setCurrentIndex(index);
        emit currentChanged();
    });
}

void TabPages::addPage(QWidget* page, const QString& label)
{
    m_pages->addWidget(page);
    m_tabs->addTab(label);
}

void TabPages::addLeading(QWidget* widget)
{
    m_row->insertWidget(m_row->indexOf(m_tabs), widget);
}

void TabPages::addTrailing(QWidget* widget)
{
    m_row->addWidget(widget);
}

void TabPages::addUnderTabs(QWidget* widget)
{
    static_cast<QVBoxLayout*>(layout())->insertWidget(1, widget);
}

void TabPages::makeProminent()
{
    m_isProminent = true;
    QFont larger = m_tabs->font();
    larger.setPointSizeF(larger.pointSizeF() * 1.08);
    m_tabs->setFont(larger);
    m_row->setContentsMargins(8, 0, 14, 1);
    m_row->addStrut(fontMetrics().height() + 28);
}

int TabPages::count() const
{
    return m_tabs->count();
}

QString TabPages::labelAt(int index) const
{
    return m_tabs->tabText(index).remove('&');
}

int TabPages::currentIndex() const
{
    return m_tabs->currentIndex();
}

QWidget* TabPages::currentPage() const
{
    return m_pages->currentWidget();
}

void TabPages::setCurrentIndex(int index)
{
    m_tabs->setCurrentIndex(index);
}

void TabPages::setCurrentPage(QWidget* page)
{
    m_tabs->setCurrentIndex(m_pages->indexOf(page));
}

void TabPages::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const int foot = m_row->geometry().bottom();
    if (m_isProminent)
        painter.fillRect(0, 0, width(), foot, palette().alternateBase());
    painter.fillRect(0, foot, width(), 1, ruleColour());
}

} // namespace dd
