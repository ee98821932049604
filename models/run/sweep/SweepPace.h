#pragma once

#include "models/state/Proof.h"

#include <span>

namespace dd {

/// Decides how many slices a run compares. They take turns, round and round. A run does the share of the table that
/// goes with the time that has passed, and beyond that whatever would be overdue by the next run.
class SweepPace
{
public:
    /// `proof` must outlive it.
    SweepPace(Proof& proof, Position period, Position now) : m_proof(proof), m_period(period), m_now(now) {}

    /// For slices that have just been cut, or a sweep that has just been turned on. Tables differ in `phase`, from 0 to
    /// 1, so that those of one slice fall on different nights.
    void start(double phase);
    /// Counted from the one whose turn it is.
    std::size_t slicesDue() const;
    /// The next `count` slices, which do not go past the last, have been compared and cut anew into `fresh`.
    void advance(std::size_t count, const std::vector<Slice>& fresh);

private:
    /// For each slice, its part of the period.
    std::vector<Position> shares() const;
    /// pacedTo, less the whole rounds that a pause has made up.
    Position pace() const;
    bool cannotWait(const Slice& slice) const;

    Proof& m_proof;
    Position m_period;
    Position m_now;
};

} // namespace dd
