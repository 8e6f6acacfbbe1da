#pragma once

#include "core/cluster/Hardware.h"
#include "core/model/LayerOperations.h"
#include "core/model/Model.h"

#include <QStringList>

namespace shardwise::text {

/// "7B" or "Llama 3 70B".
[[nodiscard]] QString modelName(const Model& model);

/// "70.6B parameters", with the active ones where the model has experts.
[[nodiscard]] QString modelSize(const Model& model);

/// Whether the count is approximate, and what of the config it leaves out.
[[nodiscard]] QStringList modelWarnings(const Model& model);
[[nodiscard]] QString modelWarning(const Model& model);

/// "sliding attention".
[[nodiscard]] QString featureName(const LayerFeature& feature);

/// "52 with sliding attention, 10 with full attention and 62 with a dense MLP".
[[nodiscard]] QString layerKinds(const ModelShape& shape);

/// A note on which kind of training the verdict "does not fit" applies to.
[[nodiscard]] QString fullTrainingOnly();

/// Lists the assumed properties of the model and the hardware. Empty if there are none.
[[nodiscard]] QString assumedSentence(const Model& model, const Hardware& hardware);

[[nodiscard]] QString gpuName(const GpuType& gpu);
[[nodiscard]] QString linkName(GpuLink link);

/// "80 GiB, 989 TFLOPS, 8 on NVLink".
[[nodiscard]] QString gpuFacts(const GpuType& gpu);

/// "70B on 256 × H100-80GB".
[[nodiscard]] QString scenarioTitle(const Model& model, const Hardware& hardware);

/// The training memory and its parts, and what one GPU can spare, in sentences.
[[nodiscard]] QString memorySummary(const Model& model, const GpuType& gpu);

} // namespace shardwise::text
