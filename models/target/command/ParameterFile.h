#pragma once

#include "models/project/Project.h"
#include "models/window/Window.h"

namespace dd {

/// What a full load has for the values that an incremental one starts from.
enum class FullLoadStart {
    Empty,
    Earliest, ///< For Informatica, which takes an empty value to mean the one that it saved last time.
};
FullLoadStart fullLoadStartFor(const QString& command);

/// The parameter file that an external loader gets for run number `run`.
QString parameterFile(const Preferences& preferences, const Window& window, qint64 run,
                      FullLoadStart start = FullLoadStart::Empty);

} // namespace dd
