#pragma once

#include "models/project/Project.h"

namespace dd {

/// One page of HTML that needs no other file: each table's health, proof, window and late rows. It previews every
/// table, and writes to neither database. It keeps to the HTML that Qt can print.
QString auditReport(const Project& project, const QString& title, const Cancellation& cancellation = {},
                    const std::function<void(const QString& table)>& progress = {});

enum class ReportFormat { Html, Pdf };
/// By the file's ending. Throws if that is neither.
ReportFormat reportFormatOf(const QString& path);
/// Replaces the file atomically.
void saveReport(const QString& path, const QByteArray& contents);

} // namespace dd
