#include "models/compare/KeyText.h"

#include "models/core/Wording.h"

namespace dd {

Message keyText(const Columns& key, const Row& values)
{
    Messages parts;
    for (std::size_t i = 0; i < key.size(); ++i)
        parts.push_back(key[i].name + " = " + values[i].excerpt(100));
    return joined(parts, ", ");
}

Error nullKeyError(const Columns& key, const Row& values)
{
    return Error::badRow(msg("A row's key is NULL: %1.").arg(keyText(key, values)),
                         msg("Give the row a key, filter it out, or choose other key columns."));
}

} // namespace dd
