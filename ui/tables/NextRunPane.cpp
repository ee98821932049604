#include "ui/tables/NextRunPane.h"

#include "models/core/Result.h"
#include "models/preview/PreviewExport.h"
#include "ui/audit/RowInspector.h"
#include "ui/tables/BackfillDialog.h"
#include "ui/tables/CommitsPane.h"
#include "ui/tables/ProductionNotice.h"
#include "ui/tables/StepButtons.h"
#include "ui/tables/WhatIfBar.h"
#include "ui/timeline/SummaryLine.h"
#include "ui/timeline/Timeline.h"
#include "ui/timeline/TimelinePicture.h"
#include "ui/timeline/VerdictChips.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Grid.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/StatePane.h"

#include <QComboBox>
#include <QHeaderView>
#include <QMenu>

namespace dd {

NextRunPane::NextRunPane(Workspace& workspace)
    : m_workspace(workspace), m_session(workspace.preview()), m_summary(new SummaryLine("summary")),
      m_warnings(new Banner("previewWarnings")), m_timeline(new Timeline("timeline")),
      m_commits(new CommitsPane(workspace)), m_showCommits(quietButton(tr("Commit times"), "showCommits")),
      m_chips(new VerdictChips), m_clearSpan(button({}, "clearSpan", this, [this] { chooseSpan({}); })),
      m_backfill(button(tr("Backfill…"), "backfillSpan", this, &NextRunPane::offerBackfill)), m_column(new QComboBox),
      m_find(filterEdit("findRows", tr("Find a value"))), m_grid(new Grid("previewGrid", tr("The rows of the window"))),
      m_inspector(new RowInspector(workspace, "inspector"))
{
    auto* above = new QWidget;
    auto* aboveLayout = new QVBoxLayout(above);
    aboveLayout->setContentsMargins(10, 0, 10, 0);
    aboveLayout->setSpacing(4);
    aboveLayout->addWidget(m_warnings);
    aboveLayout->addWidget(m_timeline, 1);
    aboveLayout->addWidget(m_commits, 1);
    m_timeline->setMinimumHeight(9 * fontMetrics().height());
    m_showCommits->setCheckable(true);
    m_showCommits->setToolTip(tr("Draw each row from its timestamp to its true commit time."));
    m_state = new StatePane(split(Qt::Vertical, above, makeRows(), 48));

    auto* whatIfs = new WhatIfBar(workspace);
    auto* content = new QWidget;
    auto* stack = new QVBoxLayout(content);
    stack->setContentsMargins({});
    stack->setSpacing(0);
    stack->addLayout(makeHeadline(whatIfs));
    stack->addWidget(whatIfs);
    stack->addWidget(m_state, 1);
    setLayout(rowOf({m_inspector->beside(content)}));
    layout()->setContentsMargins({});

    connect(&m_session, &PreviewSession::changed, this, &NextRunPane::followPreview);
    connect(&workspace, &Workspace::statusChanged, this, &NextRunPane::followPreview);
    connect(&workspace, &Workspace::currentTableChanged, this, [this] {
        m_inspector->dismiss();
        m_find->clear();
        m_grid->sortByColumn(-1, Qt::AscendingOrder);
        chooseSpan({});
    });

    connect(m_showCommits, &QToolButton::clicked, this, &NextRunPane::followPreview);
    connect(m_timeline, &Timeline::limitsSettled, &workspace, &Workspace::applyWhatIf);
    connect(m_timeline, &Timeline::missedWanted, this, [this] { m_chips->chooseOnly(Verdict::Missed); });
    connect(m_timeline, &Timeline::runChosen, this,
            [this](qint64 run) { emit m_workspace.pastRunWanted(run, m_session.table()->checkpointKey()); });
    connect(m_timeline, &Timeline::limitsMoved, &m_session, &PreviewSession::tryLimits);
    connect(m_timeline, &Timeline::spanChosen, this, &NextRunPane::chooseSpan);
    const auto announce = [this](const Error& error) { emit m_workspace.announced(Health::Bad, error.text()); };
    connect(&m_export, &Job::failed, this, announce);
    connect(&m_rows, &PreviewModel::failed, this, announce);
    followPreview();
}

QLayout* NextRunPane::makeHeadline(QWidget* whatIfs)
{
    m_recommended = primary(button({}, "tryRecommended", this, [this] {
        m_session.tryLimits(m_session.preview()->recommendedOverlap, m_session.whatIf().upper);
        m_workspace.applyWhatIf();
    }));
    m_recommended->setToolTip(tr("It covers the latest row on record with a margin. Nothing changes until you save."));
    m_loadMissed = button({}, "loadMissed", this,
                          [this] { takeStep(this, m_workspace, m_session.whatIf().table, NextStep::LoadMissed); });

    m_exports = menuButton(tr("Export"), "exports");
    QMenu* menu = m_exports->menu();
    menu->addAction(tr("The listed &rows, as CSV…"), this, &NextRunPane::exportRows)->setObjectName("exportRows");
    menu->addAction(tr("The timeline, as &PNG…"), this, [this] { exportImage("png"); })->setObjectName("exportPng");
    menu->addAction(tr("The timeline, as PD&F…"), this, [this] { exportImage("pdf"); })->setObjectName("exportPdf");

    QToolButton* view = menuButton(tr("View"), "timelineView");
    view->menu()->addAction(tr("&Fit the window"), m_timeline, &Timeline::fit)->setObjectName("fit");
    view->menu()->addAction(tr("&Backfill a range…"), this, &NextRunPane::offerBackfill)->setObjectName("backfill");
    QAction* asks = view->menu()->addAction(tr("&Type a what-if"));
    asks->setObjectName("showWhatIfs");
    asks->setCheckable(true);
    whatIfs->hide();
    connect(asks, &QAction::toggled, whatIfs, [this, whatIfs](bool isShown) {
        whatIfs->setVisible(isShown);
        if (!isShown)
            m_session.tryMoments({}, {});
    });

    m_summary->addTools({m_recommended, m_loadMissed, m_showCommits, view, m_exports});
    QHBoxLayout* row = rowOf({m_summary});
    row->setContentsMargins(18, 10, 10, 6);
    return row;
}

void NextRunPane::offerSteps(const Preview& preview, const Window& window)
{
    const bool isSettled = preview.judged && !m_session.whatIf().isOfAnotherMoment();
    const std::optional<Limit> recommended = preview.recommendedOverlap;
    m_recommended->setVisible(isSettled && recommended > window.inputs.lower);
    m_recommended->setText(tr("Try %1").arg(recommended.value_or(Limit()).label(preview.table.deltaKind)));
    const qint64 missed = isSettled ? preview.counts(window)[Verdict::Missed] : 0;
    m_loadMissed->setVisible(missed > 0 && m_workspace.canWrite());
    m_loadMissed->setText(counted(missed, "Load %1 row now…", "Load %1 rows now…"));
}

/// The key, the timestamp and the reason come first, so that they are in view however wide the table is.
void NextRunPane::putKeyFirst(const Preview& preview)
{
    QList<int> order{PreviewModel::VerdictColumn};
    const QStringList names = namesOf(preview.columns);
    for (const QString& name : preview.table.key + preview.table.deltaColumns.mid(0, 1)) {
        if (const int column = PreviewModel::FirstSourceColumn + int(names.indexOf(name));
            names.contains(name) && !order.contains(column))
            order << column;
    }
    order << m_rows.columnCount() - 1;
    for (int column = 0; column < m_rows.columnCount(); ++column) {
        if (!order.contains(column))
            order << column;
    }
    QHeaderView* header = m_grid->horizontalHeader();
    if (header->visualIndex(m_rows.columnCount() - 1) == order.indexOf(m_rows.columnCount() - 1))
        return;
    for (int place = 0; place < order.size(); ++place)
        header->moveSection(header->visualIndex(order[place]), place);
    m_grid->fitColumns();
}

QWidget* NextRunPane::makeRows()
{
    int widestVerdict = 0; // The first rows may not have it.
    for (const Verdict verdict : reportedVerdicts)
        widestVerdict = std::max(widestVerdict,
                                 fontMetrics().horizontalAdvance(verdictSymbol(verdict) + ' ' + verdictLabel(verdict)));
    m_grid->setLeastWidth(PreviewModel::VerdictColumn, widestVerdict / fontMetrics().averageCharWidth() + 1);
    m_grid->setModel(&m_rows);
    m_column->setObjectName("findColumn");
    m_column->setAccessibleName(tr("The column to search"));
    m_column->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_column->setMinimumContentsLength(9);
    m_clearSpan->setToolTip(tr("Only the rows of the selected range are listed. Click to list all again."));
    auto* rows = new QWidget;
    auto* layout = new QVBoxLayout(rows);
    layout->setContentsMargins(12, 8, 12, 0);
    layout->setSpacing(4);
    QHBoxLayout* filters = rowOf({m_chips, m_clearSpan, m_backfill, m_find, m_column});
    filters->setContentsMargins(6, 0, 6, 0);
    filters->setStretch(0, 1);
    layout->addLayout(filters);
    layout->addWidget(m_grid, 1);
    m_clearSpan->hide();
    m_backfill->hide();
    m_backfill->setToolTip(
        tr("Compare the rows of the selected range with the warehouse, and load those that differ."));
    m_column->hide();
    m_grid->setMinimumHeight(4 * fontMetrics().height());

    connect(m_chips, &VerdictChips::choiceChanged, this, &NextRunPane::applyQuery);
    connect(m_find, &QLineEdit::textChanged, this, &NextRunPane::applyQuery);
    connect(m_column, &QComboBox::currentIndexChanged, this, &NextRunPane::applyQuery);
    connect(&m_rows, &PreviewModel::modelReset, this, &NextRunPane::followRows);
    connect(m_grid->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &NextRunPane::inspectRow);
    connect(m_grid, &Grid::clicked, this, &NextRunPane::inspectRow);
    return rows;
}

void NextRunPane::inspectRow(const QModelIndex& index)
{
    const PreviewRow* row = index.isValid() ? m_rows.valuesOf(index.row()) : nullptr;
    if (!row)
        return;
    const PreviewEntry& entry = m_rows.entry(index.row());
    const auto& [preview, window, listed] = m_rows.listing();
    const QStringList loaded = namesOf(preview->columns).first(qsizetype(preview->loadedColumns));
    Row key;
    for (const std::size_t keyIndex : preview->keyIndexes)
        key.push_back(row->values[keyIndex]);
    m_inspected = {preview, listed->at(index.row())};
    m_timeline->mark(entry.facts.dated ? std::optional(entry.position) : std::nullopt);
    m_inspector->inspect({preview->table.name,
                          termsFor(namingColumns(preview->table, loaded), key.empty() ? row->values : key),
                          verdictOf(entry.facts, entry.position, window), reasonFor(*preview, window, entry, *row)});
}

void NextRunPane::followPreview()
{
    const PreviewPtr preview = isVisible() ? m_session.preview() : nullptr;
    m_exports->setEnabled(preview && preview->judged);
    const Window window = preview ? m_session.window() : Window();
    const bool hasAxis = preview && window.inputs.scale.kind != DeltaKind::None;
    const bool hasCommitTimes = preview && preview->hasCommitTimes;
    const bool showsCommits = hasCommitTimes && m_showCommits->isChecked();
    m_showCommits->setVisible(hasCommitTimes);
    m_commits->setVisible(showsCommits);
    m_timeline->setVisible(hasAxis && !showsCommits);
    m_timeline->parentWidget()->setSizePolicy(QSizePolicy::Preferred,
                                              hasAxis || showsCommits ? QSizePolicy::Preferred : QSizePolicy::Fixed);
    const auto saved = preview ? m_session.savedWindow() : std::nullopt;
    m_timeline->showWindow(hasAxis ? preview : nullptr, window, Timeline::Purpose::WhatIf, saved);
    m_rows.setPreview(preview, window);
    if (!preview) {
        m_summary->say({});
        m_recommended->hide();
        m_loadMissed->hide();
        showAbsence();
        return;
    }
    m_state->showContent();
    const TableStatus* status = m_workspace.currentStatus();
    const bool isBlocked = status && !status->canRun; // The strip above the subtabs says why.
    if (isBlocked)
        m_summary->say({{tr("This table does not run as it is.")},
                        {.text = ' ' + tr("Below is what it would load if it did."), .isAside = true}});
    else
        m_summary->summarise(*preview, window, saved);
    offerSteps(*preview, window);
    m_chips->setCounts(preview->judged ? std::optional(preview->counts(window)) : std::nullopt);
    m_warnings->say(Health::Warning, isBlocked ? QString() : preview->warnings.join(' '));
    const QString noRows =
        window.inputs.followsLog ? tr("The log names no changed row.") : tr("The source has no rows here.");
    m_grid->setEmptyText(!preview->judged ? tr("Comparing the rows with the warehouse…")
                         : preview->entries.empty()
                             ? noRows
                             : tr("No row matches. Turn off a filter above the list, or clear the search."));
}

void NextRunPane::showAbsence()
{
    if (showProductionNotice(*m_state, m_workspace))
        return;
    const auto& error = m_session.error();
    if (const TableStatus* status = m_workspace.currentStatus(); error && status && !status->canRun)
        m_state->showEmpty(tr("This table does not run as it is."),
                           tr("Its preview follows once the problem above is solved."));
    else if (error)
        m_state->showFailure(error->text(), [this] { m_session.reload(); });

    else if (m_session.table())
        m_state->showLoading(m_session.isSuspended() ? tr("The preview follows when the run has ended.")
                                                     : tr("Reading %1…").arg(m_session.table()->name));
}

void NextRunPane::followRows()
{
    m_timeline->mark(std::nullopt);
    // The inspector stays on its row through another filter or a what-if.
    const RowSelection& listed = *m_rows.listing().rows;
    const bool isSamePreview = m_rows.listing().preview && m_inspected.first.lock() == m_rows.listing().preview;
    const auto inspected =
        isSamePreview && !m_inspector->isHidden() ? std::ranges::find(listed, m_inspected.second) : listed.end();
    if (inspected == listed.end())
        m_inspector->dismiss();
    else
        m_grid->setCurrentIndex(m_rows.index(int(inspected - listed.begin()), 0));
    if (!m_rows.listing().preview)
        return;
    putKeyFirst(*m_rows.listing().preview);
    const QStringList names = QStringList(tr("Any column")) + namesOf(m_rows.listing().preview->columns);
    if (names != m_column->property("names").toStringList()) {
        m_column->setProperty("names", names);
        m_column->clear();
        m_column->addItems(names);
    }
}

void NextRunPane::applyQuery()
{
    RowQuery query = m_rows.query();
    query.verdicts = m_chips->chosen();
    // A bar also counts the loaded rows before the window, so its list has to.
    query.verdicts[Verdict::Outside] = m_span && query.verdicts == RowQuery::allReported().verdicts;
    query.span = m_span;
    query.text = m_find->text().trimmed();
    m_column->setVisible(!query.text.isEmpty());
    query.textColumn =
        m_column->currentIndex() > 0 ? std::optional<std::size_t>(m_column->currentIndex() - 1) : std::nullopt;
    m_rows.setQuery(query);
}

void NextRunPane::chooseSpan(std::optional<std::pair<Position, Position>> span)
{
    m_span = span;
    m_timeline->setSpan(span);
    m_clearSpan->setVisible(span.has_value());
    m_backfill->setVisible(span && !m_workspace.isReadOnly());
    if (span && m_session.preview())
        m_clearSpan->setText(m_session.window().inputs.scale.label(span->first) + " ×");
    applyQuery();
}

void NextRunPane::offerBackfill()
{
    const PreviewPtr preview = m_session.preview();
    if (preview && preview->table.deltaKind != DeltaKind::None)
        openOnce(new BackfillDialog(m_workspace, preview->table.name,
                                    {preview->table.deltaKind, m_session.window().inputs.scale.zone}, m_span, this));
    else
        emit m_workspace.announced(Health::Warning,
                                   tr("A backfill needs a table with a change column, and its preview."));
}

void NextRunPane::exportRows()
{
    const PreviewModel::Listing listing = m_rows.listing();
    if (!listing.preview)
        return;
    chooseFileToSave(
        this, tr("Export the listed rows"), listing.preview->table.name + ".csv", [this, listing](const QString& path) {
            m_export.start(
                [path, listing, project = m_workspace.project()](const Job::Link& link) {
                    exportPreview(path, project, *listing.preview, listing.window, *listing.rows, link.cancellation);
                },
                [this, path, rows = std::ssize(*listing.rows)] {
                    emit m_workspace.announced(Health::Good, tr("Exported %1 to %2.").arg(rowsText(rows), path));
                });
        });
}

void NextRunPane::exportImage(const QString& ending)
{
    if (m_commits->isVisible())
        m_showCommits->click();
    if (m_timeline->isHidden()) {
        emit m_workspace.announced(Health::Warning, tr("This table has no change column, so it has no timeline."));
        return;
    }
    chooseFileToSave(
        this, tr("Export the timeline"), m_session.whatIf().table + '.' + ending, [this](const QString& path) {
            const auto error = errorOf([&] {
                if (!m_timeline->scene().preview)
                    throw Error::failed(tr("The preview is being read again. Export it when it is back."));
                savePicture(*m_timeline, path);
            });
            emit m_workspace.announced(error ? Health::Bad : Health::Good,
                                       error ? error->text() : tr("Exported the timeline to %1.").arg(path));
        });
}

} // namespace dd
