#pragma once

#include "models/core/Names.h"

namespace dd {

/// What the next run does with a row, most noteworthy first. Outside is a loaded row that the window does not reach.
enum class Verdict : quint8 { Missed, Late, Changed, New, Deleted, Held, Unchanged, Outside };

inline constexpr Names<Verdict, 8> verdictNames{
    {"missed", "late", "changed", "new", "deleted", "held", "unchanged", "outside"}};

/// The verdicts that are reported, in the order of reports.
inline constexpr std::array reportedVerdicts{Verdict::New,     Verdict::Changed, Verdict::Late,  Verdict::Unchanged,
                                             Verdict::Deleted, Verdict::Held,    Verdict::Missed};

QString verdictLabel(Verdict verdict);

/// A shape for each verdict, so that colour is never the only signal.
QString verdictSymbol(Verdict verdict);

/// As 0xRRGGBB, for bars and marks on a light background.
constexpr quint32 colourOnPaper(Verdict verdict)
{
    constexpr std::array<quint32, 8> colours{0xd7352b, 0xe69100, 0x1f5fbf, 0x5aa2ee,
                                             0x9065c4, 0xc573a6, 0x9aa5b1, 0xd3d8de};
    return colours.at(std::size_t(verdict));
}

template <typename T>
class PerVerdict
{
public:
    T& operator[](Verdict verdict) { return m_values[static_cast<std::size_t>(verdict)]; }
    const T& operator[](Verdict verdict) const { return m_values[static_cast<std::size_t>(verdict)]; }
    auto begin() const { return m_values.begin(); }
    auto end() const { return m_values.end(); }
    bool operator==(const PerVerdict&) const = default;

private:
    std::array<T, 8> m_values{};
};

using VerdictCounts = PerVerdict<qint64>;

} // namespace dd
