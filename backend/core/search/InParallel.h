#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <utility>
#include <vector>

namespace shardwise {

/// Calls `work` with each index on up to `threads` threads. The calling thread, which is one of them, hands
/// the results to `take` in their order, until that returns false.
void inParallel(std::size_t count, std::size_t threads, const auto& work, const auto& take)
{
    std::vector<std::packaged_task<decltype(work(0))()>> tasks;
    std::vector<std::future<decltype(work(0))>> results;
    tasks.reserve(count);
    results.reserve(count);
    for (std::size_t index = 0; index < count; ++index)
        results.push_back(tasks.emplace_back([&work, index] { return work(index); }).get_future());
    std::atomic<std::size_t> next = 0;
    const auto workOnNext = [&] {
        const std::size_t index = next++;
        // Destroy the task right after it runs, so that its result is freed once it is taken.
        if (index < count)
            std::exchange(tasks[index], {})();
        return index < count;
    };

    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>(threads, std::thread::hardware_concurrency()))
        helpers.push_back(std::async([&] {
            while (workOnNext()) {
            }
        }));
    for (auto& result : results) {
        while (result.wait_for(std::chrono::seconds(0)) != std::future_status::ready && workOnNext()) {
        }
        if (!take(result.get()))
            break;
    }
    next = count;
}

} // namespace shardwise
