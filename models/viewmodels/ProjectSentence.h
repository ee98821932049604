#pragma once

#include "models/preview/Explanation.h"
#include "models/viewmodels/NextStep.h"

namespace dd {

/// What the Run button would do with the whole project, in a sentence or two, and what to do about it.
struct ProjectSentence {
    static ProjectSentence of(const Workspace& workspace);

    std::vector<Phrase> phrases;
    NextStep nextStep = NextStep::None; ///< For `table`.
    QString table;
    std::optional<int> recommendedPruneDays; ///< If the advice for any table calls for more than there are.
    QString neediestTable;                   ///< The one whose advice that is.
    bool lacksPreviews = false;
    QStringList tablesOutsidePlan;
};

} // namespace dd
