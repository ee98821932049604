#include "models/viewmodels/PreviewModel.h"

#include "models/core/Result.h"
#include "models/preview/Explanation.h"
#include "models/viewmodels/Cell.h"
#include "models/viewmodels/StatusColours.h"

namespace dd {

PreviewModel::PreviewModel(QObject* parent) : QAbstractTableModel(parent)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(80);
    connect(&m_pause, &QTimer::timeout, this, &PreviewModel::select);
    connect(&m_job, &Job::failed, this, &PreviewModel::failed);
}

void PreviewModel::setPreview(const PreviewPtr& preview, const Window& window)
{
    const PreviewPtr judged = preview && preview->judged ? preview : nullptr;
    const bool samePreview = judged == m_wanted.preview;
    if (samePreview
        && (!judged
            || (window.inputs.lower == m_wanted.window.inputs.lower
                && window.inputs.upper == m_wanted.window.inputs.upper)))
        return;
    m_wanted = {judged, window};
    if (samePreview)
        m_pause.start();
    else
        select();
}

void PreviewModel::setQuery(const RowQuery& query)
{
    m_query = query;
    m_pause.start();
}

void PreviewModel::sort(int column, Qt::SortOrder order)
{
    m_query.sortColumn =
        column >= FirstSourceColumn ? std::optional<std::size_t>(column - FirstSourceColumn) : std::nullopt;
    m_query.descending = column >= 0 && order == Qt::DescendingOrder;
    select();
}

void PreviewModel::select()
{
    m_pause.stop();
    if (!m_wanted.preview) {
        m_job.drop();
        show({});
        return;
    }
    for (auto* column : {&m_query.sortColumn, &m_query.textColumn}) {
        if (*column >= m_wanted.preview->columns.size())
            column->reset();
    }
    m_job.start(
        [listing = m_wanted, query = m_query](const Job::Link& link) {
            return Listing{
                listing.preview, listing.window,
                std::make_shared<RowSelection>(selectRows(*listing.preview, listing.window, query, link.cancellation))};
        },
        [this](Listing listing) { show(std::move(listing)); });
}

void PreviewModel::show(Listing listing)
{
    beginResetModel();
    m_shown = std::move(listing);
    m_cache.clear();
    endResetModel();
}

int PreviewModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_shown.rows->size());
}

int PreviewModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() || !m_shown.preview ? 0 : FirstSourceColumn + int(m_shown.preview->columns.size()) + 1;
}

const PreviewRow* PreviewModel::valuesOf(int row) const
{
    if (!m_cache.contains(row))
        errorOf([&] {
            m_cache.insert(row, new PreviewRow(m_shown.preview->row(entry(row))));
        }); // Nothing may throw through a view.
    return m_cache.object(row);
}

QVariant PreviewModel::data(const QModelIndex& index, int role) const
{
    const PreviewEntry& shown = entry(index.row());
    if (index.column() == VerdictColumn) {
        const Verdict verdict = verdictOf(shown.facts, shown.position, m_shown.window);
        Cell cell(verdictLabel(verdict));
        cell.shown = verdictSymbol(verdict) + ' ' + verdictLabel(verdict);
        return role == Qt::ForegroundRole ? inkOf(verdict) : cell.data(role);
    }
    const PreviewRow* row = valuesOf(index.row());
    if (!row)
        return {};
    if (index.column() == reasonColumn()) {
        const bool needsText = role == Qt::DisplayRole || role == Qt::ToolTipRole || role == ValueRole;
        if (!needsText)
            return role == Qt::ForegroundRole ? quietInk() : QVariant();
        Cell cell = Cell::label(reasonFor(*m_shown.preview, m_shown.window, shown, *row));
        cell.shown = cell.shown.value().section(';', 0, 0); // The tinted cells and the inspector tell the rest.
        return cell.data(role);
    }
    const std::size_t column = index.column() - FirstSourceColumn;
    Cell cell(row->values.at(column));
    cell.numeric = m_shown.preview->columns[column].type.isNumeric();
    cell.differs = std::ranges::count(row->differsIn, column) > 0;
    return cell.data(role);
}

QVariant PreviewModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section >= columnCount())
        return {};
    if (section == VerdictColumn || section == reasonColumn())
        return role == Qt::DisplayRole ? (section == VerdictColumn ? tr("Result") : tr("Why")) : QVariant();
    const dd::Column& column = m_shown.preview->columns[section - FirstSourceColumn];
    if (role == Qt::TextAlignmentRole && column.type.isNumeric())
        return int(Qt::AlignRight | Qt::AlignVCenter);
    return role == Qt::DisplayRole ? column.name : QVariant();
}

} // namespace dd
