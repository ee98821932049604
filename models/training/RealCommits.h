#pragma once

#include "models/preview/Preview.h"
#include "models/training/Stage.h"

namespace dd {

/// The rows of a preview that waited longest for their commits, drawn as a lesson draws its writes. The preview must
/// have commit times.
stage::Frame frameOfCommits(const Project& project, const Preview& preview, const Window& window,
                            const Cancellation& cancellation = {});

} // namespace dd
