#pragma once

#include "models/db/lake/Lake.h"
#include "models/project/TableDefinition.h"
#include "models/state/Checkpoint.h"
#include "models/target/lake/LakeMarks.h"

namespace dd {

/// Makes a load into a lake one step, though each of its statements commits by itself. The load is written into the
/// target's checkpoint before it is done, so that whoever holds the target's lock next can finish it or take it back.
class LakeJournal
{
public:
    /// What may follow a load's label in the name of a table: the first two are staged.
    static constexpr const char* rowsSuffix = "_rows";
    static constexpr const char* keysSuffix = "_keys";
    static constexpr const char* changesSuffix = "_changes";
    static constexpr const char* versionsSuffix = "_versions";

    /// `lake` must outlive it. The caller holds the target's lock.
    LakeJournal(Lake& lake, const TableDefinition& table);

    /// Enters `load` in `checkpoint`, and stores that. Throws if another process has recovered the load meanwhile.
    void note(Checkpoint& checkpoint, const UnfinishedLoad& load) const;
    /// Runs the statements of the load that `checkpoint` has decided on, and notes that it is applied. Returns the
    /// checkpoint that follows.
    Checkpoint apply(Checkpoint checkpoint) const;
    /// Notes in `state` how the target stands now.
    void mark(TargetState& state, FamilyMembers members) const;
    FamilySnapshots snapshotsOf(FamilyMembers members) const;

    enum class Half {
        Finish, ///< What is half done is finished.
        Leave,  ///< It is left to the next run.
        Drop,   ///< It stays half done, and the target counts as not known.
    };
    /// Deals with a load that was cut short, if there is one. One that has changed no row is forgotten. Returns the
    /// number of the run whose load it has finished.
    std::optional<qint64> recover(Half half) const;

private:
    enum class Outcome { None, Some, Unknown };
    Outcome outcomeOf(const UnfinishedLoad& load) const;
    void store(const Checkpoint& checkpoint) const;

    Lake& m_lake;
    QString m_part;
    std::vector<TableName> m_family;
};

/// The lineages of these members of a target's `family`. Those of the others are empty.
std::array<Lineage, 3> familyLineages(Lake& lake, const std::vector<TableName>& family, FamilyMembers members);

} // namespace dd
