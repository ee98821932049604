#include "ui/lessons/SandboxPane.h"

#include "models/core/Result.h"
#include "models/window/Stamp.h"
#include "ui/lessons/FrameView.h"
#include "ui/lessons/LimitBox.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Prompts.h"

#include <QCheckBox>

namespace dd {

SandboxPane::SandboxPane()
    : m_mechanism(new QComboBox), m_limitBox(new LimitBox("sandboxLimit")),
      m_hold(new QCheckBox(tr("Hold the commit"))), m_text(plainLabel({}, "sandboxText")),
      m_problem(new Banner("sandboxProblem")), m_view(new FrameView)
{
    m_text->setWordWrap(true);
    m_hold->setObjectName("holdCommit");
    m_mechanism->setObjectName("sandboxMechanism");
    m_mechanism->setAccessibleName(tr("Method"));
    m_mechanism->addItems({tr("Timestamp"), tr("Image tables")});
    m_limitBox->offer({{}, {10 * oneMinute}, {oneHour}, Limit::days(1), Limit::days(5)}, DeltaKind::Timestamp);
    m_update = button(tr("Update"), "sandboxUpdate", this, [this] { write(Move::Kind::Write, m_view->selectedKey()); });
    m_delete =
        button(tr("Delete"), "sandboxDelete", this, [this] { write(Move::Kind::Delete, m_view->selectedKey()); });
    for (QPushButton* each : {m_update, m_delete})
        each->setToolTip(tr("Select a row of the source first."));
    m_commit = button(tr("Commit"), "sandboxCommit", this, [this] { add({Move::Kind::Commit}); });
    m_back = button(tr("Back"), "sandboxBack", this, [this] {
        m_sandbox.moves.pop_back();
        replay();
    });
    const auto clock = [this](const QString& name, Position wait) {
        return button('+' + Limit{wait}.label(DeltaKind::Timestamp), name, this, [this, wait] { add({.wait = wait}); });
    };

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(
        rowOf({button(tr("Insert"), "sandboxInsert", this, [this] { write(Move::Kind::Write, m_sandbox.newKey()); }),
               m_update, m_delete, m_hold, m_commit, nullptr, clock("waitMinutes", 10 * oneMinute),
               clock("waitHour", oneHour), clock("waitDay", oneDay), nullptr,
               button(tr("Run"), "sandboxRun", this, [this] { add({Move::Kind::Run}); })}));
    layout->addWidget(m_text);
    layout->addWidget(m_problem);
    layout->addWidget(m_view, 1);
    layout->addLayout(rowOf({labelFor(tr("Overlap"), m_limitBox), m_limitBox, m_mechanism, nullptr,
                             button(tr("Open…"), "sandboxOpen", this, &SandboxPane::open),
                             button(tr("Save…"), "sandboxSave", this, &SandboxPane::save),
                             button(tr("Reset"), "sandboxReset", this,
                                    [this] {
                                        m_sandbox.moves.clear();
                                        replay();
                                    }),
                             m_back}));

    connect(m_view, &FrameView::selectionChanged, this, &SandboxPane::followState);
    connect(m_limitBox, &LimitBox::chosen, this, [this](Limit limit) {
        m_sandbox.lower = limit;
        replay();
    });
    connect(m_mechanism, &QComboBox::activated, this, [this](int index) {
        m_sandbox.usesImages = index == 1;
        if (m_sandbox.usesImages)
            m_sandbox.lower = std::max(m_sandbox.lower, Limit::days(1));
        replay();
    });
    connect(m_limitBox, &LimitBox::refused, m_problem, &Banner::sayError);
    connect(&m_job, &Job::failed, m_problem, &Banner::sayError);
}

void SandboxPane::showEvent(QShowEvent*)
{
    replay();
}

void SandboxPane::add(const Move& move)
{
    if (std::ssize(m_sandbox.moves) == Sandbox::mostMoves) {
        m_problem->say(Health::Bad,
                       tr("The sandbox holds %1 steps at most. Reset it.").arg(number(Sandbox::mostMoves)));
        return;
    }
    m_sandbox.moves.push_back(move);
    replay();
}

void SandboxPane::write(Move::Kind kind, const QString& key)
{
    add({.kind = kind, .key = key, .held = m_hold->isChecked()});
}

void SandboxPane::open()
{
    chooseFileToOpen(this, tr("Open a sandbox"), "*.sandbox;;*", [this](const QString& path) {
        const auto error = errorOf([&] { m_sandbox = Sandbox::load(path); });
        if (error)
            m_problem->sayError(error);
        else
            replay();
    });
}

void SandboxPane::save()
{
    chooseFileToSave(this, tr("Save the sandbox"), "class.sandbox",
                     [this](const QString& path) { m_problem->sayError(errorOf([&] { m_sandbox.save(path); })); });
}

void SandboxPane::replay()
{
    m_job.start([script = m_sandbox.script(), limit = m_sandbox.lower](
                    const Job::Link& link) { return stage::play(script, limit, {}, link.cancellation); },
                [this](const stage::Frame& frame) {
                    m_frame = frame;
                    m_problem->sayError({});
                    m_view->showFrame(frame);
                    followState();
                });
    followState();
}

void SandboxPane::followState()
{
    m_update->setEnabled(!m_view->selectedKey().isEmpty());
    m_delete->setEnabled(m_update->isEnabled());
    m_commit->setEnabled(m_frame.count(stage::Stroke::State::Open) > 0);
    m_back->setEnabled(!m_sandbox.moves.empty());
    m_limitBox->showLimit(m_sandbox.lower);
    m_mechanism->setCurrentIndex(int(m_sandbox.usesImages));
    m_text->setText(tr("It is %1.").arg(QLocale().toString(wallDateTime(m_frame.now), "d MMM HH:mm")) + ' '
                    + (m_frame.runs.empty()
                           ? tr("To lose a row: hold the commit, insert, run, commit, and run again.")
                           : tr("Run %1").arg(m_frame.runs.back().number) + ": " + m_frame.lastRun().summary()));
}

} // namespace dd
