#pragma once

#include "models/preview/TimelineStrip.h"
#include "models/viewmodels/CellModel.h"
#include "models/viewmodels/NextStep.h"

namespace dd {

/// The project's tables, problems first, each with its next run. The suffix and the overlap can be edited.
class TableListModel : public CellModel
{
    Q_OBJECT
public:
    enum Column { Name, Suffix, Overlap, Picture, Loads, Late, Missed, State, Step };

    TableListModel(Workspace& workspace, QObject* parent);

    /// Null for a row that an edit has just taken away.
    const TableDefinition* tableAt(int row) const;
    /// -1 if there is no such table.
    int rowOf(const QString& table) const;

    /// Nothing while no table can be drawn. It stays put during a drag.
    const std::optional<SharedAxis>& axis() const { return m_axis; }
    /// Nothing if the row has a caption instead.
    std::optional<TimelineStrip> stripAt(int row, int mostBars) const;
    /// What the row's table misses with the saved Prune Days, if that is another number.
    std::optional<qint64> savedMissedAt(int row) const;

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    /// The order, the axis and the cells are up to date.
    void arranged();

private:
    void fill();
    void arrange();
    void putProblemsFirst();
    Cells makeRow(int row) const;
    QString tipAt(int row, Column column) const;

    Workspace& m_workspace;
    QStringList m_names;      ///< Of the project's tables, in its order.
    std::vector<int> m_order; ///< For each row, its table's place among those.
    std::optional<SharedAxis> m_axis;
    QTimer m_pause; ///< Previews arrive faster than they can be arranged.
};

/// "5 days (Prune Days)".
QString overlapText(const TableDefinition& table, const Preferences& preferences);

/// How a list shows a table's status.
struct StatusMark {
    static StatusMark of(const TableStatus& status);

    QString symbol;
    QString text; ///< The verdict and, for a verified table, how long ago that was.
    Health tone = Health::Pending;
};

} // namespace dd
