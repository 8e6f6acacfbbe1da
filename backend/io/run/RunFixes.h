#pragma once

#include "io/run/PricedRun.h"

namespace shardwise::io {

/// One key to set in one of the user's files.
struct RunEdit {
    QString file;
    int line = 0;    ///< The line that has the key now, or 0 if it is to be added.
    QString section; ///< The section to add it to, with dots between the levels.
    QString text;    ///< The key and its value, in the file's syntax.
    Syntax syntax = Syntax::Yaml;
    QString old; ///< What it replaces, in the same form.
};

/// A change after which the run has room.
struct RunFix {
    QList<RunLever> levers; ///< None if only the hardware changes.
    QList<RunEdit> edits;
    PricedRun after;
    Reading run; ///< With the edits made.
};

/// For a run that has room but for its evaluation.
[[nodiscard]] RunFix evaluationFix(const Reading& run, const Told& told, const PricedRun& priced);

/// Each lever that is enough alone, cheapest first, or else the cheapest that are together. Changes of
/// hardware come last. Each is priced by reading the changed keys again.
[[nodiscard]] QList<RunFix> fixesFor(const Reading& run, const Told& told, const PricedRun& before);

} // namespace shardwise::io
