#pragma once

#include "models/source/SourceTable.h"
#include "models/source/images/ImageDialect.h"

#include <QSet>

namespace dd {

enum class Image { Incremental, Reference, Deletes, Token };
inline constexpr std::array allImages{Image::Incremental, Image::Reference, Image::Deletes, Image::Token};

/// The names and columns of the objects that one suffix has in the source.
class ImageObjects
{
public:
    ImageObjects(const SourceDialect& sql, const QString& suffix, QString schema)
        : m_sql(&sql), m_suffix(suffix.toUpper()), m_schema(std::move(schema))
    {
    }
    explicit ImageObjects(const SourceTable& table)
        : ImageObjects(*table.sql, table.definition.suffix, table.captureSchema)
    {
    }

    QString suffix() const { return m_suffix; }
    TableName place(Image image) const;
    QString name(Image image) const { return place(image).name; }
    QString quoted(Image image) const { return m_sql->table(place(image)); }
    TableName view(const TableDefinition& table) const { return {m_schema, m_sql->ownName(table.viewName())}; }

    QString deleteTriggerName() const { return m_sql->ownName("S_ETL_D_TRG_" + m_suffix); }

    /// The suffix of the images that a view reads; empty if it reads none.
    static QString suffixReadBy(const TableInfo& view);
    /// The schema of the images of a table that may be gone.
    static QString schemaFor(SourceConnection& source, const TableName& base)
    {
        return source.captureSchema().isEmpty() ? base.schema : source.captureSchema();
    }
    /// The version and stamp columns that are no part of the key.
    static Columns markColumns(const SourceTable& table);
    /// The key, then markColumns(): what the incremental image and the reference image hold of a row.
    static Columns imageColumns(const SourceTable& table);
    TriggerSpec triggerSpec(const SourceTable& table) const;

private:
    const SourceDialect* m_sql;
    QString m_suffix;
    QString m_schema;
};

} // namespace dd
