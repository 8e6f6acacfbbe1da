#pragma once

#include "core/InputError.h"
#include "core/cost/CostModel.h"

#include <QStringList>

namespace shardwise::io {

/// A layout as one framework's settings.
struct Exported {
    QString text;
    QStringList cautions; ///< Why the run may fail, or train another model.
    QStringList notes;    ///< What the text cannot say, and the user has to do.
};

/// Refuses a layout that the framework cannot run, and names the nearest that it can. The notes speak of the
/// memory that this framework needs, whichever the job was `planned` for.
[[nodiscard]] Read<Exported> exportLayout(Framework framework, const CostModel& planned,
                                          const Layout& layout);

/// The framework's name with the version that the export is for.
[[nodiscard]] QString exportTarget(Framework framework);

} // namespace shardwise::io
