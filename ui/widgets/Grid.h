#pragma once

#include <QStyledItemDelegate>
#include <QTableView>

namespace dd {

/// Draws a grid's cells. A selected row is only tinted, so that its colours and its marked cells still show.
class GridDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;
};

/// A table view that sorts, and copies with headers. Its model answers the roles of Cell.
class Grid : public QTableView
{
    Q_OBJECT
public:
    static constexpr int mostCopied = 10'000;

    Grid(const QString& name, const QString& purpose);

    void setModel(QAbstractItemModel* model) override;
    /// Shown in place of rows when there are none.
    void setEmptyText(const QString& text);
    void fitColumns();
    /// For a column that is drawn, or filled later.
    void setLeastWidth(int column, int characters) { m_leastWidths[column] = characters; }
    /// The room above and below the text of a row, and of the header, in pixels.
    void setPadding(int ofRows, int ofHeader);
    /// For a few rows whose last cell is a sentence or two.
    void wrapLastColumn();
    /// In the order shown, and no more than `most`.
    QList<int> selectedRows(int most = std::numeric_limits<int>::max()) const;
    void copy();

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void fitHeights();

    QString m_emptyText;
    int m_rowPadding = 11;
    int m_headerPadding = 10;
    QHash<int, int> m_leastWidths;
    QStringList m_fittedTo; ///< The headers that the widths were chosen for.
};

} // namespace dd
