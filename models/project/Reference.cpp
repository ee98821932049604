#include "models/project/Reference.h"

namespace dd {

QString referenceLabel(Reference reference)
{
    return std::array{tr("Exchange rates"), tr("List of values"), tr("Costs")}.at(std::size_t(reference));
}

QStringList referenceRoles(Reference reference)
{
    const std::array<QStringList, 3> roles{{{tr("From currency"), tr("To currency"), tr("Date"), tr("Rate")},
                                            {tr("Type"), tr("Code"), tr("Display text"), tr("Language")},
                                            {tr("Product"), tr("First day"), tr("Last day"), tr("Cost"), tr("List")}}};
    return roles.at(std::size_t(reference));
}

ReferenceMapping ReferenceMapping::siebel(Reference reference)
{
    const std::array<ReferenceMapping, 3> mappings{
        {{"S_EXCH_RATE", {"FROM_CURCY_CD", "TO_CURCY_CD", "EXCH_DT", "EXCH_RATE"}},
         {"S_LST_OF_VAL", {"TYPE", "NAME", "VAL", "LANG_ID"}},
         {"S_PRI_LST_ITEM", {"PROD_ID", "EFF_START_DT", "EFF_END_DT", "STD_PRI_UNIT", "PRI_LST_ID"}}}};
    return mappings.at(std::size_t(reference));
}

void ReferenceMapping::validate(Reference reference) const
{
    const QStringList roles = referenceRoles(reference);
    bool complete = !table.isEmpty() && columns.size() <= roles.size();
    for (int role = 0; role < 4; ++role)
        complete = complete && (!columns.value(role).isEmpty() || (reference == Reference::Costs && role == 2));
    if (!complete)
        throw Error::invalid(
            msg("%1 need a table, and these columns in order: %2.").arg(referenceLabel(reference), roles.join(", ")),
            reference == Reference::Costs ? msg("The last day and the list may be empty.") : QString());
}

} // namespace dd
