#include "models/state/upgrades/Format1.h"

namespace dd {

bool wasReadOtherwiseByFormat1(const Column& known, const Column& now)
{
    if (known.mark) // Format 1 stored none.
        return false;
    const ColumnType& was = known.type;
    const ColumnType& is = now.type;
    const bool isShortFloat = is.family == ColumnType::Family::Float && was.size != is.size;
    return was.family != is.family || was.isBuiltIn != is.isBuiltIn || isShortFloat || hasNumbers(is.timeForm);
}

bool wasLoadedAsMoneyText(const ColumnType& known, const ColumnType& now, const Dialect& warehouse)
{
    return known.family == ColumnType::Family::Other && now.isNumeric() && known.engine != warehouse.traits.engine;
}

QStringList differingColumnsOfFinding(QStringList all, const QString& first)
{
    if (all.isEmpty() && !first.isEmpty())
        all << first;
    return all;
}

} // namespace dd
