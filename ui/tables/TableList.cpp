#include "ui/tables/TableList.h"

#include "models/viewmodels/StatusColours.h"
#include "ui/tables/PruneDaysRuler.h"
#include "ui/tables/StepButtons.h"
#include "ui/timeline/StripPainter.h"
#include "ui/widgets/Controls.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace dd {

namespace {

class TableListDelegate final : public GridDelegate
{
public:
    TableListDelegate(TableList& list, const Workspace& workspace)
        : GridDelegate(&list), m_list(list), m_workspace(workspace)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        GridDelegate::paint(painter, option, index);
        if (index.column() == TableListModel::Picture)
            paintStrip(*painter, option.rect, m_list.cellRowOf(index));
        else if (index.column() == TableListModel::Missed)
            paintSavedCount(*painter, option, index);
        else if (index.column() == TableListModel::Step && !index.data().toString().isEmpty())
            paintButton(*painter, option, index.data().toString());
    }

    /// Previews keep arriving, and must not wipe out what is being typed.
    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        if (!editor->property("modified").toBool())
            GridDelegate::setEditorData(editor, index);
    }

private:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        GridDelegate::initStyleOption(option, index);
        if (index.column() == TableListModel::Name)
            option->font = headingFont(1);
        else if (index.column() == TableListModel::Picture)
            option->palette.setColor(QPalette::Text, quietInk());
        else if (index.column() == TableListModel::Step)
            option->text.clear();
    }

    void paintStrip(QPainter& painter, const QRect& cell, int row) const
    {
        const TableListModel& tables = m_list.tables();
        const auto strip = tables.stripAt(row, cell.width() / 4);
        if (!strip)
            return;
        const int savedDays = m_workspace.document().savedProject().preferences.pruneDays;
        std::optional<double> savedFrom;
        if (const TableDefinition& table = *tables.tableAt(row);
            table.followsPruneDays() && savedDays != m_workspace.shownPruneDays())
            savedFrom = tables.axis().value().fractionOf(
                m_workspace.previewSummaries().of(table.name)->windowWith(Limit::days(savedDays)).from.value());
        drawStrip(painter, PruneDaysRuler::axisArea(cell).adjusted(0, 0, 0, -1), *strip, savedFrom);
    }

    void paintSavedCount(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
    {
        const std::optional<qint64> saved = m_list.tables().savedMissedAt(m_list.cellRowOf(index));
        if (!saved)
            return;
        QFont struck = option.font;
        struck.setStrikeOut(true);
        painter.save();
        painter.setFont(struck);
        painter.setPen(quietInk());
        painter.drawText(
            option.rect.adjusted(0, 0, -16 - option.fontMetrics.horizontalAdvance(index.data().toString()), 0),
            Qt::AlignRight | Qt::AlignVCenter, number(*saved));
        painter.restore();
    }

    static void paintButton(QPainter& painter, const QStyleOptionViewItem& option, const QString& text)
    {
        QRectF face(0, 0, option.fontMetrics.horizontalAdvance(text) + 20, option.fontMetrics.height() + 10);
        face.moveCenter(QRectF(option.rect).center());
        face.moveRight(option.rect.right() - 4.5);
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(blend(quietInk(), option.palette.base().color(), 0.45F));
        painter.setBrush(option.palette.base());
        painter.drawRoundedRect(face, 5, 5);
        painter.setPen(option.palette.text().color());
        painter.drawText(face, Qt::AlignCenter, text);
        painter.restore();
    }

    const TableList& m_list;
    const Workspace& m_workspace;
};

} // namespace

TableList::TableList(Workspace& workspace) : TableList(workspace, new TableListModel(workspace, nullptr)) {}

TableList::TableList(Workspace& workspace, TableListModel* tables)
    : CellGrid("tables", tr("The project's tables"), tables), m_workspace(workspace), m_tables(tables),
      m_ruler(new PruneDaysRuler(workspace, *tables, horizontalHeader()))
{
    tables->setParent(this);
    setItemDelegate(new TableListDelegate(*this, workspace));
    setEditTriggers(EditKeyPressed);
    setEmptyText(tr("No table matches the filter."));
    setMouseTracking(true);
    sortOnlyWhenAsked();
    filterBy(TableListModel::Name);

    horizontalHeader()->setStretchLastSection(false);
    horizontalHeader()->setMinimumSectionSize(0);

    connect(tables, &TableListModel::arranged, this, &TableList::fitAroundTimeline);
    connect(model(), &QAbstractItemModel::modelReset, this, &TableList::fitAroundTimeline);
    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, &TableList::fitAroundTimeline);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, &TableList::placeRuler);
    connect(horizontalScrollBar(), &QScrollBar::valueChanged, this, &TableList::placeRuler);
}

