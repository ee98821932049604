#include "models/source/images/ImageObjects.h"

#include <QRegularExpression>

namespace dd {

TableName ImageObjects::place(Image image) const
{
    return {m_schema, m_sql->ownName(QString("S_ETL_%1_IMG_%2").arg(QChar("IRDT"[int(image)]), m_suffix))};
}

QString ImageObjects::suffixReadBy(const TableInfo& view)
{
    static const QRegularExpression image(R"(S_ETL_[IT]_IMG_(\w+))", QRegularExpression::CaseInsensitiveOption);
    return image.match(view.viewDefinition).captured(1).toUpper();
}

Columns ImageObjects::markColumns(const SourceTable& table)
{
    const Columns all = imageColumns(table);
    return {all.begin() + qsizetype(table.key.size()), all.end()};
}

Columns ImageObjects::imageColumns(const SourceTable& table)
{
    Columns columns = table.key;
    const auto add = [&](const Column& column) {
        if (!findColumn(columns, column.name))
            columns.push_back(column);
    };
    if (table.version)
        add(*table.version);
    std::ranges::for_each(table.delta, add);
    return columns;
}

TriggerSpec ImageObjects::triggerSpec(const SourceTable& table) const
{
    return {m_suffix, place(Image::Deletes), table.info, table.key};
}

} // namespace dd
