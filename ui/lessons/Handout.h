#pragma once

#include "models/preview/PreviewSummary.h"
#include "models/training/Lesson.h"

namespace dd {

/// The lessons for print: each with its story, its questions and its picture; then the demo's figures, and the answers.
struct Handout {
    /// Plays every lesson and makes a demo, so it takes some seconds.
    static Handout gather(const Cancellation& cancellation);

    /// For the GUI thread, since it draws charts.
    QString html() const;

    std::vector<std::pair<Lesson, std::vector<stage::Frame>>> played;
    std::vector<PreviewSummary> demo;
};

} // namespace dd
