#include "ui/tables/TableList.h"

#include "models/viewmodels/StatusColours.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>

namespace dd {
namespace {

QRectF pictureArea(const QRect& cell)
{
    return QRectF(cell).adjusted(8, 2, -8, -2);
}

/// `age` is 0 for the newest, which is on the right.
QRectF runMarkArea(const QRect& cell, std::size_t age, std::size_t count)
{
    const QRectF area = pictureArea(cell);
    const double step = area.width() / TableListModel::runsShown;
    return {area.left() + double(count - 1 - age) * step, area.top(), step, area.height()};
}

void drawSparkline(QPainter& painter, const QRectF& area, const Sparkline& sparkline, const QColor& base)
{
    const double step = area.width() / Sparkline::width;
    const std::array bands{Verdict::Outside, Verdict::Late, Verdict::New, Verdict::Held};
    for (double left = area.left(); const Sparkline::Strip& strip : sparkline.strips) {
        const QRectF column(std::round(left), area.top(), std::round(left + step) - std::round(left), area.height());
        if (strip.place != Window::Place::Before)
            painter.fillRect(column, blend(fillOf(bands.at(std::size_t(strip.place))), base, 0.17F));
        const double height = strip.height > 0 ? std::max(1.0, std::round(strip.height * (area.height() - 3))) : 0;
        painter.fillRect(QRectF(column.left(), column.bottom() - height, column.width() - 1, height),
                         fillOf(strip.verdict));
        left += step;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (QPointF at(area.left() + step / 2, area.top() + 4); const Sparkline::Strip& strip : sparkline.strips) {
        painter.setBrush(fillOf(strip.hasMissed ? Verdict::Missed : Verdict::Late));
        if (strip.hasMissed)
            painter.drawPolygon(QPolygonF({{-4, -4}, {4, -4}, {0, 4}}).translated(at));
        else if (strip.hasLate)
            painter.drawPolygon(QPolygonF({{0, -3}, {2.5, 0}, {0, 3}, {-2.5, 0}}).translated(at));
        at.rx() += step;
    }
}

/// A run that completed is not green, since it proves nothing.
void drawRunMarks(QPainter& painter, const QRect& cell, const std::vector<RunMark>& runs)
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t age = 0; age < runs.size(); ++age) {
        const Health health = healthOf(runs[age].status);
        const QColor colour = health == Health::Good ? fillOf(Verdict::Unchanged) : inkOf(health);
        const double inset = health == Health::Bad ? 1 : 4;
        painter.setPen(colour);
        painter.setBrush(health == Health::Good || health == Health::Bad ? QBrush(colour) : Qt::NoBrush);
        painter.drawRoundedRect(runMarkArea(cell, age, runs.size()).adjusted(0.5, inset, -2.5, -inset), 1.5, 1.5);
    }
}

class TableListDelegate final : public GridDelegate
{
public:
    explicit TableListDelegate(TableList& list) : GridDelegate(&list), m_list(list) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        GridDelegate::paint(painter, option, index);
        const int row = m_list.cellRowOf(index);
        const PreviewSummary* previewSummary =
            index.column() == TableListModel::Picture ? m_list.tables().previewSummaryAt(row) : nullptr;
        painter->save();
        if (previewSummary)
            drawSparkline(*painter, pictureArea(option.rect), previewSummary->sparkline, option.palette.base().color());
        if (index.column() == TableListModel::LastRuns)
            drawRunMarks(*painter, option.rect, m_list.tables().runsAt(row));
        painter->restore();
    }

    /// Previews keep arriving, and must not wipe out what is being typed.
    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        if (!editor->property("modified").toBool())
            GridDelegate::setEditorData(editor, index);
    }

private:
    const TableList& m_list;
};

} // namespace

TableList::TableList(Workspace& workspace) : TableList(workspace, new TableListModel(workspace, nullptr)) {}

TableList::TableList(Workspace& workspace, TableListModel* tables)
    : CellGrid("tables", tr("The project's tables"), tables), m_workspace(workspace), m_tables(tables)
{
    tables->setParent(this);
    setItemDelegate(new TableListDelegate(*this));
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setLeastWidth(TableListModel::Picture, 27);
    setLeastWidth(TableListModel::LastRuns, 13);
    setMinimumHeight(horizontalHeader()->height() + 2 * verticalHeader()->defaultSectionSize());
}

int TableList::heightWithin(int room) const
{
    const int head = horizontalHeader()->height();
    const int row = verticalHeader()->defaultSectionSize();
    return head + row * std::min(m_tables->rowCount(), std::max((room - head) / row, 3));
}

void TableList::mouseReleaseEvent(QMouseEvent* event)
{
    CellGrid::mouseReleaseEvent(event);
    const QModelIndex index = indexAt(event->pos());
    if (index.column() != TableListModel::LastRuns || event->button() != Qt::LeftButton)
        return;
    const int row = cellRowOf(index);
    const std::vector<RunMark> runs = m_tables->runsAt(row);
    for (std::size_t age = 0; age < runs.size(); ++age) {
        if (runMarkArea(visualRect(index), age, runs.size()).contains(event->position()))
            emit m_workspace.pastRunWanted(runs[age].run, m_workspace.project().tables.at(row).checkpointKey());
    }
}

} // namespace dd
