#pragma once

#include "io/topics/Topics.h"
#include "viewmodels/simulate/RunView.h"

/// Creates a topic's view. Topics are listed separately, since the command line has no views.
namespace shardwise {

using ViewMaker = RunView* (*)(const io::Experiment&, int seed, QObject* parent);

template <typename View>
RunView* newView(const io::Experiment& experiment, int seed, QObject* parent)
{
    return new View(experiment, seed, parent);
}

/// Adds a topic to the command line and the window at once.
void registerTopic(const io::Experiment& topic, ViewMaker view);

[[nodiscard]] RunView* viewOf(const io::Experiment& experiment, int seed, QObject* parent);

} // namespace shardwise
