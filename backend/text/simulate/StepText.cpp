#include "text/simulate/StepText.h"

#include "core/simulate/Working.h"
#include "text/Format.h"
#include "text/Sums.h"
#include "text/Tr.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace shardwise::text {
namespace {

using sim::Action;
using sim::Axis;
using sim::Content;

QString operationName(const sim::Operation& operation)
{
    const auto of = [&](const QString& pattern) { return pattern.arg(number(operation.layer + 1)); };
    switch (operation.action) {
    case Action::Forward: return of(Tr::tr("Forward through layer %1"));
    case Action::Recompute: return of(Tr::tr("Recompute layer %1"));
    case Action::Loss: return Tr::tr("Compare with the targets");
    case Action::Backward: return of(Tr::tr("Backward through layer %1"));
    case Action::InputGradient: return of(Tr::tr("Errors back through layer %1"));
    case Action::WeightGradient: return of(Tr::tr("Gradient of layer %1"));
    case Action::Update: return Tr::tr("Update the weights");
    case Action::Free:
        return of(operation.content == Content::Weights ? Tr::tr("Free layer %1's borrowed weights")
                                                        : Tr::tr("Free layer %1's spare gradients"));
    case Action::Send:
        return operation.content == Content::Errors ? Tr::tr("Send the errors back")
                                                    : Tr::tr("Send the activations on");
    case Action::AllGather: return of(Tr::tr("All-gather layer %1's weights"));
    case Action::ReduceScatter: return of(Tr::tr("Reduce-scatter layer %1's gradients"));
    default: break;
    }
    return of(operation.axis == Axis::Data           ? Tr::tr("All-reduce layer %1's gradients")
              : operation.content == Content::Errors ? Tr::tr("TP all-reduce of layer %1's errors")
                                                     : Tr::tr("TP all-reduce of layer %1's output"));
}

/// An example sum, "3 + 6 = 9", from the result on the event's first GPU. It picks the cell with the fewest
/// zero terms.
QString sampleSum(const sim::StepRun& run, const sim::Event& event)
{
    const sim::Block& block =
        *run.replay.trace().find(event.writes, event.gpus.front(), event.operation.content);
    sim::Working best = sim::workingOf(run, block, 0, 0);
    const auto zeros = [](const sim::Working& working) { return std::ranges::count(working.terms, 0); };
    for (int index = 1; index < std::ssize(block.values.values); ++index) {
        const sim::Working other =
            sim::workingOf(run, block, index / block.values.columns, index % block.values.columns);
        if (other.kind == sim::Working::Kind::Sum && zeros(other) < zeros(best))
            best = other;
    }
    return u"%1 = %2"_s.arg(sumOf(best.terms), integer(best.value)).replace(u' ', u'\u00A0');
}

QString forwardSentence(const sim::StepSetup& setup, const sim::Operation& operation)
{
    if (setup.tp == 1) {
        return setup.dp > 1 ? Tr::tr("Each replica multiplies its own samples by the same weights. Nothing "
                                     "has to be sent for that.")
                            : Tr::tr("The GPU multiplies its input by the layer's weights, and keeps the "
                                     "input for the backward pass.");
    }
    return operation.layer % 2 == 0
               ? Tr::tr("Each GPU of a TP group has some of the layer's rows, so it gets "
                        "those rows of the output.")
               : Tr::tr("Each GPU multiplies its rows of the input by its columns of the "
                        "layer. That gives only a part of every sum.");
}

QString backwardSentence(const sim::StepSetup& setup, const sim::Operation& operation)
{
    if (operation.microBatch > 0)
        return Tr::tr("This micro-batch's gradient is added to what the GPU already has. That is gradient "
                      "accumulation.");
    return setup.dp > 1 ? Tr::tr("A weight's gradient is the error at its output times its input. The "
                                 "replicas have different samples, so their gradients differ.")
                        : Tr::tr("A weight's gradient is the error at its output times its input. The errors "
                                 "then go back a layer.");
}

QString linkSentence(const sim::StepRun& run, const sim::Event& event)
{
    const sim::Operation& operation = event.operation;
    const sim::Trace& trace = run.replay.trace();
    if (operation.action == Action::Send) {
        return (operation.content == Content::Errors
                    ? Tr::tr(
                          "GPU %1 sends %Ln error(s) back to GPU %2, which needs them for its backward pass.",
                          nullptr, event.sent.front())
                    : Tr::tr("GPU %1 hands %Ln number(s) to GPU %2, which has the next layer.", nullptr,
                             event.sent.front()))
            .arg(number(event.gpus.front()), number(event.gpus.back()));
    }
    if (operation.action == Action::ReduceScatter)
        return Tr::tr("Each GPU gets the sum of only the rows that it owns, such as %1.")
            .arg(sampleSum(run, event));
    if (operation.action == Action::AllReduce) {
        return (operation.axis == Axis::Data
                    ? Tr::tr("The replicas add up their gradients, such as %1, so all of "
                             "them will make the same update.")
                : operation.content == Content::Errors
                    ? Tr::tr("Going back, each GPU has only a part of every "
                             "error. The TP group adds its parts, such as %1.")
                    : Tr::tr("The next layer needs the whole output, so the TP "
                             "group adds its parts, such as %1."))
            .arg(sampleSum(run, event));
    }
    if (operation.purpose == Action::Update)
        return Tr::tr(
            "Each GPU has updated only its own rows, so it gets the other new rows from their owners.");
    const auto rowsAmong = [&](const sim::ShortList& blocks) {
        return static_cast<int>(trace.find(blocks, event.gpus.front(), Content::Weights)->rows.count());
    };
    const int borrowed = rowsAmong(event.writes) - rowsAmong(event.reads);
    return (operation.purpose == Action::Forward
                ? Tr::tr("The forward pass needs all of layer %1, so GPU %2 borrows the %Ln row(s) that it "
                         "lacks, as do the others.",
                         nullptr, borrowed)
                : Tr::tr("The backward pass needs all of layer %1 again, so GPU %2 borrows the %Ln row(s) "
                         "that it lacks, as do the others.",
                         nullptr, borrowed))
        .arg(number(operation.layer + 1), number(event.gpus.front()));
}

} // namespace

