#pragma once

#include "models/db/TemporaryTable.h"
#include "models/rules/ReferenceTable.h"

namespace dd {

/// A currency's code, wherever this product keeps one.
inline constexpr int longestCurrency = 50;

/// The source's rates or costs, cleaned and copied into a temporary table of the warehouse. After keys() it has:
/// `first_day` (Julian), `first_wid` and `last_wid` (YYYYMMDD, both included), `since` (the start to the microsecond)
/// and `amount`.
class DatedValues
{
public:
    /// The last day of a value that has none.
    static constexpr qint64 noEnd = 99'999'999;

    /// Call it outside any transaction. With `currency`, it takes only the rates into that one.
    DatedValues(SourceConnection& source, WarehouseConnection& warehouse, const ReferenceTable& reference,
                const QString& currency = {});

    static Columns keysOf(const ReferenceTable& reference, const Dialect& warehouse);

    const Columns& keys() const { return m_keys; }
    QString quoted() const { return m_table.quoted(); }
    QString digest() const { return m_digest.text(); }
    Warnings warnings() const { return m_warnings; }

private:
    void copy(SourceConnection& source, const ReferenceTable& reference, const QString& currency);
    void reportClashes(const ReferenceTable& reference);

    WarehouseConnection& m_warehouse;
    Columns m_keys;
    TemporaryTable m_table;
    RowDigest m_digest;
    Warnings m_warnings;
};

/// The day as the number YYYYMMDD.
qint64 dayWid(QDate day);

} // namespace dd
