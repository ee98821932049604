#pragma once

#include "models/preview/Preview.h"

// A preview in plain words.

namespace dd {

/// Why a row has its verdict.
QString reasonFor(const Preview& preview, const Window& window, const PreviewEntry& entry, const PreviewRow& row);

/// A stretch of a sentence. One that is about a verdict can take its colour.
struct Phrase {
    QString text;
    std::optional<Verdict> about;
    bool isAside = false;          ///< It tells what the rest is based on.
    std::optional<Limit> suggests; ///< A lower limit that is worth a try.
};

/// What the next run does, in a sentence or two, and then how far that can be trusted.
std::vector<Phrase> summaryOf(const Preview& preview, const Window& window);
/// What it would do with `tried`, and then how that differs from what it will do with `saved`.
std::vector<Phrase> whatIfSummaryOf(const Preview& preview, const Window& tried, const Window& saved);
QString plainText(const std::vector<Phrase>& phrases);

/// How far back it looked for missed rows, as a sentence; empty if it compared none.
QString reachOf(const Preview& preview, const Window& window);

} // namespace dd
