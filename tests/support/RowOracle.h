#pragma once

#include "tests/support/Features.h"
#include "tests/support/Rig.h"

namespace dd::test {

/// Judges the target of a Rig's first table by plain queries, with none of the product's comparisons. The table has the
/// columns id, v and ver, and is t in the source and W_T in the warehouse.
class RowOracle
{
public:
    static constexpr const char* hashKey = "the model's key";

    /// "v|ver" of each copy, by id.
    using Rows = QMap<QString, QStringList>;
    enum class Reader { Session, OwnClient };

    RowOracle(Rig& rig, const Features& features) : m_rig(rig), m_features(features) {}

    /// The rows that the target should have, with `v` hashed if it is private.
    Rows wanted(Reader reader, const QString& table = "t") const;
    Rows live(Reader reader, int datasource = 1) const;
    /// Those of `from`, a table beside the target with a condition, in which %1 stands for the first table's rows.
    Rows beside(const QString& from) const;
    /// Empty if each key's versions begin at the earliest date and follow one another, and each has its own ROW_WID.
    QString faultOfHistory() const;
    /// The ids whose rows differ, but for those that the table keeps on purpose.
    QStringList differing(const Rows& wanted, const Rows& live) const;

private:
    QString ownRows(int datasource) const;
    Rows read(Reader reader, Side side, const QString& from) const;

    Rig& m_rig;
    const Features& m_features;
};

} // namespace dd::test
