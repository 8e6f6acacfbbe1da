#pragma once

#include "core/simulate/Trace.h"

namespace shardwise::sim {

/// One operation, on all the GPUs that do it.
struct Step {
    Operation operation;
    std::vector<int> events;
    Ticks start = 0;
    Ticks end = 0;
};

/// A trace as steps, and what the GPUs hold after each. Step 0 is the start.
class Replay {
public:
    Replay() = default;
    explicit Replay(Trace trace);

    [[nodiscard]] const Trace& trace() const { return m_trace; }
    [[nodiscard]] int lastStep() const { return static_cast<int>(m_steps.size()); }
    /// `number` counts from 1.
    [[nodiscard]] const Step& step(int number) const { return m_steps[number - 1]; }
    [[nodiscard]] int stepOf(int event) const;
    /// The time at which a step ends. Numbers beyond the last step give the end of the run.
    [[nodiscard]] Ticks timeAt(int number) const;
    /// The step's event that this GPU takes part in, or null.
    [[nodiscard]] const Event* eventOn(int gpu, int number) const;

    [[nodiscard]] std::vector<const Block*> holdings(int gpu, int number) const;
    /// Null if the GPU has none of it.
    [[nodiscard]] const Block* held(int gpu, Name name, int number) const;
    [[nodiscard]] int sent(int gpu, int number) const;

private:
    [[nodiscard]] bool isHeld(const Block& block, int number) const;

    Trace m_trace;
    std::vector<Step> m_steps;
    std::vector<int> m_stepOfEvent;
    std::vector<std::vector<int>> m_blocksOfGpu;
};

} // namespace shardwise::sim
