#pragma once

#include "models/compare/Buckets.h"
#include "models/compare/RowHasher.h"
#include "models/plan/Planner.h"

#include <unordered_set>

namespace dd {

/// Narrows a table down to the few rows, or keys, in which its source and its target may differ. Reading both is
/// several times quicker than sending the one to the other. The warehouse still has the last word on each suspect.
///
/// The rows and keys that it is given are in the warehouse's forms.
class Sifter
{
public:
    enum class By { Keys, Rows };
    static bool suits(const TablePlan& plan, By by);

    /// Both must outlive it.
    Sifter(By by, const TablePlan& plan, WarehouseConnection& warehouse);

    /// Before compare(), by keys: the source has this key, and it is no news if the target lacks it.
    void vouchFor(const Row& key);

    using Take = std::function<void(const Row&)>;
    /// Reads the target, while `readSource` shows it each of the source's keys, or rows with their large values
    /// abridged.
    void compare(const std::function<void(const Take&)>& readSource);

    // After that.
    bool isClear() const { return m_buckets.value().isClear(); }
    bool agreesOnKeys() const { return m_buckets.value().agreeOnPlaces(); }
    /// False if so much differs that all might as well be sent.
    bool narrows() const { return m_buckets && m_buckets->suspectsInTarget() <= m_buckets->cleared(); }
    /// Takes a key or a row, as compare() did.
    bool mustSend(const Row& values) const { return !narrows() || m_buckets.value().isSuspect(placeOf(values)); }
    /// The keys of the target's live rows that the source may lack.
    std::unique_ptr<RowStream> readSuspectKeys() const;

private:
    quint64 placeOf(const Row& values) const;
    QString selectLive(const Columns& columns) const;

    By m_by;
    const TablePlan& m_plan;
    WarehouseConnection& m_warehouse;
    RowHasher m_rowHasher;
    RowHasher m_keyHasher;
    std::optional<Buckets> m_buckets;
    std::unordered_set<quint64> m_vouchedFor;
};

} // namespace dd
