#pragma once

#include "io/cluster/ClusterPresets.h"
#include "scenes/ScenarioState.h"

#include <QVariant>

namespace shardwise {

/// How each screen stands, by the type that the screen keeps its state in.
class ScreenStates {
public:
    template <typename State>
    [[nodiscard]] State of() const
    {
        return m_states.value(QMetaType::fromType<State>().id()).template value<State>();
    }

    /// A default state is not kept, so that it equals one that was never set.
    template <typename State>
    void set(const State& state)
    {
        const int type = QMetaType::fromType<State>().id();
        if (state == State())
            m_states.remove(type);
        else
            m_states.insert(type, QVariant::fromValue(state));
    }

    bool operator==(const ScreenStates&) const = default;

private:
    QMap<int, QVariant> m_states;
};

/// All that a bookmark or a lesson's step puts on the screens.
struct Scene {
    static constexpr int lastStep = 1'000'000;

    ScenarioState scenario;
    ScreenStates states;
    QString screen; ///< The key of the one that is up.
    int step = 0;   ///< Of its playback, from 0 for idle. Any that is too large means the end.

    bool operator==(const Scene&) const = default;
};

/// What the window opens on.
[[nodiscard]] Scene usualScene();
/// What a file's first scene builds on. Unless it names a framework, it has the textbook's pricing.
[[nodiscard]] Scene sceneBeforeFile();

/// With the preset's cluster, GPU type and GPU count, and nothing typed.
[[nodiscard]] ScenarioState withPreset(ScenarioState state, const io::ClusterPreset& preset);

} // namespace shardwise
