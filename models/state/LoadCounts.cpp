#include "models/state/LoadCounts.h"

namespace dd {

LoadCounts& LoadCounts::operator+=(const LoadCounts& other)
{
    extracted += other.extracted;
    inserted += other.inserted;
    updated += other.updated;
    unchanged += other.unchanged;
    deleted += other.deleted;
    late += other.late;
    recomputed += other.recomputed;
    defaultCurrency += other.defaultCurrency;
    defaultRate += other.defaultRate;
    beforeWindow += other.beforeWindow;
    swept += other.swept;
    healed += other.healed;
    return *this;
}

} // namespace dd
