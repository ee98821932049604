#pragma once

#include "models/db/Dialect.h"

#include <QMap>

namespace dd {

/// What $$NAME stands for in SQL that users write.
struct SqlParameters {
    enum class Type { Text, Number, Day, Time, Refused };
    struct Parameter {
        Type type = Type::Text;
        QString text; ///< Days and times in ISO 8601. If it is Refused, why.
    };

    /// `sql` with a constant of the right type for each. Quoted texts, quoted names and comments stay as they are.
    /// Throws if it names one that has no value.
    QString filledInto(const QString& sql, const Dialect& dialect) const;
    /// Opens the window's parameters as wide as they go, for pointers or else for times.
    void setWidestWindow(bool ofPointers);

    QMap<QString, Parameter> values; ///< By name, without the dollar signs.
};

} // namespace dd
