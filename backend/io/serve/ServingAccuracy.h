#pragma once

#include "core/serve/ServingModel.h"

#include <QStringList>

namespace shardwise::io {

/// The error of one figure over measured runs, each estimated with its own model left out of the fit.
struct ServingError {
    int runs = 0;
    int models = 0;
    double percent = 0; ///< The mean for the time of a token, and else the median.
    double factor = 1;  ///< Four runs in five were within this factor of their estimate.
};

/// tests/fit writes these figures.
struct ServingAccuracy {
    ServingError dense;
    ServingError experts;
    ServingError throughput;
    ServingError firstToken;
    ServingError cache;
    QStringList gpus;

    [[nodiscard]] const ServingError& perToken(const Model& model) const
    {
        return model.shape.hasExperts() ? experts : dense;
    }
};

[[nodiscard]] const ServingAccuracy& servingAccuracy();

} // namespace shardwise::io
