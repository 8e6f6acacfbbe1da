#pragma once

#include "core/serve/ServingPlan.h"
#include "text/plan/AnswerText.h"

/// A plan for serving in words, for the window and the command line.
namespace shardwise::io {

[[nodiscard]] QString userCount(double users);
[[nodiscard]] QString formatName(WeightFormat format);
[[nodiscard]] QString engineName(Engine engine);
/// "TP 4 × DP 2".
[[nodiscard]] QString servingLayoutName(const ServingLayout& layout);
[[nodiscard]] QString faultSentence(const ServingFault& fault);

[[nodiscard]] QString servingHeadline(const ServingEstimate& estimate);
/// The users that fit and their speed, or why it does not start.
[[nodiscard]] QString servingOutcome(const ServingModel& served, const ServingEstimate& estimate);
/// The users that fit, the speed for each, the wait for the first token, and the speed in all.
[[nodiscard]] QList<text::KeyFigure> servingFigures(const ServingModel& served,
                                                    const ServingEstimate& estimate);
/// How the memory is divided.
[[nodiscard]] QString cacheSentence(const ServingModel& served, const ServingEstimate& estimate);
/// What sets the pace of a step.
[[nodiscard]] QString paceSentence(const ServingEstimate& estimate);
/// How it compares with the recommended layout, or if it is that one, with the next.
[[nodiscard]] QString rivalSentence(const ServingPlan& plan, const ServingEstimate& estimate);
/// How far such an estimate was checked, and what no measured run covers.
[[nodiscard]] QString servingChecked(const ServingModel& served, const ServingLayout& layout);
/// What is doubtful about the model or the workload, in any layout.
[[nodiscard]] QStringList servingWarnings(const ServingModel& served);

/// "an FP8 cache and FP8 weights".
[[nodiscard]] QString remedyName(const ServingRemedy& remedy);
/// Says that quantising changes the answers, if any of these does it.
[[nodiscard]] QString quantisingCaution(const std::vector<ServingRemedy>& remedies);

} // namespace shardwise::io
