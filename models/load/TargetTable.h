#pragma once

#include "models/db/LargeValues.h"
#include "models/db/WarehouseConnection.h"
#include "models/load/TargetLayout.h"
#include "models/state/Checkpoint.h"

namespace dd {

/// What the warehouse has of a target now.
struct FoundTarget {
    bool exists = false;
    Columns columns;               ///< The source's, with the types that they had there.
    Rules rules;                   ///< Those that its rows follow.
    QString rulesDigest;           ///< As in its checkpoint; empty if a derived column is missing.
    bool hasFlag = false;          ///< Our deletedColumn.
    bool keyIndexed = false;       ///< With the right index.
    bool knowsIndexByName = false; ///< That index has the name that we gave it, so a statement may ask for it.
    bool hasVersions = false;
    qint64 alignVersion = 0;
};

/// What a load has to make up for, beyond adding what is missing.
struct OwedChanges {
    Columns widened;
    QStringList formattedMoney; ///< The first release loaded these as texts such as "$1,234.56".
    Columns retired;            ///< Those of rules that have gone. They stay, emptied, since a view may need them.
    bool lacksDerivedColumns = false;
    bool logNeedsBalancing = false;
};

/// A target's layout, compared with what is in the warehouse. TargetSchema makes the one into the other. Its `key` and
/// `loaded` are spelt as the target spells them, and have types that hold its old values too.
struct TargetTable : TargetLayout {
    /// Only reads. Throws if the target is not this product's, or if a column changed in a way it cannot follow.
    /// `warehouse` is null if there is none yet, or if another program loads the target.
    static TargetTable inspect(WarehouseConnection* warehouse, const TargetLayout& layout,
                               const std::optional<Checkpoint>& checkpoint);

    /// Notes in `checkpoint` what the target is after a run that wrote to it.
    void describeIn(Checkpoint& checkpoint) const;
    /// The part of that which also holds after a run that left the writing to another program.
    void describeLogIn(Checkpoint& checkpoint) const;

    /// A FROM item in which the found columns hold the source's values: codes, where the target has display texts.
    QString asSource() const;
    /// `stored`, then those of the rules, then the retired ones.
    Columns columns() const;
    /// These columns of the source as the target has them, where it loads them.
    Columns asLoaded(const Columns& inSource) const;
    /// A select list of those, from asSource() with the alias `t`; NULL for one that it lacks.
    QString selectList(const Columns& inSource, LargeValues large) const;
    /// Whether each column is stored just as its type in the source would be.
    bool mirrorsSourceTypes() const;
    /// Those of the product's own that it has now.
    QStringList ownColumns() const;
    /// True for the rows that are not flagged as deleted.
    QString isLive(const QString& alias) const;
    /// Whether it has a row, live or not. It must exist.
    bool hasRows(Connection& warehouse) const;
    /// Whether the rows now in the target can be found by the key.
    bool comparable() const;

    FoundTarget found;
    OwedChanges owed;
    Columns stored;             ///< `loaded`, and the columns that the source or the column list has since dropped.
    QString fullReason;         ///< Why its state calls for a full load, if it does.
    QString doubt;              ///< Why its values may no longer be the source's, though no stamp has moved.
    std::optional<Error> fault; ///< Why its schema cannot follow.
    QStringList warnings;

private:
    void reconcileColumns(const Checkpoint& checkpoint, const TableInfo& info);
    void follow(const Column& known, Column& now);
    void settleTypes();
    void noteWidened();
    void findObstacles(WarehouseConnection& warehouse);
    bool hasKeyIndex(const Checkpoint& checkpoint, const TableInfo& info) const;
    void reconcileRules(const Checkpoint& checkpoint, const TableInfo& info);
    void inspectLog(Connection& warehouse, const std::optional<Checkpoint>& checkpoint);
    void inspectVersions(Connection& warehouse, const std::optional<Checkpoint>& checkpoint);
    bool isTranslated(const QString& column) const
    {
        return translationOf(rules, column) || translationOf(found.rules, column);
    }

    Columns m_inSource; ///< `loaded`, as the source has them.
};

} // namespace dd
