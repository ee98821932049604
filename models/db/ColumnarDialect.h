#pragma once

#include "models/db/WarehouseDialect.h"

namespace dd {

/// What the column stores have in common: Parquet's types, texts without a length or a collation, and no need of
/// indexes.
class ColumnarDialect : public WarehouseDialect
{
public:
    static constexpr int mostDigits = 38;
    /// The decimals of a number whose source sets no limit. A PostgreSQL division gives up to so many.
    static constexpr int unlimitedScale = 20;
    /// Such a number without the zeros that only its storage has added; any other as it is.
    static std::string_view withoutPadding(std::string_view decimal, int scale);

    ColumnType stored(const ColumnType& type) const override;
    /// That of a column which the catalogue describes in these words.
    ColumnType typeNamed(const QString& declared) const;

    QString exact(const QString& expression, const ColumnType&) const override { return expression; }
    QString identical(const QString& a, const QString& b, const ColumnType& type) const override;
    QString sortKey(const QString& expression, const ColumnType& type) const override;
    QString soughtValue(const ColumnType& type) const override
    {
        return "TRY_CAST(? AS " + stored(type).declared + ')';
    }
    QString placeholder(const ColumnType& type) const override { return "CAST(? AS " + stored(type).declared + ')'; }

protected:
    /// As the catalogue spells them, by ColumnType::Family. That of an integer has 64 bits.
    using TypeNames = std::array<const char*, 11>;

    ColumnarDialect(const TypeNames& names, const char* shortInteger) : m_names(names), m_shortInteger(shortInteger) {}

    /// Whether a column of this type may hold a large value.
    static bool isUnlimited(const ColumnType& type);
    /// In lower case.
    virtual QString hexadecimal(const QString& bytes) const = 0;

private:
    TypeNames m_names;
    const char* m_shortInteger;
};

} // namespace dd
