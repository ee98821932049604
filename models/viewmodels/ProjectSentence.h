#pragma once

#include "models/preview/Explanation.h"
#include "models/viewmodels/Workspace.h"

namespace dd {

/// The whole project in a sentence or two, and what to do about it.
struct ProjectSentence {
    static ProjectSentence of(const Workspace& workspace);

    enum class NextStep { None, OpenRun, ShowTable, PreviewAll, Run };

    std::vector<Phrase> phrases;
    QString age; ///< Of its oldest figure, or how far the previews have got.
    NextStep nextStep = NextStep::None;
    QString table; ///< The one that it is about.
};

} // namespace dd
