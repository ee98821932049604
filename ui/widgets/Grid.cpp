#include "ui/widgets/Grid.h"

#include "models/preview/CsvFile.h"
#include "models/viewmodels/Cell.h"
#include "models/viewmodels/StatusColours.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPainter>
#include <QToolTip>
#include <set>

namespace dd {

void GridDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QStyledItemDelegate::paint(painter, option, index);
    painter->fillRect(option.rect.left(), option.rect.bottom(), option.rect.width(), 1,
                      blend(ruleColour(), option.palette.base().color(), 0.55F));
    if (!index.data(Qt::BackgroundRole).isValid())
        return;
    // A folded corner, so that a cell which differs is not marked by colour alone.
    painter->save();
    painter->setPen(Qt::NoPen);
    painter->setBrush(inkOf(Health::Warning));
    painter->drawPolygon(QPolygon({{0, 0}, {7, 0}, {0, 7}}).translated(option.rect.topLeft()));
    painter->restore();
}

QSize GridDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    return QStyledItemDelegate::sizeHint(option, index) + QSize(0, 4);
}

void GridDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    if (option->state.testFlag(QStyle::State_Selected) && option->backgroundBrush.style() == Qt::NoBrush)
        option->backgroundBrush = selectionTint();
    option->state.setFlag(QStyle::State_Selected, false);
}

Grid::Grid(const QString& name, const QString& purpose)
{
    setObjectName(name);
    setAccessibleName(purpose);
    setSelectionBehavior(SelectRows);
    setItemDelegate(new GridDelegate(this));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    fitHeights();
    QHeaderView* header = horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);

    header->setStretchLastSection(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorClearable(true);
    setSortingEnabled(true);

    QAction* copying = addAction(tr("&Copy with headers"), QKeySequence::Copy, this, &Grid::copy);
    copying->setShortcutContext(Qt::WidgetShortcut);
}

void Grid::setPadding(int ofRows, int ofHeader)
{
    if (std::tie(m_rowPadding, m_headerPadding) == std::tie(ofRows, ofHeader))
        return;
    std::tie(m_rowPadding, m_headerPadding) = std::tie(ofRows, ofHeader);
    fitHeights();
}

void Grid::fitHeights()
{
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + m_rowPadding);
    horizontalHeader()->setFixedHeight(fontMetrics().height() + m_headerPadding);
    horizontalHeader()->setFont(font());
}

void Grid::changeEvent(QEvent* event)
{
    QTableView::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        fitHeights();
}

void Grid::setModel(QAbstractItemModel* model)
{
    QTableView::setModel(model);
    connect(model, &QAbstractItemModel::modelReset, this, [this, model] {
        QStringList headers;
        for (int column = 0; column < model->columnCount(); ++column)
            headers << model->headerData(column, Qt::Horizontal).toString();
        if (headers != m_fittedTo)
            fitColumns();
        m_fittedTo = model->rowCount() > 0 ? headers : QStringList();
    });
    fitColumns();
}

void Grid::fitColumns()
{
    const int padding = 2 * fontMetrics().averageCharWidth() + 10;
    const int widest = fontMetrics().averageCharWidth() * 84;
    for (int column = 0; column < model()->columnCount(); ++column) {
        // The header keeps room for the arrow that sorting adds.
        int width = fontMetrics().horizontalAdvance(model()->headerData(column, Qt::Horizontal).toString())
                    + fontMetrics().height();
        for (int row = 0; row < std::min(model()->rowCount(), 30); ++row)
            width = std::max(width, fontMetrics().horizontalAdvance(model()->index(row, column).data().toString()));
        width = std::max(width, m_leastWidths.value(column) * fontMetrics().averageCharWidth());
        if (horizontalHeader()->sectionResizeMode(column) != QHeaderView::Stretch)
            // The last one stretches, and should not bring a scroll bar for the end of a sentence.
            setColumnWidth(
                column,
                std::min(width + padding,
                         horizontalHeader()->visualIndex(column) + 1 < model()->columnCount() ? widest : widest / 3));
    }
}

void Grid::setEmptyText(const QString& text)
{
    if (std::exchange(m_emptyText, text) != text)
        viewport()->update();
}

QList<int> Grid::selectedRows(int most) const
{
    std::set<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom() && std::ssize(rows) < most; ++row)
            rows.insert(row);
    }
    return {rows.begin(), rows.end()};
}

void Grid::wrapLastColumn()
{
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    verticalHeader()->setMinimumSectionSize(2 * fontMetrics().height() + 10);
    const auto stretch = [this](int, int columns) {
        if (columns > 0)
            horizontalHeader()->setSectionResizeMode(columns - 1, QHeaderView::Stretch);
    };
    connect(horizontalHeader(), &QHeaderView::sectionCountChanged, this, stretch);
    horizontalHeader()->setStretchLastSection(false); // It would never get narrower than its text.
}

void Grid::copy()
{
    const QList<int> rows = selectedRows(mostCopied + 1);
    if (rows.size() > mostCopied) {
        QToolTip::showText(mapToGlobal(rect().center()),
                           tr("At most %1 can be copied. To get more, export them.").arg(rowsText(mostCopied)), this);
        return;
    }
    const auto line = [&](const std::function<Value(int)>& valueIn) {
        QStringList fields;
        for (int place = 0; place < model()->columnCount(); ++place)
            fields << spreadsheetField(valueIn(horizontalHeader()->logicalIndex(place)), '\t');
        return fields.join('\t') + '\n';
    };
    QString text = line([&](int column) { return model()->headerData(column, Qt::Horizontal).toString(); });
    for (const int row : rows)
        text += line([&](int column) { return model()->index(row, column).data(ValueRole).value<Value>(); });
    QGuiApplication::clipboard()->setText(text);
}

void Grid::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (model() && model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(palette().placeholderText().color());
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
}

} // namespace dd
