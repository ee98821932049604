#pragma once

#include "models/preview/Forecast.h"
#include "models/preview/Preview.h"

// A preview in plain words.

namespace dd {

/// Why a row has its verdict.
QString reasonFor(const Preview& preview, const Window& window, const PreviewEntry& entry, const PreviewRow& row);

/// A stretch of a sentence. One that is about a verdict can take its colour.
struct Phrase {
    QString text;
    std::optional<Verdict> about;
    bool isAside = false;  ///< It tells what the rest is based on.
    bool isStruck = false; ///< It is a value that has been replaced.
};

/// What the next run does, in a sentence or two, and then how far that can be trusted.
std::vector<Phrase> summaryOf(const Preview& preview, const Window& window);
/// `form`, with a phrase for each of its placeholders.
std::vector<Phrase> fillPhrases(const QString& form, const std::vector<Phrase>& arguments);

/// Whether a forecast is for the saved project, or for changes that are not saved.
enum class Mood { Fact, WhatIf };
/// "The next run loads 154 rows and misses 2." `plan` may be empty.
std::vector<Phrase> headlineOf(const Forecast& forecast, Mood mood, const QString& plan = {});
/// How `tried` differs from the forecast for the saved overlap, as a sentence.
QString differenceOf(const Forecast& tried, const Forecast& saved, const QString& savedOverlap);
/// A headline, and an aside with whatever else matters. With `saved`, the window is a what-if.
std::vector<Phrase> briefOf(const Preview& preview, const Window& window, const std::optional<Window>& saved);
QString plainText(const std::vector<Phrase>& phrases);

/// How far back it looked for missed rows, as a sentence; empty if it compared none.
QString reachOf(const Preview& preview, const Window& window);

} // namespace dd
