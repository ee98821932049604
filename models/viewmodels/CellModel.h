#pragma once

#include "models/viewmodels/Cell.h"

#include <QAbstractTableModel>
#include <functional>

namespace dd {

/// A small, read-only table held in memory.
class CellModel : public QAbstractTableModel
{
public:
    using Cells = std::vector<Cell>;
    using RowMaker = std::function<Cells(int row)>;
    using QAbstractTableModel::QAbstractTableModel;

    /// With the same headers and as many rows as before, views keep their selection.
    void setRows(const QStringList& headers, std::vector<Cells> rows);
    /// Like the other overload, but for thousands of rows: each is made when it is first needed.
    void setRows(const QStringList& headers, std::size_t count, RowMaker makeRow);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_headers.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

protected:
    /// They are made anew. The caller tells the views.
    void forgetRows() { m_rows.assign(m_rows.size(), {}); }

private:
    QStringList m_headers;
    mutable std::vector<Cells> m_rows;
    RowMaker m_makeRow;
};

} // namespace dd
