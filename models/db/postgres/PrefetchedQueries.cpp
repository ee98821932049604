#include "models/db/postgres/PrefetchedQueries.h"

namespace dd {

void PrefetchedQueries::expect(const Queries& queries)
{
    forgetStaleAnswers();
    for (const Query& query : queries) {
        if (std::ranges::find(m_entries, query, &Entry::query) == m_entries.end())
            m_entries.push_back({query});
    }
}

void PrefetchedQueries::forget(const Queries& queries)
{
    std::erase_if(m_entries, [&](const Entry& entry) { return std::ranges::count(queries, entry.query) > 0; });
}

void PrefetchedQueries::forgetAnswers()
{
    std::erase_if(m_entries, [](const Entry& entry) { return entry.answer != nullptr; });
}

/// Their asker may have waited for a lock meanwhile, and one of them may be the time.
void PrefetchedQueries::forgetStaleAnswers()
{
    if (std::chrono::steady_clock::now() - m_oldestAnswerAt > std::chrono::seconds(1))
        forgetAnswers();
}

PrefetchedQueries::Answer PrefetchedQueries::take(const Query& query)
{
    forgetStaleAnswers();
    const auto entry = std::ranges::find(m_entries, query, &Entry::query);
    if (entry == m_entries.end())
        return nullptr;
    Answer answer = entry->answer;
    m_entries.erase(entry);
    return answer;
}

Queries PrefetchedQueries::takeUnsent()
{
    Queries unsent;
    for (const Entry& entry : m_entries) {
        if (!entry.answer)
            unsent.push_back(entry.query);
    }
    forget(unsent);
    return unsent;
}

void PrefetchedQueries::keep(const Query& query, Answer answer)
{
    if (m_entries.empty())
        m_oldestAnswerAt = std::chrono::steady_clock::now();
    m_entries.push_back({query, std::move(answer)});
}

} // namespace dd