QStringList TableList::selectedTables() const
{
    QStringList names;
    for (const int row : selectedCellRows()) {
        if (const TableDefinition* table = m_tables->tableAt(row))
            names << table->name;
    }
    return names;
}

/// Each column is as wide as its first rows need, which are those with problems. The timeline gets the rest.
void TableList::fitAroundTimeline()
{
    if (m_ruler->isDragging() || model()->columnCount() == 0)
        return;
    const QFontMetrics metrics = fontMetrics();
    const QFontMetrics bold(headingFont(1));
    // A few tables share the height, up to a point.
    const int line = metrics.height();
    const int share = (height() - 2 * line - 40) / std::max(m_tables->rowCount(), 1);
    setPadding(std::clamp(share, 2 * line + 8, 4 * line + 4) - line, line + 16);
    int rest = viewport()->width();
    for (int column = 0; column < model()->columnCount(); ++column) {
        if (column == TableListModel::Picture)
            continue;
        const QString header = model()->headerData(column, Qt::Horizontal).toString();
        const bool isSorted = horizontalHeader()->sortIndicatorSection() == column;
        int wide =
            header.isEmpty() ? 0 : metrics.horizontalAdvance(header) + 18 + (isSorted ? metrics.height() + 4 : 0);
        for (int row = 0; row < std::min(model()->rowCount(), 40); ++row) {
            if (const QString text = model()->index(row, column).data().toString(); !text.isEmpty())
                wide = std::max(wide, (column == TableListModel::Name ? bold : metrics).horizontalAdvance(text)
                                          + (column == TableListModel::Step ? 32 : 20));
        }
        setColumnWidth(column, std::min(wide + (column == TableListModel::State ? 8 : 0), viewport()->width() / 4));
        rest -= columnWidth(column);
    }
    setColumnWidth(TableListModel::Picture, std::max(rest, 24 * metrics.averageCharWidth()));
    placeRuler();
}

void TableList::placeRuler()
{
    m_ruler->setGeometry(columnViewportPosition(TableListModel::Picture), 0, columnWidth(TableListModel::Picture),
                         horizontalHeader()->height());
}

void TableList::resizeEvent(QResizeEvent* event)
{
    CellGrid::resizeEvent(event);
    fitAroundTimeline();
}

double TableList::inRuler(const QMouseEvent& event) const
{
    return event.position().x() - m_ruler->x();
}

bool TableList::isOnEdge(const QMouseEvent& event) const
{
    const TableDefinition* table = m_tables->tableAt(cellRowOf(indexAt(event.pos())));
    return table && table->followsPruneDays() && m_ruler->hasHandle()
           && std::abs(inRuler(event) - m_ruler->pixelOfDays(m_workspace.shownPruneDays())) <= 5;
}

void TableList::mousePressEvent(QMouseEvent* event)
{
    const bool isPlainClick = event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier;
    m_pressed = isPlainClick ? indexAt(event->pos()) : QModelIndex();
    if (isPlainClick && isOnEdge(*event))
        m_ruler->beginDrag(inRuler(*event));
    else
        CellGrid::mousePressEvent(event);
}

void TableList::mouseMoveEvent(QMouseEvent* event)
{
    if (m_ruler->isDragging())
        return m_ruler->dragTo(inRuler(*event));
    const QModelIndex index = indexAt(event->pos());
    if (isOnEdge(*event))
        viewport()->setCursor(Qt::SizeHorCursor);
    else if (index.isValid())
        viewport()->setCursor(index.flags().testFlag(Qt::ItemIsEditable) ? Qt::IBeamCursor : Qt::PointingHandCursor);
    else
        viewport()->unsetCursor();
    CellGrid::mouseMoveEvent(event);
}

void TableList::mouseReleaseEvent(QMouseEvent* event)
{
    if (m_ruler->isDragging())
        return m_ruler->endDrag();
    CellGrid::mouseReleaseEvent(event);
    if (const QModelIndex index = indexAt(event->pos()); index == std::exchange(m_pressed, {}))
        activate(index);
}

void TableList::keyPressEvent(QKeyEvent* event)
{
    if (state() == EditingState || (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter))
        CellGrid::keyPressEvent(event);
    else // With Shift, it presses the row's button.
        activate(event->modifiers().testFlag(Qt::ShiftModifier) ? currentIndex().siblingAtColumn(TableListModel::Step)
                                                                : currentIndex());
}

void TableList::activate(const QModelIndex& index)
{
    const TableDefinition* table = m_tables->tableAt(cellRowOf(index));
    if (!table)
        return;
    if (index.flags().testFlag(Qt::ItemIsEditable))
        edit(index);
    else if (index.column() == TableListModel::Step && !index.data().toString().isEmpty())
        takeStep(this, m_workspace, QString(table->name), nextStepOf(m_workspace, *table));
    else
        emit m_workspace.tableWanted(QString(table->name));
}

} // namespace dd
