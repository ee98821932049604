#pragma once

#include "models/state/RunJson.h"

#include <QJsonObject>

namespace dd::cli {

/// To standard output, ending in one line break. Throws if that fails, as on a full disk.
void print(const QString& text);
/// To standard error.
void tell(const QString& text);
void warn(const QString& text);
/// Replaces the progress line, if standard error is a terminal.
void showProgress(const QString& text);

/// Rows of cells, in aligned columns.
QString tabulate(const std::vector<QStringList>& rows);

QJsonValue instantJson(std::optional<Position> instant);
/// Adds "columns", and the first of them as "column".
QJsonObject withColumns(QJsonObject row, const QStringList& differing);
QString textOf(const RunReport& report);

} // namespace dd::cli
