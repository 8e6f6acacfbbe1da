#pragma once

#include <chrono>
#include <functional>
#include <memory>

namespace shardwise {

/// The view models' only source of time, so that a test can ring it by hand.
class Alarm {
public:
    Alarm() = default;
    virtual ~Alarm() = default;
    Alarm(const Alarm&) = delete;
    Alarm& operator=(const Alarm&) = delete;

    /// Rings once. Replaces what was set before.
    virtual void set(std::chrono::milliseconds delay, std::function<void()> ring) = 0;
    virtual void cancel() = 0;
};

[[nodiscard]] std::unique_ptr<Alarm> makeTimerAlarm();

} // namespace shardwise
