#pragma once

#include "models/health/ProjectStatus.h"

#include <QVariant>

namespace dd {

enum CellRole {
    ValueRole = Qt::UserRole, ///< The exact Value, for copying and exporting.
    SortRole,
};

/// A value, and how a grid shows it.
struct Cell {
    Cell(Value value = {}) : value(std::move(value)) {}
    /// A text of the console's own. Empty, it shows nothing, where an empty value shows that it is empty.
    static Cell label(const QString& text, std::optional<Health> tone = {});
    static Cell count(qint64 count);
    /// Like count(), but blank for 0, and otherwise in `tone`.
    static Cell alert(qint64 count, Health tone);

    QVariant data(int role) const;

    Value value;
    std::optional<QString> shown;
    std::optional<Health> tone;
    bool numeric = false; ///< Aligns right, even if the value is text.
    bool isStruck = false;
    bool differs = false; ///< Between the source and the warehouse.
};

} // namespace dd

Q_DECLARE_METATYPE(dd::Value)
