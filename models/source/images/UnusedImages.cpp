#include "models/source/images/UnusedImages.h"

#include "models/core/Result.h"
#include "models/source/images/ImageInstallation.h"
#include "models/state/Databases.h"

#include <QRegularExpression>
#include <algorithm>

namespace dd {

namespace {

UnusedImages::Owner ownerOfImages(const ImageToken& token, const Project& project, WarehouseConnection* warehouse,
                                  bool isWarehouseDown)
{
    using enum UnusedImages::Owner;
    if (!token.warehouse && token.filledBy)
        return token.filledBy == ImageToken::markOfInstaller(project.id) ? ThisProject : Another;
    if (!token.warehouse || isWarehouseDown)
        return Unknown;
    if (token.warehouse != Repository(warehouse).id())
        return Another;
    if (RunHistory(warehouse, project.id).hasRun(token.lastRun()))
        return ThisProject;
    return RunHistory(warehouse, std::nullopt).hasRun(token.lastRun()) ? Another : Unknown;
}

/// Two of a project's sources may be able to see the same tables.
bool isSuffixInUse(const Project& project, const TableDefinition& found)
{
    const QString base = TableName::parse(found.sourceTable()).name;
    return std::ranges::any_of(project.tables, [&](const TableDefinition& table) {
        return sameName(table.suffix, found.suffix)
               && (table.source == found.source || sameName(TableName::parse(table.sourceTable()).name, base));
    });
}

bool isInAnotherSource(const Project& project, const CatalogueEntry& entry)
{
    return entry.isElsewhere && std::ranges::any_of(project.sources(), [&](const Endpoint* source) {
               return source->database == TableName::parse(entry.name).schema;
           });
}

/// The view is named after the project's table, which may have had a name of its own.
void nameAfterView(TableDefinition& table, const ImageObjects& objects, const std::vector<CatalogueEntry>& catalogue,
                   SourceConnection& source)
{
    if (const auto view = source.find(objects.view(table));
        view && ImageObjects::suffixReadBy(*view) == objects.suffix())
        return;
    static const QRegularExpression viewName(R"((?:\A|\.)V_(.+)\z)", QRegularExpression::CaseInsensitiveOption);
    for (const CatalogueEntry& entry : catalogue) {
        const auto match = viewName.match(entry.name);
        const auto view = entry.isView && match.hasMatch() ? source.describe(entry.name) : std::nullopt;
        if (view && view->place.schema == objects.place(Image::Token).schema
            && ImageObjects::suffixReadBy(*view) == objects.suffix()) {
            table.name = match.captured(1);
            return;
        }
    }
}

} // namespace

bool UnusedImages::areFor(const QString& name) const
{
    return sameName(name, table.name) || sameName(name, table.sourceTable())
           || sameName(name, TableName::parse(table.sourceTable()).name);
}

std::vector<UnusedImages> findUnusedImages(const Project& project, const Endpoint& endpoint, SourceConnection& source)
{
    static const QRegularExpression tokenTable(R"((?:\A|\.)S_ETL_T_IMG_(\w+)\z)",
                                               QRegularExpression::CaseInsensitiveOption);
    const std::vector<CatalogueEntry> catalogue = source.catalogue();
    std::unique_ptr<WarehouseConnection> warehouse;
    std::optional<bool> isWarehouseDown;
    std::vector<UnusedImages> unused;
    for (const CatalogueEntry& entry : catalogue) {
        const auto match = tokenTable.match(entry.name);
        const auto info =
            match.hasMatch() && !isInAnotherSource(project, entry) ? source.describe(entry.name) : std::nullopt;
        if (!info || !findColumn(info->columns, "BASE_TABLE"))
            continue;
        const ImageObjects objects(source.dialect(), match.captured(1), info->place.schema);
        TableDefinition table{.suffix = objects.suffix()};
        table.source = endpoint.name;
        std::optional<ImageToken> token;
        errorOf([&] { // The account may not read another's.
            table.from = source.scalar("SELECT BASE_TABLE FROM " + objects.quoted(Image::Token)).text();
            token = ImageToken::read(source, objects);
        });
        if (!token || isSuffixInUse(project, table))
            continue;
        const auto base = source.describe(table.from);
        const TableName basePlace = base ? base->place : TableName::parse(table.from);
        if (source.dialect().traits.hasSchemas && ImageObjects::schemaFor(source, basePlace) != info->place.schema)
            continue; // This connection keeps its image tables elsewhere, so its script would not reach these.
        table.name = base ? base->name : basePlace.name;
        nameAfterView(table, objects, catalogue, source);
        if (!isWarehouseDown)
            isWarehouseDown = errorOf([&] { warehouse = openWarehouse(project, source.cancellation()); }).has_value();
        unused.push_back({table, ownerOfImages(*token, project, warehouse.get(), *isWarehouseDown)});
    }
    return unused;
}

} // namespace dd
