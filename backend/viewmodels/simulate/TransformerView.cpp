#include "viewmodels/simulate/TransformerView.h"

#include "io/code/TopicCode.h"
#include "io/topics/TransformerTopic.h"
#include "text/ScenarioText.h"
#include "text/plan/LayerStepText.h"
#include "text/plan/LayoutErrorText.h"
#include "text/simulate/LayerLabels.h"
#include "text/simulate/LayerStory.h"

namespace shardwise {

TransformerView::TransformerView(const io::Experiment& experiment, int /*seed*/, QObject* parent)
    : RunView(experiment, parent), m_layer(experiment.as<io::TransformerTopic>().diagram())
{
}

QList<Stretch> TransformerView::stretches() const
{
    QList<Stretch> all;
    for (const sim::LayerDiagram::Band& band : m_layer.bands())
        all << Stretch{text::bandName(band)};
    for (int step = 1; step <= forwardSteps(); ++step)
        all[bandAt(step)].lastStep = step;
    return all << Stretch{tr("Backward"), lastStep()};
}

QString TransformerView::slideTitle(int step) const
{
    const QString band = text::bandName(m_layer.bands()[bandAt(step)]);
    return gpus() == 1 ? tr("%1 on one GPU").arg(band)
                       : tr("%1 on one of %2").arg(band, text::gpuCount(gpus()));
}

QList<Segment> TransformerView::keyFigures(int step) const
{
    const sim::LayerDiagram alone = m_layer.unsplit();
    const auto weightsIn = [band = bandAt(step)](const sim::LayerDiagram& layer) {
        return text::mebibytes(layer.sumOf(layer.forwardSteps(band), &LayerStep::weights));
    };
    const Layout& layout = m_layer.layout();
    QStringList split{text::replicaName(layout.settings()),
                      layout.ep() > 1 ? QStringLiteral("EP %1").arg(layout.ep()) : QString(),
                      sharded() ? QStringLiteral("ZeRO-3") : QString()};
    split.removeAll(QString());
    const QString model = text::modelName(m_layer.costs().model());
    if (split.isEmpty())
        return {{.label = tr("Weights in %1").arg(model), .amount = weightsIn(m_layer)}};
    return {{.label = model, .amount = split.join(u", ")},
            {.label = tr("Weights, of %1").arg(weightsIn(alone)), .amount = weightsIn(m_layer)},
            {.label = tr("Sent forward"),
             .amount = text::mebibytes(m_layer.sentIn(m_layer.forwardSteps(bandAt(step))))}};
}

QString TransformerView::holdings(int gpu, int /*step*/, bool foresight) const
{
    return foresight ? text::layerHoldings(m_layer, gpu) : tr("Answer the question first.");
}

QString TransformerView::verdict() const
{
    return text::layerBalance(m_layer);
}

text::RunQuestion TransformerView::runQuestion(int turn, SeededRandom& random) const
{
    return text::layerQuestion(m_layer, turn, random);
}

QList<LayerTotal> TransformerView::totals() const
{
    using enum LayerStep::Pass;
    const sim::LayerDiagram alone = m_layer.unsplit();
    const auto compared = [&](const QString& name, double LayerStep::* value) {
        return LayerTotal{name, text::mebibytes(totalOf(m_layer.steps(), Forward, value)),
                          tr("%1 unsplit").arg(text::mebibytes(totalOf(alone.steps(), Forward, value)))};
    };
    QList<LayerTotal> all{compared(tr("Weights"), &LayerStep::weights),
                          compared(tr("Kept for backward"), &LayerStep::kept),
                          {tr("Sent forward"), text::mebibytes(sentIn(m_layer.steps(), Forward)),
                           tr("%1 backward").arg(text::mebibytes(sentIn(m_layer.steps(), Backward)))}};
    if (adapted()) {
        const double share = totalOf(m_layer.steps(), Forward, &LayerStep::trained)
                             / totalOf(m_layer.steps(), Forward, &LayerStep::parameters);
        all.front().remark = tr("%1 are trained").arg(text::percent(share));
    }
    return all;
}

int TransformerView::counterpartOf(int step) const
{
    const sim::LayerDiagram::Move* move = moveAt(step);
    const bool back = isBackward(step);
    if (move == nullptr || move->node < 0)
        return back ? 1 : forwardSteps() + 1;
    for (int other = 1; other <= operations(); ++other) {
        if (isBackward(other) != back && moveAt(other)->node == move->node
            && moveAt(other)->name == move->name)
            return other;
    }
    return back ? m_layer.nodes()[move->node].forwardMove : m_layer.nodes()[move->node].backwardMove;
}

int TransformerView::bandAt(int step) const
{
    for (int earlier = std::min(step, operations()); earlier >= 1; --earlier) {
        if (const int node = moveAt(earlier)->node; node >= 0)
            return m_layer.nodes()[node].band;
    }
    return 0;
}

bool TransformerView::isAtWork(int node, int step) const
{
    const sim::LayerDiagram::Move* move = moveAt(step);
    if (move == nullptr || move->name != "recompute")
        return move != nullptr && move->node == node;
    return std::ranges::any_of(m_layer.nodes().at(node).steps, [&](int own) {
        const LayerStep& first = m_layer.steps()[own];
        return std::ranges::any_of(move->steps, [&](int again) {
            const LayerStep& second = m_layer.steps()[again];
            return first.pass == LayerStep::Pass::Forward && first.operation == second.operation
                   && first.transfer.has_value() == second.transfer.has_value();
        });
    });
}

QString TransformerView::weightTraffic(int step) const
{
    const sim::LayerDiagram::Move* move = moveAt(step);
    return move != nullptr && move->name == "weights" ? text::moveTitle(m_layer, *move) : QString();
}

QString TransformerView::speechOf(int node, bool backward) const
{
    return text::nodeSpeech(m_layer, m_layer.nodes().at(node),
                            backward ? LayerStep::Pass::Backward : LayerStep::Pass::Forward);
}

QString TransformerView::limitTitle(int step) const
{
    return moveAt(step) != nullptr ? operationNews(step) : tr("The forward pass");
}

QList<Segment> TransformerView::limits(int step) const
{
    const sim::LayerDiagram::Move* move = moveAt(step);
    const Roofline times =
        move != nullptr ? m_layer.rooflineOf(*move)
                        : Roofline{.arithmetic = m_layer.forwardWork(), .link = m_layer.forwardTraffic()};
    const auto bar = [&times](Hue::Meaning hue, const QString& name, Seconds time) {
        // A bound that the cost model leaves out comes to almost nothing, and not to 0.
        const bool counts = time > times.longest() / 1e6;
        return Segment{.hue = hue,
                       .label = name,
                       .amount = counts ? text::milliseconds(time) : QStringLiteral("–"),
                       .share = counts ? time / times.longest() : 0};
    };
    if (move == nullptr)
        return {bar(Hue::Compute, tr("Work"), times.arithmetic), bar(Hue::Tp, tr("Traffic"), times.link)};
    return {bar(Hue::Compute, tr("Arithmetic"), times.arithmetic),
            bar(Hue::Activations, tr("Memory"), times.memory), bar(Hue::Tp, tr("Link"), times.link)};
}

QString TransformerView::limitSpeech(int step) const
{
    return moveAt(step) != nullptr ? text::paragraph({text::closed(operationTitle(step)), operationNews(step),
                                                      operationNumbers(step)})
                                   : verdict();
}

QString TransformerView::operationTitle(int step) const
{
    return text::moveTitle(m_layer, *moveAt(step));
}

QString TransformerView::operationSentence(int step) const
{
    return text::moveSentence(m_layer, *moveAt(step));
}

QString TransformerView::operationNews(int step) const
{
    return text::moveLimit(m_layer, *moveAt(step));
}

QString TransformerView::operationNumbers(int step) const
{
    return text::moveTimes(m_layer, *moveAt(step));
}

QString TransformerView::classesCode() const
{
    return io::classesCode(QStringLiteral("layer"));
}

QString TransformerView::opening() const
{
    return text::layerOpening(m_layer);
}

QString TransformerView::check() const
{
    return text::layerCheck(m_layer, m_layer.unsplit());
}

} // namespace shardwise
