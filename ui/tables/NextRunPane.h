#pragma once

#include "models/viewmodels/PreviewModel.h"
#include "models/viewmodels/Workspace.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QToolButton;

namespace dd {

class Banner;
class Grid;
class RowInspector;
class StatePane;
class SummaryLine;
class Timeline;
class VerdictChips;

/// The Next run subtab: which rows the next run catches, as a sentence, a timeline and a grid.
class NextRunPane : public QWidget
{
    Q_OBJECT
public:
    explicit NextRunPane(Workspace& workspace);

protected:
    void showEvent(QShowEvent*) override { followPreview(); }

private:
    QLayout* makeHeadline(QWidget* whatIfs);
    QWidget* makeRows();
    void offerSteps(const Preview& preview, const Window& window);
    void putKeyFirst(const Preview& preview);
    void followPreview();
    void showAbsence();
    void followRows();
    void inspectRow(const QModelIndex& index);
    void applyQuery();
    void chooseSpan(std::optional<std::pair<Position, Position>> span);
    void offerBackfill();
    void exportRows();
    void exportImage(const QString& ending);

    Workspace& m_workspace;
    PreviewSession& m_session;
    PreviewModel m_rows;
    Job m_export;
    std::optional<std::pair<Position, Position>> m_span;
    SummaryLine* m_summary;

    QPushButton* m_recommended = nullptr;
    QPushButton* m_loadMissed = nullptr;
    QToolButton* m_exports = nullptr;
    Banner* m_warnings;
    Timeline* m_timeline;
    QWidget* m_commits;
    QToolButton* m_showCommits;
    VerdictChips* m_chips;
    QPushButton* m_clearSpan;
    QPushButton* m_backfill;
    QComboBox* m_column;
    QLineEdit* m_find;
    Grid* m_grid;
    RowInspector* m_inspector;
    std::pair<std::weak_ptr<const Preview>, RowSelection::value_type> m_inspected;
    StatePane* m_state;
};

} // namespace dd
