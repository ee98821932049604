#pragma once

#include <QStringList>
#include <vector>

namespace dd {

/// A row that an earlier run had written, and that a load changed or removed. Up to format 3, each load stored up to
/// 1,000 of these in the column OVERWROTE of its task. They are still shown, and still erased.
struct Overwrite {
    qint64 earlierRun = 0;
    QStringList key;
    bool removes = false;
};

QString overwritesToJson(const std::vector<Overwrite>& overwrites);
std::vector<Overwrite> overwritesFromJson(const QString& text);

} // namespace dd
