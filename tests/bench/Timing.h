#pragma once

#include "tests/bench/Bench.h"

#include <QJsonObject>

namespace dd::test {

struct Timing {
    double seconds = 0;
    double megabytes = 0;
    QJsonObject table; ///< The first in DeltaDesk's report.
};

Timing timed(const QStringList& command);
/// Its report must have these counts.
Timing timedDeltaDesk(Rig& rig, const QString& command, const QHash<QString, int>& expected);
/// Times `work` several times, each time just after the baseline.
void compareTimings(const QString& what, const std::function<double()>& baseline, const std::function<Timing()>& work);

} // namespace dd::test
