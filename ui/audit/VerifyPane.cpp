#include "ui/audit/VerifyPane.h"

#include "models/verify/FindingsList.h"
#include "ui/audit/RepairPrompt.h"
#include "ui/audit/RowInspector.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/CellGrid.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/StatePane.h"

#include <QDeadlineTimer>
#include <QLabel>
#include <QVBoxLayout>

namespace dd {
namespace {

CellModel::Cells findingCells(const WrongRow& row)
{
    const QString status = row.isOpen           ? tr("Not repaired")
                           : row.repairedBy > 0 ? tr("✓ Repaired by run %1").arg(row.repairedBy)
                                                : tr("✓ Right again");
    return {Cell::label(flawLabel(row.flaw), row.isOpen ? std::optional(Health::Bad) : std::nullopt),
            Cell::label(row.key.join(", ")),
            Cell::label(row.delta.value_or(QString())),
            Cell::label(causeText(row.cause)),
            Cell::label(row.columns.join(", ")),
            Cell::label(row.found.toLocalTime().toString("yyyy-MM-dd HH:mm")),
            Cell::label(status, row.isOpen ? Health::Bad : Health::Good)};
}

Health healthOf(const Verification& verification)
{
    if (verification.view == Verification::View::Narrowed)
        return Health::Warning;
    if (verification.counts.open() > 0)
        return Health::Bad;
    if (verification.hidesRows())
        return Health::Warning;
    return verification.isProof() ? Health::Good : Health::Pending;
}

QStringList notesOf(const Verification& verification)
{
    QStringList notes = verification.notes;
    if (verification.counts.wrong() > Verification::mostRows)
        notes << tr("The first %1 are listed. A repair fixes all of them.").arg(number(Verification::mostRows));
    return notes;
}

bool canBeRepaired(const Verification& verification)
{
    return healthOf(verification) == Health::Bad;
}

} // namespace

VerifyPane::VerifyPane(Workspace& workspace, Scope scope) : m_workspace(workspace), m_scope(scope)
{
    const bool isOfOne = scope == Scope::CurrentTable;
    const auto named = [isOfOne](const QString& name) { return isOfOne ? name : name + "OfAll"; };
    m_summary = new Banner(named("verifySummary"));
    m_notes = hintLabel({}, named("verifyNotes"));
    m_grid = new CellGrid(named("findings"), tr("The rows that Verify found wrong"));
    m_verify = button(isOfOne ? tr("Verify now") : tr("Verify them again"), named("verifyTable"), this,
                      [this, isOfOne] { verify(isOfOne ? QStringList(currentName()) : QStringList(m_together)); });
    m_stop = button(tr("Stop"), named("stopVerify"), this, &VerifyPane::stop);
    m_repair = primary(button(tr("Repair…"), named("repair"), this, &VerifyPane::confirmRepair));
    m_inspector = new RowInspector(workspace, named("findingInspector"));
    auto* content = new QWidget;
    auto* inner = new QVBoxLayout(content);
    inner->setContentsMargins({});
    inner->addWidget(m_summary);
    inner->addWidget(m_notes);
    inner->addWidget(m_grid, 1);
    m_state = new StatePane(m_inspector->beside(content));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(isOfOne ? 16 : 0, 10, isOfOne ? 12 : 0, 8);
    layout->addLayout(rowOf({m_verify, m_stop, m_repair, nullptr, m_grid->makeFilter(tr("Filter the rows")),
                             buttonFor(m_grid->exportAction())}));
    layout->addWidget(m_state, 1);

    connect(&workspace, &Workspace::currentTableChanged, this, [this] {
        m_recorded = {};
        m_inspector->dismiss();
        readRecord();
    });
    connect(&workspace, &Workspace::statusChanged, this, &VerifyPane::readRecord);
    connect(&workspace.previewSummaries(), &PreviewSummaries::changed, this, [this](const QString& table) {
        if (m_scope == Scope::CurrentTable && isVisible() && table == currentName())
            fill();
    });
    connect(&workspace, &Workspace::abilitiesChanged, this, [this] {
        if (m_workspace.isWriting()) {
            m_fresh.clear();
            m_failures.clear();
            m_reading.drop();
            m_queue.clear();
            m_verifying.drop();
        }
        if (m_scope == Scope::SeveralTables && isVisible() && m_fresh.isEmpty() && m_queue.isEmpty()
            && !m_workspace.isWriting())
            verify(QStringList(m_together)); // They have been repaired.
        fill();
    });
    connect(m_grid->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &VerifyPane::inspectRow);
    connect(m_grid, &CellGrid::clicked, this, &VerifyPane::inspectRow);
    connect(&m_reading, &Job::failed, this,
            [this](const Error& error) { m_state->showFailure(error.text(), [this] { readRecord(); }); });
    connect(&m_verifying, &Job::failed, this, [this](const Error& error) {
        m_failures[m_queue.takeFirst()] = error;
        if (error.kind == Error::Kind::Refused)
            m_queue.clear();
        verifyNext();
    });
}

QString VerifyPane::currentName() const
{
    return m_workspace.currentTable() ? m_workspace.currentTable()->name : QString();
}

void VerifyPane::verify(const QStringList& tables)
{
    m_inspector->dismiss();
    m_queue = m_together = tables;
    m_queue.removeIf([this](const QString& table) { return !m_workspace.project().find(table); });
    for (const QString& table : tables)
        m_fresh.remove(table);
    m_failures.clear();
    verifyNext();
}

void VerifyPane::verifyNext()
{
    m_rowsRead = 0;
    fill();
    if (m_queue.isEmpty()) {
        m_workspace.reload();
        m_workspace.noteVerified();
        return;
    }
    m_verifying.start(
        [this, project = m_workspace.project(), table = m_queue.first(),
         records = !m_workspace.isReadOnly()](const Job::Link& link) {
            QDeadlineTimer pause;
            const auto progress = [&](qint64 rows) {
                if (!pause.hasExpired())
                    return;
                pause.setRemainingTime(100);
                link.post([this, rows] {
                    m_rowsRead = rows;
                    fill();
                });
            };
            return verifyTable(project, table, {.records = records, .progress = progress}, link.cancellation);
        },
        [this](Verification result) {
            for (WrongRow& row : result.rows)
                row.found = result.time;
            m_fresh[m_queue.takeFirst()] = std::move(result);
            verifyNext();
        });
}

void VerifyPane::stop()
{
    m_queue.clear();
    m_verifying.drop();
    fill();
}

void VerifyPane::readRecord()
{
    if (m_scope == Scope::CurrentTable && isVisible() && !m_workspace.isWriting() && m_workspace.currentTable())
        m_reading.start([project = m_workspace.project(), table = currentName()](
                            const Job::Link& link) { return recordedFindings(project, table, link.cancellation); },
                        [this](TableFindings recorded) {
                            m_recorded = std::move(recorded);
                            fill();
                        });
    fill();
}

void VerifyPane::fill()
{
    m_verify->setEnabled(m_queue.isEmpty() && !m_workspace.isWriting());
    m_stop->setVisible(!m_queue.isEmpty());
    m_repair->setEnabled(false);

    m_grid->exportAction()->setEnabled(false);
    const bool isWaiting = m_scope == Scope::CurrentTable ? m_queue.contains(currentName()) : !m_queue.isEmpty();
    if (isWaiting)
        m_state->showLoading(tr("Verifying %1: %2 read…").arg(m_queue.first(), rowsText(m_rowsRead)));
    else if (m_scope == Scope::CurrentTable)
        showCurrent();
    else if (m_fresh.isEmpty() && m_failures.isEmpty())
        m_state->showEmpty({}, tr("The warehouse has been written to since these tables were verified."));
    else
        showTogether();
}

void VerifyPane::showCurrent()
{
    const QString table = currentName();
    const std::optional<Verification>& recorded = m_recorded.verification;
    const Evidence& evidence = m_recorded.evidence;
    const auto asOf = [](const Verification& verification) {
        return tr("As of %1.").arg(momentText(instantOf(verification.time)));
    };
    const auto fresh = m_fresh.constFind(table);
    const bool isUnrecorded =
        fresh != m_fresh.cend() && (!recorded || recorded->time.secsTo(fresh->time) > 0 || !fresh->notes.isEmpty());
    const bool verifyHasLastWord = recorded && evidence.prover == Evidence::Prover::Verify
                                   && evidence.wrongRows() == recorded->counts.open()
                                   && evidence.doubt == Evidence::Doubt::None;

    if (m_failures.contains(table)) {
        m_state->showFailure(m_failures[table].text(), [this, table] { verify({table}); });
    } else if (isUnrecorded) {
        showFindings({*fresh}, healthOf(*fresh), fresh->summary(), QStringList(asOf(*fresh)) + notesOf(*fresh));
    } else if (verifyHasLastWord) {
        Verification last = *recorded;
        std::tie(last.table, last.rows) = std::tie(table, m_recorded.rows);
        const Health health =
            healthOf(last) == Health::Good && !evidence.isFresh(systemTime()) ? Health::Pending : healthOf(last);
        showFindings({last}, health, last.summary(), QStringList(asOf(last)) + notesOf(last));
    } else if (recorded || !m_recorded.rows.empty() || evidence.provenAt || evidence.wrongRows() > 0) {
        const Verification swept{
            .table = table, .counts = {.different = evidence.wrongRows()}, .rows = m_recorded.rows};
        const Health proven = evidence.isFresh(systemTime()) ? Health::Good : Health::Pending;
        showFindings({swept}, evidence.wrongRows() > 0 ? Health::Bad : proven, evidence.text(systemTime()), {});
    } else if (m_reading.isBusy()) {
        m_state->showLoading(tr("Reading the record…"));
    } else {
        m_state->showEmpty(tr("%1 has not been verified").arg(table),
                           tr("Verify compares every row with the warehouse, however old it is, and explains each "
                              "difference. It changes no row."));
    }
}

void VerifyPane::showTogether()
{
    std::vector<Verification> results;
    QStringList notes;
    Health health = Health::Good;
    for (const QString& table : std::as_const(m_together)) {
        const Verification& result = results.emplace_back(m_fresh.value(table, {.table = table, .skipped = true}));
        health = std::max(health, m_failures.contains(table) ? Health::Bad : healthOf(result));
        if (m_failures.contains(table))
            notes << m_failures[table].text();
        for (const QString& note : notesOf(result))
            notes << table + ": " + note;
    }
    constexpr qsizetype mostNotes = 6;
    if (notes.size() > mostNotes)
        notes = notes.first(mostNotes) << "…";
    const QString summary = summaryOfAll(results);
    showFindings(std::move(results), health, summary, notes);
}

void VerifyPane::showFindings(std::vector<Verification> results, Health health, const QString& summary,
                              const QStringList& notes)
{
    m_shown = std::move(results);
    // An earlier comparison is no reason for green once a preview has seen rows that are missed.
    const PreviewSummary* preview =
        m_scope == Scope::CurrentTable ? m_workspace.previewSummaries().of(currentName()) : nullptr;
    if (health == Health::Good && preview && preview->missed.all > 0)
        m_summary->say(Health::Warning, summary + ' '
                                            + tr("Since then, the preview has seen %1 that the next run misses.")
                                                  .arg(rowsText(preview->missed.all)));
    else
        m_summary->say(health, summary);
    m_notes->setText(notes.join(' '));
    m_notes->setVisible(!notes.isEmpty());
    QStringList headers{tr("Finding"),    tr("Key"),         tr("Timestamp"), tr("Likely cause"),
                        tr("Differs in"), tr("First found"), tr("Status")};
    if (m_shown.size() > 1)
        headers.prepend(tr("Table"));
    std::vector<CellModel::Cells> rows;
    m_listed.clear();
    for (const Verification& result : m_shown) {
        for (const WrongRow& row : result.rows) {
            CellModel::Cells& cells = rows.emplace_back(findingCells(row));
            if (m_shown.size() > 1)
                cells.insert(cells.begin(), Cell::label(result.table));
            m_listed.emplace_back(result.table, row.key);
        }
    }

    m_grid->setEmptyText(rows.empty() ? tr("No row was found wrong.") : tr("No row matches the filter."));
    m_grid->exportAction()->setEnabled(!rows.empty());
    m_grid->setRows(headers, std::move(rows));
    m_repair->setEnabled(std::ranges::any_of(m_shown, canBeRepaired) && m_workspace.canWrite() && m_queue.isEmpty());
    m_state->showContent();
}

void VerifyPane::inspectRow()
{
    if (const int row = m_grid->currentCellRow(); row >= 0 && row < std::ssize(m_listed))
        m_inspector->inspect(m_listed[row].first, m_listed[row].second);
}

void VerifyPane::confirmRepair()
{
    std::vector<Verification> wrong;
    std::ranges::copy_if(m_shown, std::back_inserter(wrong), canBeRepaired);
    offerRepair(this, m_workspace, wrong);
}

} // namespace dd
