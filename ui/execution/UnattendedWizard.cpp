#include "ui/execution/UnattendedWizard.h"

#include "models/admin/ScheduleTrial.h"
#include "models/admin/UserTimer.h"
#include "models/core/Result.h"
#include "ui/execution/AlertsForm.h"
#include "ui/execution/NextRunLabel.h"
#include "ui/execution/ScheduleForm.h"
#include "ui/execution/SecretsForm.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/WizardStep.h"

#include <QCheckBox>
#include <QPlainTextEdit>
#include <QPointer>

namespace dd {

namespace {

enum UnattendedStep { ScheduleStep, AlertStep, SecretsStep, MissedRunsStep, LastStep };

} // namespace

UnattendedWizard::UnattendedWizard(Workspace& workspace, LoginStore& logins, Saver save, QWidget* parent)
    : QWizard(parent), m_workspace(workspace), m_save(std::move(save)), m_schedule(new ScheduleForm(workspace)),
      m_alerts(new AlertsForm(workspace, logins)), m_secrets(new SecretsForm(workspace))
{
    setWindowTitle(tr("Run unattended"));
    setWizardStyle(ModernStyle);
    setOptions(NoBackButtonOnStartPage | NoCancelButtonOnLastPage);
    setButtonText(FinishButton, tr("Close"));
    setTitleFormat(Qt::PlainText);
    resizeWithinScreen(this, {900, 28 * fontMetrics().height()});

    addPage(new WizardStep(tr("1 of 5: the schedule"), tr("What should run, and when?"), m_schedule));
    addPage(new WizardStep(tr("2 of 5: the alert"), tr("Who should be told when something goes wrong?"),
                           scrolling(m_alerts), {}, [this] { return m_alerts->apply(); }));
    addPage(new WizardStep(
        tr("3 of 5: the secrets"),
        tr("A scheduled run has no keychain. It takes its passwords from a file that only you can read."), m_secrets,
        {}, [this] { return m_secrets->check(); }));
    addPage(new WizardStep(tr("4 of 5: missed runs"),
                           tr("A run that never starts cannot send an alert, so a second timer looks for that."),
                           makeMissedRunsPage(), {}, [this] { return applyOverdueLimit(); }));
    addPage(new WizardStep(tr("5 of 5: try it and install it"),
                           tr("Both buttons save the project first, since a scheduled run reads its file."),
                           makeLastPage()));
    primary(static_cast<QPushButton*>(button(NextButton)));

    connect(&m_job, &Job::failed, this, [this](const Error& error) {
        showSchedules();
        m_outcome->sayError(error);
    });
}

QWidget* UnattendedWizard::makeMissedRunsPage()
{
    m_checksMissed = new QCheckBox(tr("Check every hour, and send an alert when a run is overdue"));
    m_checksMissed->setObjectName("checksMissedRuns");
    m_overdueProblem = new Banner("overdueProblem");
    auto* form = new FormBox({});
    form->addWide(m_checksMissed);
    m_overdue =
        form->addEdit(tr("Overdue after"), "overdueAfter",
                      tr("For example 26h. It applies to every table, so allow for the plan that runs least often."));
    m_overdue->setMaximumWidth(24 * fontMetrics().averageCharWidth());
    form->addWide(m_overdueProblem);
    connect(m_checksMissed, &QCheckBox::toggled, m_overdue, &QWidget::setEnabled);
    return form;
}

QWidget* UnattendedWizard::makeLastPage()
{
    m_next = new NextRunLabel("nextOfSchedule");
    m_text = codeView("scheduleText", tr("The text to install"));
    m_outcome = new Banner("scheduleBanner");
    m_install = primary(dd::button({}, "installTimer", this,
                                   [this] { m_save([self = QPointer(this)] { self ? self->install() : void(); }); }));
    m_remove = dd::button(tr("Remove the timers"), "removeTimer", this, [this] {
        changeTimers(
            [all = schedules(), isOnlyPlan = m_workspace.project().plans.empty()] {
                UserTimer(all[0]).remove();
                if (isOnlyPlan && UserTimer(all[1]).isInstalled()) // Other plans may still need it.
                    UserTimer(all[1]).remove();
            },
            tr("The timer is removed."));
    });
    m_linger = dd::button(tr("Keep it running"), "outlastLogin", this, [this] {
        changeTimers(&UserTimer::letOutlastLogin, tr("It now also runs while you are logged out."));
    });
    m_outcome->addButton(m_linger);

    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addLayout(
        rowOf({dd::button(tr("Try it, and send a test message"), "trySchedule", this,
                          [this] { m_save([self = QPointer(this)] { self ? self->tryOut() : void(); }); }),
               m_install, m_remove, nullptr}));
    layout->addWidget(m_next);
    layout->addWidget(m_outcome);
    layout->addWidget(foldButton(tr("The same for cron, or for another machine"), "showScheduleText", m_text));
    layout->addWidget(m_text, 100);
    layout->addStretch(1);
    return page;
}

void UnattendedWizard::initializePage(int id)
{
    const Project& project = m_workspace.project();
    if (id == SecretsStep) {
        m_secrets->check();
    } else if (id == MissedRunsStep) {
        m_checksMissed->setChecked(!project.alerts.empty());
        m_checksMissed->setEnabled(!project.alerts.empty());
        m_overdue->setEnabled(!project.alerts.empty());
        // With several plans, this one's interval says nothing about the others' tables.
        const Limit proposed = project.plans.size() > 1 ? std::max(m_schedule->overdueAfter(), Limit{26 * oneHour})
                                                        : m_schedule->overdueAfter();
        m_overdue->setText(project.settings.maxAge.value_or(proposed).text(DeltaKind::Timestamp));
        m_overdueProblem->say(Health::Warning,
                              project.alerts.empty()
                                  ? tr("The project has no alert, so nobody would be told. Go back to add one.")
                                  : QString());
    } else if (id == LastStep) {
        m_outcome->sayError({});
        showSchedules();
    }
}

bool UnattendedWizard::applyOverdueLimit()
{
    if (!m_checksMissed->isChecked())
        return true;
    const auto error = m_workspace.edit(tr("run settings"), [this](Project& project) {
        project.settings.set(RunSetting::MaxAge, m_overdue->text().trimmed());
    });
    m_overdueProblem->sayError(error);
    return !error;
}

std::array<Schedule, 2> UnattendedWizard::schedules() const
{
    Schedule run = m_schedule->schedule();
    run.environmentFile = m_secrets->existingFile();
    Schedule check = run;
    check.plan.clear();
    check.watches = true;
    check.setRepeat("hour");
    check.at = run.at.addSecs(30 * 60);
    return {run, check};
}

void UnattendedWizard::showSchedules()
{
    const auto [run, check] = schedules();
    bool isInstalled = false;
    const auto error = errorOf([&, &run = run, &check = check] {
        const bool checks = m_checksMissed->isChecked();
        m_text->setPlainText(
            checks ? QStringList{run.crontab() + check.crontab(), run.systemd(), check.systemd()}.join('\n')
                   : run.crontab() + '\n' + run.systemd());
        isInstalled = UserTimer(run).isInstalled();
    });
    if (error)
        m_outcome->sayError(error);
    m_install->setText(isInstalled ? tr("Replace the timers") : tr("Install the timers"));
    m_install->setEnabled(!error);
    m_remove->setVisible(isInstalled);
    m_linger->hide();
    m_next->follow({run});
}

void UnattendedWizard::tryOut()
{
    m_outcome->say(Health::Pending, tr("Testing…"));
    m_linger->hide();
    m_job.start(
        [project = m_workspace.project(), schedule = schedules()[0]](const Job::Link& link) {
            tryAsScheduled(project, schedule, link.cancellation);
        },
        [this, plan = schedules()[0].plan] {
            const Project& project = m_workspace.project();
            const bool hasAlerts = !project.alerts.empty();
            const qint64 leftOut = plan.isEmpty() ? 0 : std::ssize(project.tables) - project.plan(plan).tables().size();
            m_outcome->say(
                hasAlerts && leftOut == 0 ? Health::Good : Health::Warning,
                tr("A scheduled run can reach its databases.") + ' '
                    + (hasAlerts ? tr("Each alert has sent a test message.") : tr("The project has no alerts."))
                    + (leftOut > 0 ? ' ' + tr("Not in this plan: %1.").arg(counted(leftOut, "%1 table", "%1 tables"))
                                   : QString()));
        });
}

void UnattendedWizard::install()
{
    changeTimers(
        [all = schedules(), checks = m_checksMissed->isChecked()] {
            UserTimer(all[0]).install();
            if (checks)
                UserTimer(all[1]).install();
            else if (UserTimer(all[1]).isInstalled())
                UserTimer(all[1]).remove();
        },
        tr("The timer is installed."));
}

void UnattendedWizard::changeTimers(const std::function<void()>& change, const QString& success)
{
    m_install->setEnabled(false);
    m_job.start([change](const Job::Link&) { change(); },
                [this, success] {
                    showSchedules();
                    emit m_workspace.timersChanged();
                    const bool endsWithLogin = !m_remove->isHidden() && !UserTimer::outlastsLogin();
                    m_linger->setVisible(endsWithLogin);
                    m_outcome->say(endsWithLogin ? Health::Warning : Health::Good,
                                   endsWithLogin ? tr("The timer is installed.") + ' '
                                                       + tr("It runs only while you are logged in.")
                                                 : success);
                });
}

} // namespace dd
