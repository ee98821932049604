#include "ui/tables/WindowPane.h"

#include "models/core/Result.h"
#include "models/preview/PreviewExport.h"
#include "ui/audit/RowInspector.h"
#include "ui/tables/CommitsPane.h"
#include "ui/tables/ProductionNotice.h"
#include "ui/tables/SourcePrompt.h"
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
#include <QMenu>

namespace dd {

WindowPane::WindowPane(Workspace& workspace)
    : m_workspace(workspace), m_session(workspace.preview()), m_summary(new SummaryLine("summary")),
      m_warnings(new Banner("previewWarnings")), m_timeline(new Timeline("timeline")),
      m_commits(new CommitsPane(workspace)), m_showCommits(quietButton(tr("Commit times"), "showCommits")),
      m_chips(new VerdictChips), m_clearSpan(button({}, "clearSpan", this, [this] { chooseSpan({}); })),
      m_column(new QComboBox), m_find(filterEdit("findRows", tr("Find a value"))),
      m_grid(new Grid("previewGrid", tr("The rows of the window"))),
      m_inspector(new RowInspector(workspace, "inspector"))
{
    auto* above = new QWidget;
    auto* aboveLayout = new QVBoxLayout(above);
    aboveLayout->setContentsMargins(6, 2, 6, 0);
    aboveLayout->setSpacing(4);

    aboveLayout->addWidget(m_warnings);
    aboveLayout->addWidget(m_timeline, 1);
    aboveLayout->addWidget(m_commits, 1);
    m_timeline->setMinimumHeight(9 * fontMetrics().height());
    m_showCommits->setCheckable(true);
    m_showCommits->setToolTip(tr("Draw rows from their stamps to their true commits."));
    m_state = new StatePane(m_inspector->beside(split(Qt::Vertical, above, makeRows(), 43)));

    QToolButton* exports = menuButton(tr("Export"), "exports");
    QMenu* menu = exports->menu();
    menu->addAction(tr("The listed &rows, as CSV…"), this, &WindowPane::exportRows)->setObjectName("exportRows");
    menu->addAction(tr("The timeline, as &PNG…"), this, [this] { exportImage("png"); })->setObjectName("exportPng");
    menu->addAction(tr("The timeline, as PD&F…"), this, [this] { exportImage("pdf"); })->setObjectName("exportPdf");

    QToolButton* fit = quietButton(tr("Fit"), "fit");
    fit->setToolTip(tr("Show the whole window again. The wheel zooms, and dragging pans."));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    m_summary->offerLinks();
    layout->addWidget(new WhatIfBar(workspace, {m_showCommits, fit, exports}, m_summary));
    layout->addWidget(m_state, 1);

    connect(&m_session, &PreviewSession::changed, this, [this, fit, exports] {
        fit->setEnabled(m_session.preview() != nullptr);
        exports->setEnabled(m_session.preview() && m_session.preview()->judged);
        followPreview();
    });
    connect(&workspace, &Workspace::currentTableChanged, this, [this] {
        m_inspector->dismiss();
        m_find->clear();
        m_grid->sortByColumn(-1, Qt::AscendingOrder);
        chooseSpan({});
    });
    connect(fit, &QToolButton::clicked, m_timeline, &Timeline::fit);
    connect(m_showCommits, &QToolButton::clicked, this, &WindowPane::followPreview);
    connect(m_summary, &SummaryLine::limitChosen, this,
            [this](Limit lower) { m_session.tryLimits(lower, m_session.whatIf().upper); });
    connect(m_timeline, &Timeline::runChosen, this,
            [this](qint64 run) { emit m_workspace.pastRunWanted(run, m_session.table()->checkpointKey()); });
    connect(m_timeline, &Timeline::limitsMoved, &m_session, &PreviewSession::tryLimits);
    connect(m_timeline, &Timeline::spanChosen, this, &WindowPane::chooseSpan);
    const auto announce = [this](const Error& error) { emit m_workspace.announced(Health::Bad, error.text()); };
    connect(&m_export, &Job::failed, this, announce);
    connect(&m_rows, &PreviewModel::failed, this, announce);
    followPreview();
}

QWidget* WindowPane::makeRows()
{
    int longestVerdict = 0;
    for (const Verdict verdict : reportedVerdicts)
        longestVerdict = std::max(longestVerdict, int(verdictLabel(verdict).size()));
    m_grid->setLeastWidth(PreviewModel::VerdictColumn, longestVerdict + 3);
    m_grid->setModel(&m_rows);
    m_column->setObjectName("findColumn");
    m_column->setAccessibleName(tr("The column to search"));
    m_column->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_column->setMinimumContentsLength(9);
    m_clearSpan->setToolTip(tr("Only this bar's rows are listed. Click to list all again."));
    auto* rows = new QWidget;
    auto* layout = new QVBoxLayout(rows);
    layout->setContentsMargins(2, 4, 2, 0);
    layout->setSpacing(2);
    QHBoxLayout* filters = rowOf({m_chips, m_clearSpan, m_find, m_column});
    filters->setContentsMargins(6, 0, 6, 0);
    filters->setStretch(0, 1);
    layout->addLayout(filters);
    layout->addWidget(m_grid, 1);
    m_clearSpan->hide();
    m_column->hide();
    m_grid->setMinimumHeight(4 * fontMetrics().height());

    connect(m_chips, &VerdictChips::choiceChanged, this, &WindowPane::applyQuery);
    connect(m_find, &QLineEdit::textChanged, this, &WindowPane::applyQuery);
    connect(m_column, &QComboBox::currentIndexChanged, this, &WindowPane::applyQuery);
    connect(&m_rows, &PreviewModel::modelReset, this, &WindowPane::followRows);
    connect(m_grid->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &WindowPane::inspectRow);
    connect(m_grid, &Grid::clicked, this, &WindowPane::inspectRow);
    return rows;
}

void WindowPane::inspectRow(const QModelIndex& index)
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

void WindowPane::followPreview()
{
    const PreviewPtr preview = m_session.preview();
    const Window window = preview ? m_session.window() : Window();
    const bool hasAxis = preview && window.inputs.scale.kind != DeltaKind::None;
    const bool hasCommitTimes = preview && preview->hasCommitTimes;
    const bool showsCommits = hasCommitTimes && m_showCommits->isChecked();
    m_showCommits->setVisible(hasCommitTimes);
    m_commits->setVisible(showsCommits);
    m_timeline->setVisible(hasAxis && !showsCommits);
    m_timeline->parentWidget()->setSizePolicy(QSizePolicy::Preferred,
                                              hasAxis ? QSizePolicy::Preferred : QSizePolicy::Fixed);
    const auto saved =
        preview && m_session.whatIf().isWhatIf() ? std::optional(m_session.configuredWindow()) : std::nullopt;
    m_timeline->showWindow(hasAxis ? preview : nullptr, window, Timeline::Purpose::WhatIf, saved);
    m_summary->setVisible(preview != nullptr);
    m_rows.setPreview(preview, window);
    if (!preview) {
        showAbsence();
        return;
    }
    m_state->showContent();
    m_summary->summarise(*preview, window, saved);
    m_chips->setCounts(preview->judged ? std::optional(preview->counts(window)) : std::nullopt);
    m_warnings->say(Health::Warning, preview->warnings.join(' '));
    m_grid->setEmptyText(!preview->judged           ? tr("Comparing the rows with the warehouse…")
                         : preview->entries.empty() ? tr("The source has no rows here.")
                                                    : tr("No row matches. Release a verdict, or clear the search."));
}

void WindowPane::showAbsence()
{
    if (showProductionNotice(*m_state, m_workspace))
        return;
    const auto& error = m_session.error();
    if (error && error->sign == Error::Sign::UnacceptedSource && !m_workspace.isReadOnly())
        m_state->showEmpty(tr("Source has changed"), error->cause.text(), tr("Accept the source…"),
                           [this] { offerToAcceptSource(this, m_workspace, *m_workspace.currentTable()); });
    else if (error)
        m_state->showFailure(error->text(), [this] { m_session.reload(); });

    else if (!m_session.table())
        m_state->showEmpty(tr("No table is selected"), tr("Select one above to see which rows its next run catches."));
    else
        m_state->showLoading(m_session.isSuspended() ? tr("The preview follows when the run has ended.")
                                                     : tr("Reading %1…").arg(m_session.table()->name));
}

void WindowPane::followRows()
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
    const QStringList names = QStringList(tr("Any column")) + namesOf(m_rows.listing().preview->columns);
    if (names != m_column->property("names").toStringList()) {
        m_column->setProperty("names", names);
        m_column->clear();
        m_column->addItems(names);
    }
}