QString stepOpening(const sim::StepRun& run)
{
    const sim::ToySize size = run.setup.size;
    return paragraph({Tr::tr("The model has %Ln layer(s) of %1 × %1 weights.", nullptr, size.layers)
                          .arg(number(size.width)),
                      Tr::tr("It is about to learn from %Ln sample(s).", nullptr, size.batch),
                      Tr::tr("GPU 0 starts with %Ln number(s) of weights, gradients and optimizer state.",
                             nullptr, run.held(0, 0).total())});
}

QString stepTitle(const sim::StepRun& run, int step)
{
    const sim::Operation& operation = run.replay.step(step).operation;
    QString title = operationName(operation);
    const bool forAll = operation.purpose == Action::Update
                        || (operation.content == Content::Gradients && run.setup.zero < ZeroStage::Gradients);
    if (run.setup.microBatches > 1 && !forAll)
        title = Tr::tr("%1, micro-batch %2").arg(title, number(operation.microBatch + 1));
    return run.setup.pp > 1 ? Tr::tr("%1, on stage %2").arg(title, number(operation.stage + 1)) : title;
}

QString stepSentence(const sim::StepRun& run, int step)
{
    const sim::Event& event = run.replay.trace().events[run.replay.step(step).events.front()];
    const sim::Operation& operation = event.operation;
    if (usesLink(operation.action))
        return linkSentence(run, event);
    switch (operation.action) {
    case Action::Forward:
    case Action::Recompute: return forwardSentence(run.setup, operation);
    case Action::Loss:
        return Tr::tr("The error is the output minus the target. Here the loss is summed over the batch, "
                      "where frameworks take its average.");
    case Action::Update:
        return run.setup.zero == ZeroStage::None || run.setup.dp == 1
                   ? Tr::tr("The gradient is added to the optimizer's state, and each weight moves by 1 "
                            "against that state's sign.")
                   : Tr::tr("Each GPU updates only the rows that it owns: a weight moves by 1 against the "
                            "sign of its optimizer state.");
    case Action::Free:
        return operation.content == Content::Weights
                   ? Tr::tr("The layer is done with, so each GPU frees the rows that it borrowed.")
                   : Tr::tr("The other rows' gradients have gone to their owners, so each GPU frees them.");
    default: return backwardSentence(run.setup, operation);
    }
}

QString stepCheck(sim::Comparison comparison)
{
    return comparison.different == 0
               ? Tr::tr("All %1 gradients and new weights on the GPUs equal what one GPU computes by itself.")
                     .arg(number(comparison.numbers))
               : Tr::tr("%1 of %2 gradients and new weights differ from what one GPU computes by itself.")
                     .arg(number(comparison.different), number(comparison.numbers));
}

QString timeText(sim::Ticks time)
{
    return number(std::round(100 * sim::unitsOf(time)) / 100);
}

QString timeSpan(sim::Ticks start, sim::Ticks end)
{
    return Tr::tr("From time %1 to %2.").arg(timeText(start), timeText(end));
}

} // namespace shardwise::text
