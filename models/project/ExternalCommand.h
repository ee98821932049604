#pragma once

#include "models/project/Project.h"

#include <QDeadlineTimer>
#include <functional>

namespace dd {

/// A program that a project names. It runs in the project's folder, without a shell and without the project's secrets.
struct ExternalCommand {
    using Output = std::function<void(const QString& line)>;

    /// Throws unless it exits with status 0.
    void run(const Project& project, const Output& output, const Cancellation& cancellation) const;

    QString text;
    /// The program finds a file with these wherever the command says `{params}`, and at $DELTADESK_PARAMETER_FILE.
    std::optional<QString> parameters;
    QByteArray input;
    QMap<QString, QString> variables;
    QDeadlineTimer deadline{QDeadlineTimer::Forever};
    Message consequence; ///< Of its failure, as a sentence.
};

} // namespace dd
