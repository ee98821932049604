#pragma once

#include "models/viewmodels/CellModel.h"
#include "models/viewmodels/Workspace.h"

namespace dd {

/// The project's tables, in its order, each with its next run and its last ones. The suffix and the overlap can be
/// edited.
class TableListModel : public CellModel
{
public:
    enum Column { Name, Target, Suffix, Overlap, Picture, Loads, Late, Missed, LastRuns, State };
    static constexpr std::size_t runsShown = 10;

    TableListModel(Workspace& workspace, QObject* parent);

    /// Null until the table has been previewed.
    const PreviewSummary* previewSummaryAt(int row) const;
    /// Newest first.
    std::vector<RunMark> runsAt(int row) const;

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void fill();
    Cells makeRow(int row) const;
    QString tipAt(int row, Column column) const;

    Workspace& m_workspace;
};

/// "5 days (Prune Days)".
QString overlapText(const TableDefinition& table, const Preferences& preferences);

} // namespace dd
