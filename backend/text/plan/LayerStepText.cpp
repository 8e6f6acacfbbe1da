#include "text/plan/LayerStepText.h"

#include "text/Format.h"
#include "text/Tr.h"
#include "text/simulate/CollectiveText.h"

#include <array>
#include <cmath>
#include <utility>

using namespace Qt::StringLiterals;

namespace shardwise::text {
namespace {

QString transferText(const LayerStep::Transfer& transfer)
{
    constexpr std::array axes{"TP"_L1, "CP"_L1, "EP"_L1, "DP"_L1};
    return Tr::tr("%1 of %2 over %3 %4")
        .arg(transferName(transfer.kind), smallMemory(transfer.payload),
             axes.at(std::to_underlying(transfer.axis)), number(transfer.gpus));
}

QStringList rowOfStep(const LayerStep& step)
{
    const QString pass = step.recomputed                         ? Tr::tr("recompute")
                         : step.pass == LayerStep::Pass::Forward ? Tr::tr("forward")
                                                                 : Tr::tr("backward");
    const QString matrix = extentText(step.matrix);
    return {pass,
            step.transfer ? transferText(*step.transfer) : QString::fromStdString(std::string(step.name)),
            step.matrices > 1 ? Tr::tr("%1, %2 times").arg(matrix, number(step.matrices)) : matrix,
            extentText(step.output),
            step.kept > 0 ? smallMemory(step.kept) : QString(),
            step.time > 0 ? milliseconds(step.time) : QString(),
            step.time > 0 ? limitName(step.roofline.limit()) : QString()};
}

} // namespace

QString extentText(const std::optional<Extent>& extent)
{
    return extent ? u"%1 × %2"_s.arg(number(std::ceil(extent->rows)), number(std::ceil(extent->columns)))
                  : QString();
}

QString transferName(LayerStep::Transfer::Kind kind)
{
    using enum sim::Action;
    constexpr std::array actions{AllReduce, AllGather, ReduceScatter, AllToAll, Send};
    return collectiveName(actions.at(std::to_underlying(kind)));
}

QString limitName(Roofline::Limit limit)
{
    return std::array{Tr::tr("arithmetic"), Tr::tr("memory"), Tr::tr("the link")}.at(
        std::to_underlying(limit));
}

QList<QStringList> layerTable(const std::vector<LayerStep>& steps)
{
    QList<QStringList> rows{{Tr::tr("Pass"), Tr::tr("Operation"), Tr::tr("Weights"), Tr::tr("Output"),
                             Tr::tr("Kept"), Tr::tr("Time"), Tr::tr("Limited by")}};
    std::ranges::transform(steps, std::back_inserter(rows), rowOfStep);
    return rows;
}

QString layerSummary(const std::vector<LayerStep>& steps)
{
    using enum LayerStep::Pass;
    return Tr::tr("The GPU has %1 parameters of this layer, and keeps %2 for the backward pass. It sends %3 "
                  "going forward, and %4 going back.")
        .arg(number(std::round(totalOf(steps, Forward, &LayerStep::parameters))),
             smallMemory(totalOf(steps, Forward, &LayerStep::kept)), smallMemory(sentIn(steps, Forward)),
             smallMemory(sentIn(steps, Backward)));
}

} // namespace shardwise::text
