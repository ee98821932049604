#pragma once

#include "models/core/Value.h"
#include "models/db/Catalogue.h"

#include <QJsonValue>

namespace dd {

/// Reads one column of a result. Decimals and times become the texts that other databases give for them.
class TrinoCells
{
public:
    /// As the result names it.
    explicit TrinoCells(const QString& type);

    void read(const QJsonValue& cell, Value& value) const;

private:
    ColumnType m_type;
};

} // namespace dd
