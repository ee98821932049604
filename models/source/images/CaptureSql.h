#pragma once

#include "models/source/images/ImageObjects.h"
#include "models/window/Window.h"

namespace dd {

/// The statements with which a run fills, reads and syncs a table's images. It touches no database.
class CaptureSql
{
public:
    /// `table` must outlive it.
    explicit CaptureSql(const SourceTable& table) : m_table(table), m_sql(*table.sql), m_objects(table) {}

    /// Empties the incremental image, then adds the keys in the delete image and the window's rows that the reference
    /// image does not match.
    QStringList fill(const Window& window, bool trustsReference) const;
    /// Moves the incremental image into the reference image, and prunes the reference image to the values after
    /// `nextAfter`.
    QStringList sync(std::optional<Position> nextAfter, bool trustsReference) const;

    /// The `selected` columns of the rows that the incremental image marks as inserted or updated.
    QString selectCaptured() const;
    /// The keys that the incremental image marks as deleted.
    QString selectDeletedKeys() const;
    QString selectForView(bool full) const;

    // For the preview too.
    /// A condition on a row of the base table.
    QString inReference(const QString& alias) const;
    /// The distinct keys in the delete image, as a FROM item.
    QString deleteKeys(const QString& alias) const;

private:
    QString capturedRows() const;

    const SourceTable& m_table;
    const SourceDialect& m_sql;
    ImageObjects m_objects;
};

// As sameKey() and exactGrouping(), but they tell apart every two keys that a warehouse might.
QString samePrintedKey(const SourceDialect& sql, const Columns& key, const QString& a, const QString& b);
QString printedGrouping(const SourceDialect& sql, const Columns& key);

} // namespace dd
