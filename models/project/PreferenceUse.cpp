#include "models/project/PreferenceUse.h"

#include "models/core/Wording.h"
#include "models/db/Dialect.h"

namespace dd {
namespace {

bool isUsedBy(const Project& project, const TableDefinition& table, Preference preference)
{
    if (preference == Preference::PruneDays)
        return table.followsPruneDays();
    if (preference == Preference::RefreshDate)
        return table.deltaKind == DeltaKind::Timestamp && !table.isAppend() && table.upperLimit().isZero();
    if (table.hasExternalLoader())
        return true;
    switch (preference) {
    case Preference::OltpCurrency:
    case Preference::DwCurrency:
    case Preference::DefaultExchangeRate:
        return hasRule(table.rules, Rule::Kind::Money);
    case Preference::MaxDaysInStage:
        return hasRule(table.rules, Rule::Kind::StageDays);
    case Preference::Language:
        return hasRule(table.rules, Rule::Kind::Lov);
    case Preference::AlignmentVersion:
        return hasRule(table.rules, Rule::Kind::Alignment);
    case Preference::IndexSpace:
        return indexSpaceObstacle(project).isEmpty() && !table.key.isEmpty();
    default:
        return false;
    }
}

} // namespace

QStringList tablesUsing(const Project& project, Preference preference)
{
    QStringList names;
    const bool isDate = preference == Preference::AnalysisStart || preference == Preference::AnalysisEnd;
    if (isDate && project.preferences.hasAnalysisDates())
        names << calendarNames[0];
    for (const TableDefinition& table : project.tables) {
        if (isUsedBy(project, table, preference))
            names << table.name;
    }
    return names;
}

QString useOf(const Project& project, Preference preference)
{
    const QStringList names = tablesUsing(project, preference);
    if (names.isEmpty())
        return tr("Nothing uses this preference yet.");
    return tr("Used by %1.").arg(names.size() <= 2 ? names.join(", ") : counted(names.size(), "%1 table", "%1 tables"));
}

QString indexSpaceObstacle(const Project& project)
{
    const Dialect& warehouse = project.warehouse.warehouseDialect();
    return warehouse.traits.hasIndexSpaces ? QString() : tr("%1 has no tablespaces for indexes.").arg(warehouse.name());
}

} // namespace dd
