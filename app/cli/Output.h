#pragma once

#include "models/health/TableHealth.h"
#include "models/state/RunJson.h"

#include <QJsonObject>

namespace dd::cli {

/// To standard output, ending in one line break. Throws if that fails, as on a full disk.
void print(const QString& text);
/// To standard error.
void tell(const QString& text);
void warn(const QString& text);
void tellError(const QString& text);
/// Replaces the progress line, if standard error is a terminal.
void showProgress(const QString& text);

/// In the colour of `health`, if standard output is a terminal and NO_COLOR is not set.
QString tinted(const QString& text, Health health);

/// The colour of one column, row by row.
struct Tints {
    qsizetype column = 0;
    std::vector<Health> rows;
};
/// Rows of cells, in aligned columns.
QString tabulate(const std::vector<QStringList>& rows, const Tints& tints = {});

QJsonValue instantJson(std::optional<Position> instant);
/// Adds "columns", and the first of them as "column".
QJsonObject withColumns(QJsonObject row, const QStringList& differing);

} // namespace dd::cli
