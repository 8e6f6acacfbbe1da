#pragma once

#include "core/InputError.h"
#include "core/plan/PlanInputs.h"
#include "core/plan/Search.h"
#include "io/export/Target.h"

namespace shardwise::io {

/// A layout as one framework's settings.
struct Exported {
    QString text;
    QStringList cautions; ///< Why the run may fail, or train another model.
    QStringList notes;    ///< What the text cannot say, and the user has to do.
    QStringList
        byHand; ///< What the user also has to do with the settings alone, and a launch folder does itself.

    [[nodiscard]] QStringList allNotes() const { return byHand + notes; }
};

/// Refuses a layout that the framework cannot run. The notes speak of the memory that this framework needs,
/// whichever the job was `planned` for.
[[nodiscard]] Read<Exported> exportLayout(Target target, const CostModel& planned, const Layout& layout,
                                          const Budget& budget = PlanInputs().budget());

/// Whether another layout could cure such a refusal.
[[nodiscard]] bool mayHaveNearest(const InputError& refusal);

/// The refusal, naming the nearest layout that the framework runs. This takes a whole search.
[[nodiscard]] InputError withNearest(InputError refusal, const CostModel& planned, const Layout& layout,
                                     const Watcher& watcher = {});

} // namespace shardwise::io
