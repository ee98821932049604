#pragma once

#include "models/source/PendingChanges.h"
#include "models/source/images/CaptureSql.h"

namespace dd {

/// What the next run would find by the image tables, which must be installed and intact.
class PendingInImages final : public PendingChanges
{
public:
    PendingInImages(SourceConnection& source, const SourceTable& table, bool trustsReference)
        : PendingChanges(source, table), m_images(table), m_trustsReference(trustsReference)
    {
    }

    bool isCaptured() const override { return true; }
    std::unique_ptr<RowStream> readNotedRowsOutside(const QString& condition) const override;
    std::unique_ptr<RowStream> readDeletedKeys() const override;

private:
    QString selectRows(const QString& condition, const QString& moreFlags) const override;
    /// True where the row `b` of the table has the key of the entry `d` of the delete image.
    QString hasNotedKey() const { return samePrintedKey(*m_table.sql, m_table.key, "b", "d"); }

    CaptureSql m_images;
    bool m_trustsReference;
};

} // namespace dd
