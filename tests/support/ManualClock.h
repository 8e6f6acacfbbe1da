#pragma once

#include "viewmodels/common/Alarm.h"

#include <utility>

namespace shardwise::test {

/// Time that passes only when a test says so. It must outlive the one alarm that it hands out.
class ManualClock {
public:
    [[nodiscard]] std::unique_ptr<Alarm> alarm() { return std::make_unique<ManualAlarm>(*this); }

    void advance(std::chrono::milliseconds time)
    {
        while (m_ring && m_remaining <= time) {
            time -= m_remaining;
            std::exchange(m_ring, {})();
        }
        m_remaining -= time;
    }

private:
    class ManualAlarm final : public Alarm {
    public:
        explicit ManualAlarm(ManualClock& clock) : m_clock(clock) {}

        void set(std::chrono::milliseconds delay, std::function<void()> ring) override
        {
            m_clock.m_remaining = delay;
            m_clock.m_ring = std::move(ring);
        }

        void cancel() override { m_clock.m_ring = {}; }

    private:
        ManualClock& m_clock;
    };

    std::chrono::milliseconds m_remaining{};
    std::function<void()> m_ring;
};

} // namespace shardwise::test
