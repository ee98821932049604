#pragma once

#include "models/db/Query.h"

#include <chrono>
#include <memory>

struct pg_result;

namespace dd {

/// Queries that a connection expects to be asked, and their answers once it has them. Each answer serves once.
class PrefetchedQueries
{
public:
    using Answer = std::shared_ptr<pg_result>;

    void expect(const Queries& queries);
    void forget(const Queries& queries);
    void forgetAnswers();

    /// Null unless it has a fresh one.
    Answer take(const Query& query);
    Queries takeUnsent();
    void keep(const Query& query, Answer answer);

private:
    struct Entry {
        Query query;
        Answer answer;
    };
    void forgetStaleAnswers();

    std::vector<Entry> m_entries;
    std::chrono::steady_clock::time_point m_oldestAnswerAt;
};

} // namespace dd
