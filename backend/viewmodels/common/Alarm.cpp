#include "viewmodels/common/Alarm.h"

#include <QTimer>

#include <utility>

namespace shardwise {
namespace {

class TimerAlarm final : public Alarm {
public:
    TimerAlarm()
    {
        m_timer.setSingleShot(true);
        m_timer.setTimerType(Qt::PreciseTimer);
        // Move the callback out first, because it may set the alarm again.
        m_timer.callOnTimeout([this] { std::exchange(m_ring, {})(); });
    }

    void set(std::chrono::milliseconds delay, std::function<void()> ring) override
    {
        m_ring = std::move(ring);
        m_timer.start(delay);
    }

    void cancel() override { m_timer.stop(); }

private:
    QTimer m_timer;
    std::function<void()> m_ring;
};

} // namespace

std::unique_ptr<Alarm> makeTimerAlarm()
{
    return std::make_unique<TimerAlarm>();
}

} // namespace shardwise
