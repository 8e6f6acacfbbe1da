#pragma once

#include "core/Units.h"

namespace shardwise {

enum class FitVerdict {
    Fits,
    Tight,
    MayNotFit, ///< So tight that it is within the estimate's error.
    TooLarge
};

/// Whether a layout's memory fits, which takes far less work to find than its time.
struct MemoryFit {
    Bytes need = 0;     ///< On the fullest GPU.
    Bytes hostPeak = 0; ///< In the RAM of a node.
    FitVerdict verdict = FitVerdict::Fits;
    bool shortOfRam = false;   ///< It is too large for that alone: the GPUs could hold it.
    bool isLowerBound = false; ///< It is too large, and `need` is only that of a leaner layout.

    [[nodiscard]] bool fits() const { return verdict != FitVerdict::TooLarge; }
    /// Of two that the GPUs can hold but the nodes cannot, it is the one that needs less RAM.
    [[nodiscard]] bool isLeanerThan(const MemoryFit& other) const
    {
        return shortOfRam && other.shortOfRam && hostPeak != other.hostPeak ? hostPeak < other.hostPeak
                                                                            : need < other.need;
    }
};

} // namespace shardwise
