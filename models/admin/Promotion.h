#pragma once

#include "models/project/Project.h"

namespace dd {

/// Another project's tables, plans, preferences, reference data and patterns for private columns, copied into this one.
/// All else stays, and so do each table's suffix and whether it is paused.
struct Promotion {
    enum class Change { Add, Alter, Remove, Keep /* what only this project has */ };
    static constexpr Names<Change, 4> changeNames{{"add", "change", "remove", "keep"}};
    enum class Subject { Table, ExecutionPlan, Preference, Reference, Setting };
    static constexpr Names<Subject, 5> subjectNames{{"table", "plan", "preference", "reference", "setting"}};

    struct Difference {
        /// Under headers().
        QStringList cells() const;
        static QStringList headers();

        Change change;
        Subject subject;
        QString name;
        QString setting; ///< Of a table or a plan that changes.
        QString here;
        QString there;
        bool isTaken = true;
        QString fullLoad; ///< Why it causes one; empty if it does not.
        /// Where the setting is a list that keeps some of its items: those that it loses and gains.
        QStringList lost;
        QStringList gained;

        /// NAME, or NAME:SETTING for one of a table's.
        QString address() const;
    };

    /// Whether to take a difference. Those of one plan go together.
    using Choice = std::function<bool(const Difference&)>;
    /// With `removes`, tables and plans that `from` lacks go. The result has yet to be validated.
    static Promotion of(const Project& from, const Project& into, bool removes, const Choice& isChosen);

    Project result;
    std::vector<Difference> differences;
};

/// Why this edit of a table's settings makes its next run a full load; empty if it does not.
QString fullLoadReasonOfEdit(const TableDefinition& before, const TableDefinition& after);

} // namespace dd
