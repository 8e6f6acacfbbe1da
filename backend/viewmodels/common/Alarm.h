#pragma once

#include <chrono>
#include <functional>
#include <memory>

namespace shardwise {

/// A single-shot timer. View models use no other, so that a test can fire it without waiting.
class Alarm {
public:
    Alarm() = default;
    virtual ~Alarm() = default;
    Alarm(const Alarm&) = delete;
    Alarm& operator=(const Alarm&) = delete;

    /// Calls `ring` once after `delay`, and cancels any pending call.
    virtual void set(std::chrono::milliseconds delay, std::function<void()> ring) = 0;
    virtual void cancel() = 0;
};

[[nodiscard]] std::unique_ptr<Alarm> makeTimerAlarm();

} // namespace shardwise
