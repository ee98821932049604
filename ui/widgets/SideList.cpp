#include "ui/widgets/SideList.h"

#include "models/viewmodels/StatusColours.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace dd {

class SideList::Lines final : public QAbstractListModel
{
public:
    using QAbstractListModel::QAbstractListModel;

    void set(int count, std::function<Line(int)> makeLine)
    {
        m_makeLine = std::move(makeLine);
        if (count != m_count) {
            beginResetModel();
            m_count = count;
            endResetModel();
        }
    }
    Line at(int row) const { return m_makeLine(row); }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_count; }
    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return !index.isValid() || at(index.row()).isHeading ? Qt::NoItemFlags : QAbstractListModel::flags(index);
    }
    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        const Line line = at(index.row());
        return role == Qt::ToolTipRole
                   ? plainTip(line.tip)
                   : QStringList{line.text, line.symbol, line.count, line.detail}.join(' ').simplified();
    }

private:
    int m_count = 0;
    std::function<Line(int)> m_makeLine;
};

namespace {

class SideListDelegate final : public QStyledItemDelegate
{
public:
    SideListDelegate(SideList& list, int lines) : QStyledItemDelegate(&list), m_list(list), m_lines(lines) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override
    {
        return {0, m_lines * option.fontMetrics.height() + 14};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const SideList::Line line = m_list.lineAt(index.row());
        const QFontMetrics& metrics = option.fontMetrics;
        QRect area = option.rect.adjusted(line.isNested ? 22 : 8, 7, -8, -7);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected)) {
            const bool showsFocus = option.state.testFlag(QStyle::State_HasFocus)
                                    && m_list.window()->testAttribute(Qt::WA_KeyboardFocusChange);
            painter->setPen(showsFocus ? QPen(option.palette.highlight(), 1) : QPen(Qt::NoPen));
            painter->setBrush(selectionTint());
            painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        }
        painter->setPen(quietInk());
        if (line.isHeading) {
            QFont small = option.font;
            small.setPointSizeF(small.pointSizeF() * 0.85);
            painter->setFont(small);
            painter->drawText(area.adjusted(0, 0, 0, 4), Qt::AlignBottom, line.text.toUpper());
        } else {
            painter->drawText(area, Qt::AlignRight, line.count);
            painter->setPen(line.health == Health::Pending ? quietInk() : inkOf(line.health));
            painter->drawText(area, line.symbol);
            area.adjust(metrics.height() + 4, 0, 0, 0);
            painter->setPen(option.palette.text().color());
            painter->drawText(area, metrics.elidedText(line.text, Qt::ElideMiddle,
                                                       area.width() - metrics.horizontalAdvance(line.count) - 6));
            painter->setPen(quietInk());
            painter->drawText(area, Qt::AlignBottom, metrics.elidedText(line.detail, Qt::ElideRight, area.width()));
        }
        painter->restore();
    }

private:
    const SideList& m_list;
    int m_lines;
};

} // namespace

SideList::SideList(const QString& name, const QString& purpose, bool hasDetails) : m_lines(new Lines(this))
{
    setObjectName(name);
    setAccessibleName(purpose);
    setFrameShape(NoFrame);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setBackgroundRole(QPalette::AlternateBase);
    setItemDelegate(new SideListDelegate(*this, hasDetails ? 2 : 1));
    setModel(m_lines);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& selected) {
        if (!m_isFilling && !selected.isEmpty())
            emit chosen(selected.first().top());
    });
}

void SideList::setLines(int count, std::function<Line(int)> makeLine, int current)
{
    m_isFilling = true;
    const int scrolled = verticalScrollBar()->value();
    m_lines->set(count, std::move(makeLine));
    if (currentIndex().row() != current) {
        verticalScrollBar()->setValue(scrolled);
        selectionModel()->setCurrentIndex(m_lines->index(current), QItemSelectionModel::ClearAndSelect);
    }
    viewport()->update();
    m_isFilling = false;
}

SideList::Line SideList::lineAt(int row) const
{
    return m_lines->at(row);
}

} // namespace dd
