#include "ui/widgets/CellGrid.h"

#include "models/core/Result.h"
#include "models/preview/CsvFile.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Prompts.h"

namespace dd {

CellGrid::CellGrid(const QString& name, const QString& purpose, CellModel* cells)
    : Grid(name, purpose), m_cells(cells ? cells : new CellModel(this))
{
    m_proxy.setSourceModel(m_cells);
    m_proxy.setSortRole(SortRole);
    m_proxy.setFilterKeyColumn(-1);
    m_proxy.setFilterCaseSensitivity(Qt::CaseInsensitive);
    setModel(&m_proxy);
    m_export = addAction(tr("&Export as CSV…"), this, [this, name] {
        chooseFileToSave(this, tr("Export as CSV"), name + ".csv", [this](const QString& path) { exportTo(path); });
    });
    m_export->setObjectName(name + "Export");
    m_export->setIconText(tr("Export as CSV…"));
}

void CellGrid::setRows(const QStringList& headers, std::vector<CellModel::Cells> rows)
{
    m_cells->setRows(headers, std::move(rows));
    fitColumns();
}

void CellGrid::setRows(const QStringList& headers, std::size_t count, CellModel::RowMaker makeRow)
{
    m_cells->setRows(headers, count, std::move(makeRow));
    fitColumns();
}

QLineEdit* CellGrid::makeFilter(const QString& placeholder)
{
    QLineEdit* filter = filterEdit(objectName() + "Filter", placeholder);
    connect(filter, &QLineEdit::textChanged, &m_proxy, &QSortFilterProxyModel::setFilterFixedString);
    return filter;
}

QList<int> CellGrid::selectedCellRows() const
{
    QList<int> rows = selectedRows();
    for (int& row : rows)
        row = m_proxy.mapToSource(m_proxy.index(row, 0)).row();
    return rows;
}

int CellGrid::currentCellRow() const
{
    return m_proxy.mapToSource(currentIndex()).row();
}

void CellGrid::exportTo(const QString& path)
{
    const auto error = errorOf([&] {
        QStringList headers;
        for (int column = 0; column < m_proxy.columnCount(); ++column)
            headers << m_proxy.headerData(column, Qt::Horizontal).toString();
        CsvFile file(path, headers);
        for (int row = 0; row < m_proxy.rowCount(); ++row) {
            Row values;
            for (int column = 0; column < headers.size(); ++column)
                values.push_back(m_proxy.index(row, column).data(ValueRole).value<Value>());
            file.write(values);
        }
        file.finish();
    });
    if (error)
        confirm(this, tr("Nothing was exported."), error->text(), {});
}

} // namespace dd
