#include "models/source/CaptureMethod.h"

#include "models/source/images/ImageMethod.h"
#include "models/source/log/LogMethod.h"
#include "models/source/window/WindowMethod.h"

namespace dd {
namespace {

QString captureSuffixIn(const QString& tableName)
{
    for (const CaptureMethod* method : {&windowMethod(), &imageMethod()}) {
        if (const QString suffix = method->suffixIn(tableName); !suffix.isEmpty())
            return suffix;
    }
    return {};
}

} // namespace

const CaptureMethod& captureMethodOf(const TableDefinition& table)
{
    if (table.usesLog())
        return logMethod();
    return table.usesImages() ? imageMethod() : windowMethod();
}

bool isCaptureTable(const QString& name)
{
    return !captureSuffixIn(name).isEmpty();
}

QSet<QString> takenSuffixes(SourceConnection& source)
{
    QSet<QString> suffixes;
    for (const CatalogueEntry& entry : source.catalogue()) {
        if (const QString suffix = captureSuffixIn(entry.name.section('.', -1)); !suffix.isEmpty())
            suffixes << suffix.toUpper();
    }
    return suffixes;
}

} // namespace dd
