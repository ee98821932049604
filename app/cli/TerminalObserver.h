#pragma once

#include "app/cli/Output.h"
#include "models/run/RunObserver.h"

namespace dd::cli {

/// Shows progress, warnings and errors on standard error.
class TerminalObserver final : public RunObserver
{
    void stepBegins(const QString& table, Step step) override { showProgress(table + ": " + stepLabel(step).text()); }
    void extracted(const QString& table, const Progress& progress) override
    {
        showProgress(table + ": " + progress.text());
    }
    void logged(LogLevel level, const QString& text) override
    {
        if (level == LogLevel::Warning)
            warn(text);
        else if (level == LogLevel::Failure)
            tellError(text);
        else if (level != LogLevel::Note)
            tell(text);
    }
};

} // namespace dd::cli