void WindowPane::applyQuery()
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

void WindowPane::chooseSpan(std::optional<std::pair<Position, Position>> span)
{
    m_span = span;
    m_timeline->setSpan(span);
    m_clearSpan->setVisible(span.has_value());
    if (span && m_session.preview())
        m_clearSpan->setText(m_session.window().inputs.scale.label(span->first) + " ×");
    applyQuery();
}

void WindowPane::exportRows()
{
    const PreviewModel::Listing listing = m_rows.listing();
    if (!listing.preview)
        return;
    chooseFileToSave(
        this, tr("Export the listed rows"), listing.preview->table.name + ".csv", [this, listing](const QString& path) {
            m_export.start(
                [path, listing](const Job::Link& link) {
                    exportPreview(path, *listing.preview, listing.window, *listing.rows, link.cancellation);
                },
                [this, path, rows = std::ssize(*listing.rows)] {
                    emit m_workspace.announced(Health::Good, tr("Exported %1 to %2.").arg(rowsText(rows), path));
                });
        });
}

void WindowPane::exportImage(const QString& ending)
{
    if (m_commits->isVisible())
        m_showCommits->click();
    if (m_timeline->isHidden()) {
        emit m_workspace.announced(Health::Warning, tr("This table has no delta column, and so no timeline."));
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
