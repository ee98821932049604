#include "models/viewmodels/CellModel.h"

namespace dd {

void CellModel::setRows(const QStringList& headers, std::vector<Cells> rows)
{
    if (headers == m_headers && rows.size() == m_rows.size() && !rows.empty()) {
        m_rows = std::move(rows);
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        return;
    }
    beginResetModel();
    m_headers = headers;
    m_rows = std::move(rows);
    endResetModel();
}

void CellModel::setRows(const QStringList& headers, std::size_t count, RowMaker makeRow)
{
    m_makeRow = std::move(makeRow);
    setRows(headers, std::vector<Cells>(count));
}

QVariant CellModel::data(const QModelIndex& index, int role) const
{
    Cells& cells = m_rows.at(index.row());
    if (cells.empty() && m_makeRow)
        cells = m_makeRow(index.row());
    return index.column() < std::ssize(cells) ? cells[index.column()].data(role) : QVariant();
}

QVariant CellModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole && !m_rows.empty())
        return data(index(0, section), role);
    return role == Qt::DisplayRole ? m_headers.value(section) : QVariant();
}

} // namespace dd
