#include "ui/shell/PromotionDialog.h"

#include "models/admin/Promotion.h"
#include "models/core/Result.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/CellGrid.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Prompts.h"

#include <QCheckBox>
#include <QFileInfo>
#include <set>

namespace dd {
namespace {

/// The differences, each with a tick that takes it.
class DifferenceList final : public CellModel
{
public:
    using CellModel::CellModel;

    bool isChosen(const Promotion::Difference& difference) const
    {
        return !m_declined.contains({difference.subject, difference.address()});
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role != Qt::CheckStateRole || !hasTick(index))
            return CellModel::data(index, role);
        return isChosen(differences.at(index.row())) ? Qt::Checked : Qt::Unchecked;
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return CellModel::flags(index).setFlag(Qt::ItemIsUserCheckable, hasTick(index));
    }

    bool setData(const QModelIndex& changed, const QVariant& value, int) override
    {
        const Promotion::Difference& difference = differences.at(changed.row());
        if (value.toInt() == Qt::Checked)
            m_declined.erase({difference.subject, difference.address()});
        else
            m_declined.insert({difference.subject, difference.address()});
        emit dataChanged(index(0, 0), index(rowCount() - 1, 0), {Qt::CheckStateRole});
        return true;
    }

    std::vector<Promotion::Difference> differences;

private:
    bool hasTick(const QModelIndex& index) const
    {
        return index.column() == 0 && index.row() < std::ssize(differences)
               && differences[index.row()].change != Promotion::Change::Keep;
    }

    std::set<std::pair<Promotion::Subject, QString>> m_declined;
};

std::vector<CellModel::Cells> differenceRows(const Promotion& promotion)
{
    std::vector<CellModel::Cells> rows;
    for (const Promotion::Difference& difference : promotion.differences) {
        auto& cells = rows.emplace_back();
        for (const QString& text : difference.cells())
            cells.push_back(Cell::label(text));
        cells.front().tone =
            std::array{Health::Good, Health::Warning, Health::Bad, Health::Pending}.at(std::size_t(difference.change));
        cells.back().tone = Health::Warning;
    }
    return rows;
}

} // namespace

PromotionDialog::PromotionDialog(Workspace& workspace, const QString& otherFile, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Copy from %1").arg(QFileInfo(otherFile).fileName()));
    resizeWithinScreen(this, {1000, 500});
    auto* list = new DifferenceList(this);
    auto* grid = new CellGrid("differences", tr("The differences"), list);
    auto* removes = new QCheckBox(tr("Also remove the tables and plans that the other project lacks"));
    removes->setObjectName("promotionRemoves");
    auto* problem = new Banner("promotionProblem");
    const auto result = std::make_shared<Project>();
    QPushButton* apply = button(tr("Copy into this project"), "promote", this, [this, &workspace, result, problem] {
        const auto error =
            workspace.edit(tr("copying from another project"), [&](Project& project) { project = *result; });
        if (error)
            problem->sayError(error);
        else
            accept();
    });

    const auto compare = [=, &workspace] {
        Promotion promotion{workspace.project()};
        const auto error = errorOf([&] {
            promotion = Promotion::of(ProjectFile(otherFile).load(), workspace.project(), removes->isChecked(),
                                      [list](const Promotion::Difference& each) { return list->isChosen(each); });
            promotion.result.validate();
        });
        grid->setEmptyText(error ? QString() : tr("There is nothing to copy."));
        problem->sayError(error);
        apply->setEnabled(!error && promotion.result != workspace.project());
        *result = promotion.result;
        return promotion;
    };
    const auto fill = [=, this] {
        const Promotion promotion = compare();
        list->differences = promotion.differences;
        grid->setRows(Promotion::Difference::headers(), differenceRows(promotion));
        grid->fitColumns();
        grid->setColumnWidth(0, grid->columnWidth(0) + 2 * fontMetrics().height()); // For the check box.
    };
    connect(removes, &QCheckBox::toggled, this, fill);
    connect(list, &CellModel::dataChanged, this, compare);
    fill();

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(hintLabel(tr("The ticked changes are copied. This project keeps its connections, run settings "
                                   "and alerts, and each table keeps its suffix.")));
    layout->addWidget(grid, 1);
    layout->addWidget(problem);
    layout->addLayout(rowOf({removes, nullptr, button(tr("Cancel"), "close", this, &QDialog::reject), apply}));
}

} // namespace dd
