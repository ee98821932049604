#include "ui/execution/ScheduleForm.h"

#include "models/health/UsualInterval.h"

#include <QCoreApplication>
#include <QTimeEdit>

namespace dd {

ScheduleForm::ScheduleForm(const Workspace& workspace)
    : FormBox({}), m_projectFile(workspace.document().path()), m_at(new QTimeEdit(Schedule().at))
{
    std::vector<Choice<QString>::Option> plans{{QString(), tr("All tables")}};
    for (const ExecutionPlan& plan : workspace.project().plans)
        plans.push_back({plan.name, plan.name});
    m_plan = addChoiceOf<QString>(tr("Plan"), "scheduledPlan", plans);
    m_plan->setValue(workspace.chosenPlan());

    std::vector<Choice<QString>::Option> periods{
        {"day", tr("Every day")}, {"weekday", tr("Monday to Friday")}, {"week", tr("Every week")}};
    for (const int hours : {12, 6, 4, 2})
        periods.push_back({QString("%1h").arg(hours), tr("Every %1 hours").arg(hours)});
    periods.push_back({"1h", tr("Every hour")});
    for (const int minutes : {30, 15, 10, 5})
        periods.push_back({QString("%1m").arg(minutes), tr("Every %1 minutes").arg(minutes)});
    m_repeat = addChoiceOf<QString>(tr("Repeat"), "repeat", periods);

    QStringList days;
    for (int day = Qt::Monday; day <= Qt::Sunday; ++day)
        days << QLocale().standaloneDayName(day);
    m_day = addChoice(tr("On", "a day"), "weekday", days);
    m_day->setCurrentIndex(Schedule().day - Qt::Monday);
    m_at->setObjectName("at");
    m_at->setDisplayFormat("HH:mm");
    addField(tr("At"), m_at, tr("By this machine's clock."));

    setMaximumWidth(64 * fontMetrics().averageCharWidth());
    setFieldVisible(m_day, false);
    connect(m_repeat, &QComboBox::currentIndexChanged, this,
            [this] { setFieldVisible(m_day, m_repeat->value() == "week"); });
}

Schedule ScheduleForm::schedule() const
{
    Schedule schedule{.program = QCoreApplication::applicationDirPath() + "/deltadesk-cli",
                      .projectFile = m_projectFile,
                      .plan = m_plan->value(),
                      .at = m_at->time(),
                      .day = Qt::DayOfWeek(Qt::Monday + m_day->currentIndex())};
    schedule.setRepeat(m_repeat->value());
    return schedule;
}

Limit ScheduleForm::overdueAfter() const
{
    const Schedule chosen = schedule();
    const std::array gaps{oneDay, 3 * oneDay, chosen.minutes * oneMinute, 7 * oneDay};
    return {gaps.at(std::size_t(chosen.repeat)) + UsualInterval::margin};
}

} // namespace dd
