#include "models/target/transactional/Load.h"

#include "models/project/OwnColumns.h"
#include "models/rules/RuleColumns.h"
#include "models/target/TargetSchema.h"

namespace dd {

Load::Load(WarehouseConnection& warehouse, const TargetTable& before, const Staging& staging, ChangeSet changes,
           LoadRequest request)
    : warehouse(warehouse), sql(warehouse.dialect()), before(before), target(before), staging(staging),
      changes(changes), request(std::move(request)), log(warehouse, target, this->request.run)
{
    target.found.hasFlag = before.found.hasFlag || before.flagsDeletes;
    target.unshared.reset();
}

std::vector<WarehouseDialect::Assignment> Load::stagedValues() const
{
    auto values = request.derivation ? request.derivation->assignments(stagedRows())
                                     : std::vector<WarehouseDialect::Assignment>();
    for (const Column& column : target.loaded)
        values.push_back({columnHolding(sql, target.rules, column.name), sql.column("s", column.name)});
    if (target.isShared())
        values.push_back({sql.ownName(datasourceColumn), QString::number(target.datasource)});
    values.push_back({sql.ownName(runColumn), QString::number(request.run)});
    return values;
}

void Load::insertStaged(const QString& narrowing) const
{
    QStringList columns;
    QStringList values;
    for (const auto& [column, value] : stagedValues()) {
        columns << column;
        values << value;
    }
    warehouse.execute(QString("INSERT INTO %1 (%2) SELECT %3 FROM %4 s %5")
                          .arg(target.quoted(), sql.list(columns), values.join(", "),
                               staging.quoted(Staging::Part::Rows), narrowing));
}

void Load::indexKey() const
{
    if (!sql.traits.ddlCommits)
        TargetSchema(before).indexKey(warehouse);
}

void Load::noteOverwrites(const QString& condition, bool removes)
{
    const QString select =
        QString("SELECT %1, %2 FROM %3 WHERE %4 AND %2 <> %5")
            .arg(sql.readableList(target.key), runColumn, target.quoted(), condition, QString::number(request.run));
    for (const Row& row : warehouse.firstRows(select, Overwrite::mostPerLoad - std::ssize(overwrote)))
        overwrote.push_back({row.back().integer(), textsOfKey(std::span(row).first(target.key.size())), removes});
}

qint64 Load::count(const QString& fromWhere) const
{
    return warehouse.scalar("SELECT COUNT(*) FROM " + fromWhere).integer();
}

} // namespace dd
