#pragma once

#include "models/compare/BatchLookup.h"
#include "models/plan/Planner.h"
#include "models/source/images/CaptureSql.h"

namespace dd {

/// SQL for the source's rows together with what capture knows of each. A candidate is the table's `selected` columns,
/// followed by the flags.
class PendingChanges
{
public:
    enum Flag { Wanted, InReference, InDeletes, InWindow };

    /// `plan` must outlive it.
    explicit PendingChanges(const TablePlan& plan);

    /// Whether the next run goes by the image tables.
    bool usesImages() const { return m_images.has_value(); }
    bool has(const Row& candidate, Flag flag) const { return candidate[m_table.selected.size() + flag].integer() != 0; }

    /// The rows, with the alias `b`, that meet `condition`. Only with images are those outside the filter among them.
    QString select(const QString& condition) const;
    /// The same, and only here with the flag InWindow: the next run's condition lets the row through.
    QString selectPlaced(const QString& condition, const DeltaRange& window) const;
    /// Those that do not meet it, but whose key is in the delete image. It needs images, as does the next.
    QString selectNotedOutside(const QString& condition) const;
    /// The keys in the delete image that the table no longer has.
    QString selectDeletedKeys() const;

private:
    QString select(const QString& condition, const QString& moreFlags) const;

    const SourceTable& m_table;
    bool m_trustsReference;
    std::optional<CaptureSql> m_images;
};

} // namespace dd
