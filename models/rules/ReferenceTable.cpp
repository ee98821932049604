#include "models/rules/ReferenceTable.h"

#include <QCryptographicHash>
#include <QtEndian>
#include <set>
#include <variant>

namespace dd {
namespace {

std::variant<ReferenceTable, Message> resolveReference(SourceConnection& source, const References& references,
                                                       Reference reference)
{
    const ReferenceMapping& mapping = references[reference];
    const auto info = source.describe(mapping.table);
    if (!info)
        return msg("the source has no table %1").names(mapping.table);
    ReferenceTable table{reference, *info};
    for (int role = 0; role < referenceRoles(reference).size(); ++role) {
        const QString name = mapping.columns.value(role);
        const Column* column = findColumn(info->columns, name);
        const bool isSiebelsList = role == 4 && !references.isMapped(reference);
        if (!column && !name.isEmpty() && !isSiebelsList)
            return msg("%1 has no column %2").names(info->name, name);
        table.columns.push_back(column ? std::optional(*column) : std::nullopt);
    }
    return table;
}

} // namespace

std::optional<ReferenceTable> ReferenceTable::find(SourceConnection& source, const References& references,
                                                   Reference reference)
{
    if (references.isMapped(reference))
        return require(source, references, reference);
    const auto found = resolveReference(source, references, reference);
    return found.index() == 0 ? std::optional(std::get<0>(found)) : std::nullopt;
}

ReferenceTable ReferenceTable::require(SourceConnection& source, const References& references, Reference reference)
{
    const auto found = resolveReference(source, references, reference);
    if (const auto* fault = std::get_if<Message>(&found))
        throw Error::failed(msg("%1 cannot be read: %2.").names(referenceLabel(reference)).arg(*fault),
                            msg("Map a table under ETL Preferences, Reference data.")
                                + commandHint("deltadesk-cli reference"));
    return std::get<0>(found);
}

std::unique_ptr<RowStream> ReferenceTable::read(SourceConnection& source) const
{
    TableInfo table = info;
    const Dialect& sql = table.isView ? source.readInOwnZone(table) : source.dialect();
    QStringList items;
    for (const auto& column : columns)
        items << (column ? sql.readableList({*column}) : "CAST(NULL AS CHAR(1))");
    return source.stream(QString("SELECT %1 FROM %2").arg(items.join(", "), sql.relation(table)));
}

void RowDigest::add(const Row& row)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const Value& value : row)
        hash.addData(value.text().toUtf8() + char(value.isNull()));
    m_sum += qFromLittleEndian<quint64>(hash.resultView().data());
}

QStringList detectLanguages(SourceConnection& source, const References& references)
{
    const ReferenceTable table = ReferenceTable::require(source, references, Reference::Values);
    std::set<QString> languages;
    const auto rows = table.read(source);
    for (Row row; rows->next(row);) {
        if (sameName(row[0].text().trimmed(), unspecifiedType) && !row[3].isNull())
            languages.insert(row[3].text().trimmed());
    }
    if (languages.empty())
        throw Error::failed(msg("%1 has no entry of the type %2.").names(table.info.name).arg(unspecifiedType),
                            msg("Type the language's code instead."));
    return {languages.begin(), languages.end()};
}

} // namespace dd
