#pragma once

#include "models/project/Project.h"

namespace dd {

/// What is about to be written, since the project's file and its log may each be written as what they are.
enum class OutputKind { Export, Log, ProjectFile };

/// Call it before writing a file that the user has named. Throws if `path` is, or links to:
/// - the project's file, its log or its record of alerts;
/// - a source, the warehouse or the repository, or a file that these keep beside them, whether it exists yet or not;
/// - a certificate or key of one of its connections;
/// - any other SQLite or DuckDB database, or any other project file.
void checkOutputFile(const Project& project, const QString& path, OutputKind kind = OutputKind::Export);

} // namespace dd
