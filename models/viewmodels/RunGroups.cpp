#include "models/viewmodels/RunGroups.h"

#include <map>

namespace dd {

std::vector<RunGroup> RunGroup::of(const std::vector<RunDigest>& runs)
{
    constexpr std::size_t fewestInGroup = 5;
    const auto dayAndPlan = [&](std::size_t place) {
        return std::pair(runs[place].run.started.toLocalTime().date(), runs[place].run.plan);
    };
    const auto isUneventful = [&](std::size_t place) {
        const RunDigest& digest = runs[place];
        return place > 0 && digest.run.status == RunStatus::Completed && !digest.warned && !digest.correction
               && !digest.isUndone && digest.run.restartOf == 0;
    };

    std::map<std::pair<QDate, QString>, RunGroup> alike;
    std::vector<const RunGroup*> groupOfRun(runs.size());
    for (std::size_t place = 0; place < runs.size(); ++place) {
        if (!isUneventful(place))
            continue;
        RunGroup& group = alike[dayAndPlan(place)];
        group.places.push_back(place);
        groupOfRun[place] = &group;
    }

    std::vector<RunGroup> groups;
    for (std::size_t place = 0; place < runs.size(); ++place) {
        const RunGroup* group = groupOfRun[place];
        if (!group || group->places.size() < fewestInGroup)
            groups.push_back({{place}});
        else if (group->places.front() == place)
            groups.push_back(*group);
    }
    return groups;
}

} // namespace dd
