#include "models/db/duckdb/DuckLibrary.h"

#include "models/core/Error.h"
#include "models/core/Wording.h"

#include <QCoreApplication>
#include <QDir>

namespace dd::duck {

const Library& Library::get()
{
    static const Library library(qEnvironmentVariable(
        "DELTADESK_DUCKDB",
        QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../lib/deltadesk/libduckdb.so")));
    return library;
}

Library::Named Library::checkVersion(Named function) const
{
    // Within a major version, the layouts and numbers stay. A function that an earlier one lacks is not resolved.
    const char* (*const versionOfLibrary)() = function;
    const QString found = versionOfLibrary();
    if (found.startsWith("v1."))
        return function;
    Error error =
        Error::failed(msg("%1 is DuckDB %2, and DeltaDesk works only with version 1.").names(m_file.fileName(), found),
                      msg("Use the library of the package deltadesk-duckdb."));
    error.quotes = Error::Quotes::NoRows;
    throw Error(error);
}

QFunctionPointer Library::resolve(const char* name)
{
    if (const QFunctionPointer function = m_file.resolve(QByteArray("duckdb_") + name))
        return function;
    Error error =
        Error::failed(QFileInfo::exists(m_file.fileName())
                          ? msg("DuckDB's library cannot be used: %1").arg(m_file.errorString())
                          : msg("DuckDB's library is not installed: there is no %1.").names(m_file.fileName()),
                      msg("DuckDB warehouses and Parquet files need it. Install the package deltadesk-duckdb, or in "
                          "the source tree run ./dev duckdb."));
    error.quotes = Error::Quotes::NoRows;
    throw Error(error);
}

} // namespace dd::duck
