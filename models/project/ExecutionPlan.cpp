#include "models/project/ExecutionPlan.h"

#include "models/project/CommandWords.h"

#include <QHash>
#include <QRegularExpression>

namespace dd {
namespace {

void checkPlanName(const QString& name)
{
    static const QRegularExpression unfit(R"([,=\p{Cc}]|\A\s|\s\z)");
    if (name.isEmpty() || name.size() > ExecutionPlan::longestName || name.contains(unfit))
        throw Error::invalid(
            msg("A plan or a step cannot be named \"%1\".").arg(name.left(100)),
            msg("A name has 1 to %1 characters, and no comma or equals sign.").arg(ExecutionPlan::longestName));
}

/// A ring of tasks, each of which runs after the next; empty if there is none.
std::vector<std::size_t> findCycle(const std::vector<std::vector<std::size_t>>& predecessors)
{
    std::vector<std::size_t> visited(predecessors.size()); // How many of each task's predecessors.
    std::vector<bool> onPath(predecessors.size());
    for (std::size_t start = 0; start < predecessors.size(); ++start) {
        for (std::vector path{start}; !path.empty();) {
            const std::size_t task = path.back();
            onPath[task] = visited[task] < predecessors[task].size();
            if (!onPath[task]) {
                path.pop_back();
                continue;
            }
            const std::size_t next = predecessors[task][visited[task]++];
            if (onPath[next])
                return {std::ranges::find(path, next), path.end()};
            path.push_back(next);
        }
    }
    return {};
}

} // namespace

const PlanTask* ExecutionPlan::find(const QString& task) const
{
    return findNamed(tasks, task);
}

PlanTask& ExecutionPlan::task(const QString& task)
{
    if (const PlanTask* found = find(task))
        return tasks[found - tasks.data()];
    throw Error::invalid(msg("The plan %1 has no task %2.").names(name).arg(task));
}

QStringList ExecutionPlan::tables() const
{
    QStringList names;
    for (const PlanTask& task : tasks) {
        if (!task.isStep())
            names << task.name;
    }
    return names;
}

void ExecutionPlan::addTable(const QString& table)
{
    if (const PlanTask* known = find(table); known && !known->isStep() && known->name == table)
        return;
    const QStringList earlier = tables();
    for (PlanTask& task : tasks) {
        const QSet<QString> after(task.after.begin(), task.after.end());
        if (task.isStep() && std::ranges::all_of(earlier, [&](const QString& each) { return after.contains(each); }))
            task.after << table;
    }
    tasks.push_back({.name = table});
}

QStringList ExecutionPlan::tablesBefore(const QString& task) const
{
    const auto earlier = predecessors();
    std::vector<bool> isBefore(tasks.size());
    for (std::vector open = earlier[find(task) - tasks.data()]; !open.empty();) {
        const std::size_t next = open.back();
        open.pop_back();
        if (!isBefore[next])
            open.insert(open.end(), earlier[next].begin(), earlier[next].end());
        isBefore[next] = true;
    }
    QStringList names;
    for (std::size_t i = 0; i < tasks.size(); ++i) {
        if (isBefore[i] && !tasks[i].isStep())
            names << tasks[i].name;
    }
    return names;
}

void ExecutionPlan::putStep(PlanTask step)
{
    const PlanTask* known = find(step.name);
    if (known && known->isStep()) {
        std::tie(step.name, step.after) = std::tie(known->name, known->after);
        task(known->name) = step;
    } else {
        step.after = tables();
        tasks.push_back(step);
    }
}

void ExecutionPlan::setStep(const QString& step, const QString& sql)
{
    putStep({.name = step, .sql = sql});
}

void ExecutionPlan::setCommandStep(const QString& step, const QString& command)
{
    putStep({.name = step, .command = command});
}

void ExecutionPlan::setExportStep(const QString& step, const QString& folder)
{
    putStep({.name = step, .parquetFolder = folder});
}

void ExecutionPlan::remove(const QString& task)
{
    const PlanTask gone = this->task(task);
    const auto meansIt = [&](const QString& each) {
        return sameName(each, gone.name) && find(each)->name == gone.name;
    };
    for (PlanTask& other : tasks) {
        if (other.after.removeIf(meansIt) > 0) {
            other.after += gone.after;
            other.after.removeDuplicates();
        }
    }
    std::erase_if(tasks, [&](const PlanTask& each) { return each.name == gone.name; });
}

void ExecutionPlan::renameStep(const QString& step, const QString& newName)
{
    const QString old = std::exchange(task(step).name, newName);
    for (PlanTask& other : tasks)
        std::ranges::replace_if(
            other.after, [&](const QString& each) { return sameName(each, old); }, newName);
}

std::vector<std::vector<std::size_t>> ExecutionPlan::predecessors() const
{
    QHash<QString, std::size_t> exact;
    QHash<QString, std::size_t> positions;
    for (const PlanTask& task : tasks) {
        // Only a source's tables may differ in nothing but case.
        const auto similar = positions.constFind(task.name.toCaseFolded());
        if (exact.contains(task.name) || (similar != positions.cend() && (task.isStep() || tasks[*similar].isStep())))
            throw Error::invalid(msg("The plan %1 has two tasks named %2.").names(name, task.name));
        if (similar == positions.cend())
            positions.insert(task.name.toCaseFolded(), exact.size());
        exact.insert(task.name, exact.size());
    }
    std::vector<std::vector<std::size_t>> all;
    for (const PlanTask& task : tasks) {
        auto& own = all.emplace_back();
        for (const QString& earlier : task.after) {
            const auto found = positions.constFind(earlier.toCaseFolded());
            if (found == positions.cend())
                throw Error::invalid(msg("The plan %1 has no task %2.").names(name).arg(earlier));
            own.push_back(exact.value(earlier, *found));
        }
    }
    return all;
}

void ExecutionPlan::validate() const
{
    checkPlanName(name);
    for (const PlanTask& task : tasks) {
        if (!task.isStep())
            continue;
        checkPlanName(task.name);
        if (task.command && commandWords(*task.command).value(0).isEmpty())
            throw Error::invalid(msg("The step %1 of the plan %2 has no command.").names(task.name, name));
        if (task.parquetFolder && task.parquetFolder->trimmed().isEmpty())
            throw Error::invalid(msg("The step %1 of the plan %2 has no folder.").names(task.name, name));
        if (task.sql && task.sql->trimmed().isEmpty())
            throw Error::invalid(msg("The step %1 of the plan %2 has no SQL.").names(task.name, name));
    }
    validateOrder();
}

void ExecutionPlan::validateOrder() const
{
    QStringList ring;
    for (const std::size_t task : findCycle(predecessors()))
        ring << tasks[task].name;
    if (!ring.isEmpty())
        throw Error::invalid(
            msg("The plan %1 would have a cycle: %2.").names(name).arg((ring + ring.first(1)).join(" ← ")),
            msg("No task can run after itself, directly or through others."));
}

} // namespace dd
