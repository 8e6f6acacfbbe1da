#pragma once

#include "core/search/FamilySearch.h"
#include "core/search/InParallel.h"
#include "core/search/Watcher.h"

#include <limits>

namespace shardwise {

/// The layouts of one job, of whatever kind. `guardedTime` marks a priced layout's time up by its risk of
/// running out of memory, and never down.
template <typename Value>
concept SearchSpace = requires(const Value& space, std::size_t index) {
    { space.familyCount() } -> std::same_as<std::size_t>;
    { space.layoutCount() } -> std::same_as<double>;
    { space.family(index) } -> LayoutFamily;
};

/// Ranks every layout of a space, on all cores. The families are merged in their order, so the result does
/// not depend on the threads.
template <SearchSpace Space>
class RankedSearch {
public:
    using Outcome = FamilyOutcome<decltype(std::declval<Space>().family(0))>;
    using Priced = Outcome::Priced;

    /// The watcher is called on this thread. If it stops the search, the ranking is of the layouts so far.
    [[nodiscard]] static RankingOf<Priced> run(const Space& space, int keep, const Watcher& watcher = {})
    {
        constexpr double layoutsWorthAThread = 2000;
        RankedSearch search(space, keep);
        const std::size_t count = space.familyCount();
        const auto goesOn = [&] {
            return !watcher || search.m_done == count
                   || watcher(static_cast<double>(search.m_done) / static_cast<double>(count));
        };
        if (goesOn()) {
            inParallel(
                count, static_cast<std::size_t>(space.layoutCount() / layoutsWorthAThread),
                [&](std::size_t index) { return Outcome(space.family(index), search.m_cutOff); },
                [&](const Outcome& family) {
                    search.take(family);
                    return goesOn();
                });
        }
        return search.finish();
    }

private:
    RankedSearch(const Space& space, int keep) : m_space(space), m_keep(keep) {}

    void take(const Outcome& family)
    {
        m_ranking.estimated += family.layouts;
        m_ranking.fitting += family.fitting;
        if (family.leanest && (!m_leanest || family.leanest->fit.isLeanerThan(m_leanest->fit))) {
            m_leanest = family.leanest;
            m_leanestFamily = m_done;
        }
        if (family.fastest)
            m_ranking.contenders.push_back({.estimate = *family.fastest, .twins = family.fitting - 1});
        if (family.nearestMiss)
            m_ranking.tooLarge.push_back(*family.nearestMiss);
        for (const Priced& priced : family.notable)
            consider(priced);
        if (m_slowestKept && m_ranking.fastestWithRoom)
            m_cutOff = std::max(m_slowestKept->time(), m_ranking.fastestWithRoom->time());
        ++m_done;
    }

    void consider(const Priced& priced)
    {
        if (!m_ranking.recommended || isSafer(priced, *m_ranking.recommended)) {
            m_ranking.recommended = priced;
            m_recommendedFamily = m_ranking.contenders.size() - 1;
        }
        if (priced.verdict == FitVerdict::Fits)
            keepFaster(m_ranking.fastestWithRoom, priced);
        if (m_slowestKept && !isFaster(priced, *m_slowestKept))
            return;
        m_ranking.fastest.push_back(priced);
        if (std::ssize(m_ranking.fastest) >= 2LL * m_keep) {
            keepFastest();
            m_slowestKept = m_ranking.fastest.back();
        }
    }

    [[nodiscard]] bool isSafer(const Priced& one, const Priced& other) const
    {
        if (const bool sure = one.verdict <= FitVerdict::Tight; sure != (other.verdict <= FitVerdict::Tight))
            return sure;
        const Seconds lead = m_space.guardedTime(other) - m_space.guardedTime(one);
        return lead > 0 || (lead == 0 && isFaster(one, other));
    }

    void keepFastest()
    {
        std::ranges::stable_sort(m_ranking.fastest, isFaster);
        m_ranking.fastest.resize(std::min<std::size_t>(m_ranking.fastest.size(), m_keep));
    }

    [[nodiscard]] RankingOf<Priced> finish()
    {
        if (m_leanest)
            m_ranking.leanest = m_space.family(m_leanestFamily).price(m_leanest->layout, m_leanest->fit);
        keepFastest();
        if (const auto& best = m_ranking.recommended) {
            if (const auto family = m_ranking.contenders[m_recommendedFamily];
                family.estimate.layout != best->layout)
                m_ranking.contenders.push_back({.estimate = *best, .twins = family.twins});
        }
        std::ranges::stable_sort(m_ranking.contenders, isFaster, &ContenderOf<Priced>::estimate);
        std::ranges::stable_sort(m_ranking.tooLarge, isFaster);
        return std::move(m_ranking);
    }

    const Space& m_space;
    int m_keep;
    RankingOf<Priced> m_ranking;
    std::size_t m_done = 0; ///< The number of families merged so far.
    std::optional<Priced> m_slowestKept;
    /// Slower layouts can be neither listed nor recommended. A thread that reads a stale value only does
    /// extra work.
    std::atomic<Seconds> m_cutOff = std::numeric_limits<Seconds>::infinity();
    std::optional<typename Outcome::Checked> m_leanest;
    std::size_t m_leanestFamily = 0;
    std::size_t m_recommendedFamily = 0; ///< Its index in `contenders` before sorting.
};

} // namespace shardwise
