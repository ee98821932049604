#include "models/diff/SuspectRows.h"

namespace dd {
namespace {

/// A suspect is spooled as these values, followed by its row.
enum SuspectPart { GroupPart, ContentPart, OriginPart, PartCount };

} // namespace

SuspectRows::SuspectRows(std::size_t width) : m_spool(PartCount + width), m_entry(PartCount + width) {}

void SuspectRows::add(quint64 group, quint64 content, Origin origin, const Row& row)
{
    m_entry[GroupPart] = qint64(group);
    m_entry[ContentPart] = qint64(content);
    m_entry[OriginPart] = qint64(origin);
    for (std::size_t i = PartCount; i < m_entry.size(); ++i)
        m_entry[i] = i - PartCount < row.size() ? row[i - PartCount] : Value();
    m_spool.add(m_entry);
}

void SuspectRows::forEachGroup(const std::function<void(quint64, std::vector<Copies>&)>& take)
{
    constexpr std::size_t mostOnOneSide = 10'000;
    std::vector<Copies> group;
    qint64 groupHash = 0;
    bool isInSource = false;
    bool isInTarget = false;
    const auto endGroup = [&] {
        if (!group.empty())
            take(quint64(groupHash), group);
        group.clear();
        isInSource = isInTarget = false;
    };

    const auto entries = m_spool.read("SELECT * FROM spool ORDER BY c0, c1, c2");
    for (Row entry; entries->next(entry);) {
        const qint64 content = entry[ContentPart].integer();
        const auto origin = Origin(entry[OriginPart].integer());
        const bool isNewContent = group.empty() || group.back().content != content;
        const bool isTooLarge = isNewContent && group.size() >= mostOnOneSide && isInSource != isInTarget;
        if (groupHash != entry[GroupPart].integer() || isTooLarge)
            endGroup();
        groupHash = entry[GroupPart].integer();
        if (group.empty() || isNewContent)
            group.push_back(
                {content, Row(std::move_iterator(entry.begin() + PartCount), std::move_iterator(entry.end()))});

        Copies& copies = group.back();
        copies.due += qint64(origin == Origin::Source);
        copies.pending += qint64(origin == Origin::Pending);
        copies.inTarget += qint64(origin == Origin::Target);
        (origin == Origin::Target ? isInTarget : isInSource) = true;
    }
    endGroup();
}

} // namespace dd
