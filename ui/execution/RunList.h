#pragma once

#include "models/viewmodels/RunGroups.h"
#include "models/viewmodels/ShownRun.h"
#include "ui/widgets/SideList.h"

namespace dd {

/// The runs that the warehouse remembers, newest first and with frequent ones grouped. Selecting one shows it.
class RunList : public SideList
{
    Q_OBJECT
public:
    RunList(Workspace& workspace, ShownRun& shown);

protected:
    void showEvent(QShowEvent*) override { fill(); }

private:
    struct Entry {
        RunGroup runs;
        bool isNested = false;
    };

    void fill();
    void list();
    void choose(int row);
    qint64 idOf(const RunGroup& group) const { return m_runs[group.places.back()].run.run; }
    Line lineOf(const Entry& entry) const;

    Workspace& m_workspace;
    ShownRun& m_shown;
    std::vector<RunDigest> m_runs;
    std::vector<RunGroup> m_groups;
    std::vector<Entry> m_entries;
    QSet<qint64> m_openGroups;
};

} // namespace dd
