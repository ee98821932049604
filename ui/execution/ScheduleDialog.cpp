#include "ui/execution/ScheduleDialog.h"

#include "models/admin/EnvironmentFile.h"
#include "models/admin/UserTimer.h"
#include "models/core/Result.h"
#include "ui/execution/NextRunLabel.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FormBox.h"
#include "ui/widgets/Prompts.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QTimeEdit>

namespace dd {

ScheduleDialog::ScheduleDialog(Workspace& workspace, const QString& plan, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_plan(plan), m_what(new FormBox(tr("What"))),
      m_when(new FormBox(tr("When"))), m_how(hintLabel()), m_text(codeView("scheduleText", tr("The text to install"))),
      m_banner(new Banner("scheduleBanner")), m_next(new NextRunLabel("nextOfSchedule")),
      m_install(primary(button(tr("Install the timer"), "installTimer", this,
                               [this] { changeTimer(&UserTimer::install, tr("The timer is installed.")); }))),
      m_remove(button(tr("Remove it"), "removeTimer", this,
                      [this] { changeTimer(&UserTimer::remove, tr("The timer is removed.")); }))
{
    setWindowTitle(tr("Schedule: %1").arg(plan.isEmpty() ? tr("All tables") : plan));
    resizeWithinScreen(this, {880, 540});
    makeForms();
    m_text->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    QPushButton* copy = button(tr("Copy"), "copySchedule", this, [this] {
        QGuiApplication::clipboard()->setText(m_text->toPlainText());
        m_banner->say(Health::Good, tr("Copied."));
    });
    QHBoxLayout* forms = rowOf({m_what, m_when});
    forms->setStretch(0, 3);
    forms->setStretch(1, 2);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(forms);
    layout->addWidget(m_how);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_banner);
    layout->addLayout(
        rowOf({m_install, m_remove, m_next, nullptr, copy, button(tr("Close"), "close", this, &QDialog::reject)}));

    errorOf([this] { m_usesSystemd->setValue(UserTimer(schedule()).isInstalled()); });
    for (const QComboBox* choice : findChildren<QComboBox*>())
        connect(choice, &QComboBox::currentIndexChanged, this, &ScheduleDialog::showSchedule);
    connect(m_at, &QTimeEdit::timeChanged, this, &ScheduleDialog::showSchedule);
    connect(m_environment, &QLineEdit::textChanged, this, &ScheduleDialog::showSchedule);
    connect(&m_changing, &Job::failed, this, [this](const Error& error) {
        showSchedule();
        m_banner->sayError(error);
    });
    showSchedule();
}

void ScheduleDialog::makeForms()
{
    m_watches =
        m_what->addChoiceOf<bool>(tr("Start"), "scheduledWork",
                                  {{false, tr("The run")}, {true, tr("The watch, which alerts when a run is missed")}});
    m_usesSystemd = m_what->addChoiceOf<bool>(tr("Started by"), "scheduler", {{false, "cron"}, {true, "systemd"}});
    m_environment = m_what->addEdit(tr("Environment file"), "environmentFile",
                                    tr("A scheduled run has no keychain. Give it a file, for your eyes only, with "
                                       "lines such as DELTADESK_SOURCE_PASSWORD=…"));

    std::vector<Choice<QString>::Option> periods{
        {"day", tr("Every day")}, {"weekday", tr("Monday to Friday")}, {"week", tr("Every week")}};
    for (const int hours : {12, 6, 4, 2})
        periods.push_back({QString("%1h").arg(hours), tr("Every %1 hours").arg(hours)});
    periods.push_back({"1h", tr("Every hour")});
    for (const int minutes : {30, 15, 10, 5})
        periods.push_back({QString("%1m").arg(minutes), tr("Every %1 minutes").arg(minutes)});
    m_repeat = m_when->addChoiceOf<QString>(tr("Repeat"), "repeat", periods);
    QStringList days;
    for (int day = Qt::Monday; day <= Qt::Sunday; ++day)
        days << QLocale().standaloneDayName(day);
    m_day = m_when->addChoice(tr("On", "a day"), "weekday", days);
    m_day->setCurrentIndex(Schedule().day - Qt::Monday);
    m_at = new QTimeEdit(Schedule().at);
    m_at->setObjectName("at");
    m_at->setDisplayFormat("HH:mm");
    m_when->addField(tr("At"), m_at);
}

Schedule ScheduleDialog::schedule() const
{
    Schedule schedule{.program = QCoreApplication::applicationDirPath() + "/deltadesk-cli",
                      .projectFile = m_workspace.document().path(),
                      .plan = m_plan,
                      .at = m_at->time(),
                      .day = Qt::DayOfWeek(Qt::Monday + m_day->currentIndex()),
                      .watches = m_watches->value()};
    schedule.setRepeat(m_repeat->value());
    if (QString path = m_environment->text().trimmed(); !path.isEmpty())
        schedule.environmentFile =
            QDir(m_workspace.project().folder)
                .absoluteFilePath(path.startsWith("~/") ? path.replace(0, 1, QDir::homePath()) : path);
    return schedule;
}

void ScheduleDialog::showSchedule()
{
    const Schedule chosen = schedule();
    const Project& project = m_workspace.project();
    const bool usesSystemd = m_usesSystemd->value();
    bool isInstalled = false;
    m_when->setFieldVisible(m_day, chosen.repeat == Schedule::Repeat::Weekly);
    m_how->setText(usesSystemd ? tr("Install these two files as a timer of your own, or copy them to another machine.")
                               : tr("Add this line with crontab -e. Cron mails you the warnings and errors."));
    const auto error = errorOf([&] {
        m_text->setPlainText(usesSystemd ? chosen.systemd() : chosen.crontab());
        isInstalled = UserTimer(chosen).isInstalled();
    });
    const auto environmentFault = errorOf([&] {
        if (!chosen.environmentFile.isEmpty())
            readEnvironmentFile(chosen.environmentFile);
    });
    QStringList cautions;
    if (environmentFault)
        cautions << environmentFault->text();
    if (m_workspace.document().isModified())
        cautions << tr("Save the project: a scheduled run reads its file.");
    if (chosen.watches && project.alerts.empty())
        cautions << tr("The project has no alerts.");
    if (chosen.watches && !project.settings.maxAge)
        cautions << tr("Without “Overdue after” in the run settings, it takes at least three days to notice that runs "
                       "have stopped.");
    if (error)
        m_banner->sayError(error);
    else
        m_banner->say(Health::Warning, cautions.join(' '));
    m_install->setVisible(usesSystemd);
    m_install->setText(isInstalled ? tr("Replace the timer") : tr("Install the timer"));
    m_install->setEnabled(!error && !environmentFault && !m_workspace.isReadOnly());
    m_remove->setVisible(isInstalled);
    m_remove->setEnabled(!m_workspace.isReadOnly());
    m_next->follow(chosen);
}

void ScheduleDialog::changeTimer(void (UserTimer::*change)() const, const QString& success)
{
    m_install->setEnabled(false);
    m_remove->setEnabled(false);
    m_changing.start(
        [timer = UserTimer(schedule()), change](const Job::Link&) { (timer.*change)(); },
        [this, success] {
            showSchedule();
            const bool endsWithLogin = !m_remove->isHidden() && !UserTimer::outlastsLogin();
            const QString cautions =
                (m_banner->text() + ' '
                 + (endsWithLogin ? tr("It runs only while you are logged in, until you call: loginctl enable-linger")
                                  : QString()))
                    .trimmed();
            m_banner->say(cautions.isEmpty() ? Health::Good : Health::Warning, success + ' ' + cautions);
        });
}

} // namespace dd
