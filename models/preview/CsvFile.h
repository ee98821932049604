#pragma once

#include "models/core/Value.h"

#include <QSaveFile>

namespace dd {

/// A value as one field for a spreadsheet: quoted where it must be, and never a formula.
QString spreadsheetField(const Value& value, QChar separator);

/// Writes CSV for spreadsheets: UTF-8 with a byte-order mark, and CRLF. The file appears only at finish().
class CsvFile
{
public:
    CsvFile(const QString& path, const QStringList& headers);

    void write(const Row& row);
    void finish();

private:
    QSaveFile m_file;
};

} // namespace dd
