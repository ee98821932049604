#include "models/preview/CsvFile.h"

#include "models/core/Error.h"

#include <QRegularExpression>

namespace dd {
namespace {

Error unwritable(const QSaveFile& file)
{
    return Error::invalid(tr("%1 cannot be written: %2").arg(file.fileName(), file.errorString()));
}

} // namespace

QString spreadsheetField(const Value& value, QChar separator)
{
    static const QRegularExpression formula(R"(\A(?!-\d+(\.\d+)?\z)(\s*[=+\-@]|[\t\r]))");
    QString text = value.text();
    if (!value.isNumber() && text.contains(formula))
        text.prepend('\'');
    // Empty text is quoted to tell it from NULL, and a semicolon because some locales split at it.
    const auto special = [&](QChar c) { return c == separator || c == '"' || c == '\n' || c == '\r' || c == ';'; };
    if ((text.isEmpty() && !value.isNull()) || std::ranges::any_of(text, special))
        return '"' + text.replace('"', "\"\"") + '"';
    return text;
}

CsvFile::CsvFile(const QString& path, const QStringList& headers) : m_file(path)
{
    if (!m_file.open(QIODevice::WriteOnly))
        throw unwritable(m_file);
    m_file.write("\xEF\xBB\xBF");
    write(Row(headers.begin(), headers.end()));
}

void CsvFile::write(const Row& row)
{
    QStringList fields;
    for (const Value& value : row)
        fields << spreadsheetField(value, ',');
    m_file.write(fields.join(',').toUtf8() + "\r\n");
}

void CsvFile::finish()
{
    if (!m_file.commit())
        throw unwritable(m_file);
}

} // namespace dd
