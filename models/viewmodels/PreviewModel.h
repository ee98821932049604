#pragma once

#include "models/jobs/Job.h"
#include "models/preview/RowSelection.h"

#include <QAbstractTableModel>
#include <QCache>
#include <QTimer>

namespace dd {

/// A preview's rows. It filters and sorts in the background, and holds the values only of rows that were lately on
/// screen.
class PreviewModel : public QAbstractTableModel
{
    Q_OBJECT
public:
    /// After the source's columns comes the reason for the verdict.
    enum Column { VerdictColumn, FirstSourceColumn };

    /// What the model shows now.
    struct Listing {
        PreviewPtr preview;
        Window window;
        std::shared_ptr<const RowSelection> rows = std::make_shared<RowSelection>();
    };

    explicit PreviewModel(QObject* parent = nullptr);

    /// `preview` may be null. The rows follow once changes have paused, so that a drag stays smooth.
    void setPreview(const PreviewPtr& preview, const Window& window);
    const RowQuery& query() const { return m_query; }
    void setQuery(const RowQuery& query);

    const Listing& listing() const { return m_shown; }
    bool isSettled() const { return !m_pause.isActive() && !m_job.isBusy(); }
    const PreviewEntry& entry(int row) const { return m_shown.preview->entries.at(m_shown.rows->at(row)); }
    /// Null if they cannot be read. It holds until the next call.
    const PreviewRow* valuesOf(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

signals:
    void failed(const dd::Error& error);

private:
    void select();
    void show(Listing listing);
    int reasonColumn() const { return columnCount() - 1; }

    Listing m_wanted;
    Listing m_shown;
    RowQuery m_query = RowQuery::allReported();
    mutable QCache<int, PreviewRow> m_cache{200};
    QTimer m_pause;
    Job m_job;
};

} // namespace dd
