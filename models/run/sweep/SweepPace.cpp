#include "models/run/sweep/SweepPace.h"

#include <cmath>
#include <numeric>

namespace dd {

void SweepPace::start(double phase)
{
    // The first night does a night's share, and more if the table runs less often.
    if (!m_proof.sweptSince)
        m_proof.sweptSince = m_now - std::min(std::max(m_proof.lastGap.value_or(0), oneDay), m_period);
    m_proof.pacedTo = *m_proof.sweptSince + Position(phase * double(shares().at(m_proof.next)));
}

std::vector<Position> SweepPace::shares() const
{
    double total = 0;
    for (const Slice& slice : m_proof.slices)
        total += double(slice.rows + 1);
    std::vector<Position> shares;
    for (const Slice& slice : m_proof.slices)
        shares.push_back(Position(std::ceil(double(m_period) * double(slice.rows + 1) / total)));
    return shares;
}

Position SweepPace::pace() const
{
    const Position behind = m_now - m_proof.pacedTo;
    return m_proof.pacedTo + (behind > 0 ? floorTo(behind - 1, m_period) : 0);
}

bool SweepPace::cannotWait(const Slice& slice) const
{
    const Position since = std::max(slice.comparedAt, m_proof.sweptSince).value_or(m_now);
    // Nobody knows how long ago that was.
    const bool clockWentBack = since > m_now + m_period / 24;
    // Runs start a little earlier or later from day to day, which should not bring a slice forward by a whole run.
    const Position nextRun = m_now + m_proof.usualGap - m_proof.usualGap / 24;
    return clockWentBack || since + m_period <= nextRun;
}

std::size_t SweepPace::slicesDue() const
{
    const std::size_t all = m_proof.slices.size();
    const std::vector<Position> share = shares();
    std::size_t due = std::min(m_proof.owed, all);
    Position paced = pace();
    for (std::size_t turn = 0; turn < all; ++turn) {
        const std::size_t index = (m_proof.next + turn) % all;
        if (paced < m_now || cannotWait(m_proof.slices[index]))
            due = std::max(due, turn + 1);
        paced += share[index];
    }
    return due;
}

void SweepPace::advance(std::size_t count, const std::vector<Slice>& fresh)
{
    const std::vector<Position> all = shares();
    const auto done = std::span(all).subspan(m_proof.next, count);
    const Position earned = std::reduce(done.begin(), done.end(), pace());
    // Work that was done early earns no rest, or the next round would bunch up too. One slice keeps its rhythm.
    const Position longestRest = all.size() == 1 ? m_period : done.back() / 2;
    m_proof.pacedTo = earned < m_now + done.back() ? earned : m_now + longestRest;
    m_proof.sweptSince = std::min(m_proof.sweptSince.value_or(m_now), m_now);

    std::vector<Slice>& slices = m_proof.slices;
    const auto first = slices.begin() + qsizetype(m_proof.next);
    slices.insert(slices.erase(first, first + qsizetype(count)), fresh.begin(), fresh.end());
    m_proof.next = (m_proof.next + fresh.size()) % slices.size();
}

} // namespace dd
