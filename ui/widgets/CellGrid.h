#pragma once

#include "models/viewmodels/CellModel.h"
#include "ui/widgets/Grid.h"

#include <QSortFilterProxyModel>

class QLineEdit;

namespace dd {

/// A grid over a table in memory, which it also filters and exports.
class CellGrid : public Grid
{
    Q_OBJECT
public:
    /// It makes a model of its own unless it is given one.
    CellGrid(const QString& name, const QString& purpose, CellModel* cells = nullptr);

    void setRows(const QStringList& headers, std::vector<CellModel::Cells> rows);
    void setRows(const QStringList& headers, std::size_t count, CellModel::RowMaker makeRow);
    /// A field that filters the rows, for the caller to place.
    QLineEdit* makeFilter(const QString& placeholder);

    /// Rows then keep their places when their cells change.
    void sortOnlyWhenAsked() { m_proxy.setDynamicSortFilter(false); }
    void filterBy(int column) { m_proxy.setFilterKeyColumn(column); }
    QAction* exportAction() const { return m_export; }

    // In the model's own order, whatever the sorting.
    QList<int> selectedCellRows() const;
    /// -1 if there is none.
    int currentCellRow() const;
    int cellRowOf(const QModelIndex& shown) const { return m_proxy.mapToSource(shown).row(); }
    QModelIndex shownIndex(int cellRow, int column = 0) const
    {
        return m_proxy.mapFromSource(m_cells->index(cellRow, column));
    }

private:
    void exportTo(const QString& path);

    CellModel* m_cells;
    QAction* m_export;
    QSortFilterProxyModel m_proxy;
};

} // namespace dd
