#include "core/simulate/Working.h"

#include <algorithm>

namespace shardwise::sim {
namespace {

Working gradientWorking(const Trace& trace, const Event& event, const Block& block, int row, int column)
{
    const Grid& errors = trace.find(event.reads, block.gpu, Content::Errors)->values;
    const Grid& input = trace.find(event.reads, block.gpu, Content::Activations)->values;
    Working working{.kind = Working::Kind::Gradient, .value = block.values.at(row, column)};
    if (const int earlier = trace.find(event.reads, block.gpu, Content::Gradients)->values.at(row, column);
        earlier != 0)
        working.terms = {earlier};
    for (int sample = 0; sample < input.columns; ++sample) {
        const int entering = input.at(column, sample);
        working.products.push_back(
            {errors.at(row, sample), block.name.layer > 0 ? std::max(entering, 0) : entering});
    }
    return working;
}

/// Empty where the event left that row as it was.
std::optional<Working> workingIn(const StepRun& run, const Event& event, const Block& block, int row,
                                 int column)
{
    using enum Working::Kind;
    const Trace& trace = run.replay.trace();
    const auto numberOf = [&](const ShortList& blocks, int gpu, Content content) {
        return trace.find(blocks, gpu, content)->values.at(row, column);
    };
    const auto owns = [&](int gpu) { return run.ownedRows(gpu, block.name.layer).test(row); };
    const Content content = block.name.content;
    Working working{.value = block.values.at(row, column)};
    switch (event.operation.action) {
    case Action::Backward:
    case Action::WeightGradient: return gradientWorking(trace, event, block, row, column);
    case Action::ReduceScatter:
    case Action::AllReduce:
        working.kind = event.operation.action == Action::AllReduce || owns(block.gpu) ? Sum : Leftover;
        for (const int gpu : event.gpus)
            working.terms.push_back(numberOf(event.reads, gpu, content));
        return working;
    case Action::AllGather:
        working.kind = Copy;
        working.gpu = *std::ranges::find_if(event.gpus, owns);
        return owns(block.gpu) ? std::nullopt : std::optional(working);
    case Action::Update:
        working.kind = content == Content::Optimizer ? Optimizer : Update;
        working.terms = {numberOf(event.reads, block.gpu, content),
                         content == Content::Optimizer
                             ? numberOf(event.reads, block.gpu, Content::Gradients)
                             : numberOf(event.writes, block.gpu, Content::Optimizer)};
        return owns(block.gpu) ? std::optional(working) : std::nullopt;
    default: return std::nullopt;
    }
}

} // namespace

Working workingOf(const StepRun& run, const Block& block, int row, int column)
{
    const Trace& trace = run.replay.trace();
    for (const Block* version = &block; version->writer != atTheStart;) {
        const Event& event = trace.events[version->writer];
        if (const auto working = workingIn(run, event, *version, row, column))
            return *working;
        version = trace.find(event.reads, block.gpu, block.name.content);
    }
    return {.value = block.values.at(row, column)};
}

} // namespace shardwise::sim
