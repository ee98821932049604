#include "models/db/Catalogue.h"

#include "models/core/NameSuggestion.h"
#include "models/core/Names.h"

#include <algorithm>

namespace dd {

bool ColumnType::holds(const ColumnType& narrower) const
{
    if (family == Family::Decimal && narrower.family == Family::Integer)
        return size == 0 || size - scale >= (narrower.size == 0 || narrower.isLoose() ? 19 : narrower.size);
    if (family == Family::Timestamp && narrower.family == Family::Date)
        return true;
    if (family != narrower.family || (family == Family::Other && declared != narrower.declared))
        return false;
    return size == 0
           || (narrower.size != 0 && scale >= narrower.scale && size - scale >= narrower.size - narrower.scale);
}

TableName TableName::parse(const QString& text)
{
    const qsizetype dot = text.indexOf('.', 1);
    return dot > 0 ? TableName{text.left(dot), text.mid(dot + 1)} : TableName{{}, text};
}

const Column* findColumn(const Columns& columns, const QString& name)
{
    return findNamed(columns, name);
}

Message adviceOnColumns(const QStringList& names, const QString& typed)
{
    return suggestionBefore(msg("Its columns are: %1.").names(names.join(", ")), typed, names);
}

bool hasExactly(const Columns& columns, const QString& name)
{
    return std::ranges::find(columns, name, &Column::name) != columns.end();
}

QString unusedName(const Columns& columns, QString name)
{
    while (findColumn(columns, name))
        name += '_';
    return name;
}

QStringList namesOf(const Columns& columns)
{
    QStringList names;
    for (const Column& column : columns)
        names << column.name;
    return names;
}

bool TableInfo::guaranteesUnique(const QStringList& key) const
{
    return !hasChildren && std::ranges::any_of(uniqueKeys, [&](const UniqueKey& unique) {
        return std::ranges::all_of(unique.columns, [&](const QString& column) { return key.contains(column); });
    });
}

QStringList namesAt(const Columns& columns, const std::vector<std::size_t>& indexes)
{
    QStringList names;
    for (const std::size_t index : indexes)
        names << columns.at(index).name;
    return names;
}

} // namespace dd
