#include "models/compare/KeyText.h"

#include "models/core/Wording.h"

namespace dd {

QString keyText(const Columns& key, const Row& values)
{
    QStringList parts;
    for (std::size_t i = 0; i < key.size(); ++i)
        parts << key[i].name + " = " + values[i].excerpt(100);
    return parts.join(", ");
}

Error nullKeyError(const Columns& key, const Row& values)
{
    return Error::badRow(tr("A row's key is NULL: %1.").arg(keyText(key, values)),
                         tr("Give the row a key, filter it out, or choose other key columns."));
}

} // namespace dd
