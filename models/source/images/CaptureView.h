#pragma once

#include "models/project/Project.h"
#include "models/source/images/ImageObjects.h"

namespace dd {

/// A table's V_ view, through which external programs read what a run has captured.
class CaptureView
{
public:
    /// The first two must outlive it. `warehouse` is the identity of the one that the run loads.
    CaptureView(SourceConnection& source, const SourceTable& table, const QString& warehouse);

    /// Throws if its name is taken, or the account may not.
    void build(bool full) const;
    /// Throws if build() would, and changes nothing.
    void rehearse() const;
    /// If it is ours.
    void remove() const;
    /// Whether its name is taken by a view of somebody else's image tables.
    bool showsOtherImages() const
    {
        return m_existing && !m_isOurs && !ImageObjects::suffixReadBy(*m_existing).isEmpty();
    }

private:
    QStringList statements(bool full) const;

    SourceConnection& m_source;
    const SourceTable& m_table;
    TableName m_place;
    std::optional<TableInfo> m_existing;
    bool m_isOurs = false;
};

/// For a view that could not be built.
Warning viewWarning(const Project& project, const TableDefinition& table, const Error& error);

} // namespace dd
