#pragma once

#include "models/state/RunReport.h"

#include <QJsonObject>

// The form in which scripts get a run, from the command line or in an alert.

namespace dd {

QJsonValue jsonOf(const std::optional<QString>& text);
/// Null for the empty text, or for 0.
QJsonValue textOrNullJson(const QString& text);
QJsonValue runJson(qint64 run);
QJsonObject jsonOf(const RunReport& report, bool withSql = false);

} // namespace dd
