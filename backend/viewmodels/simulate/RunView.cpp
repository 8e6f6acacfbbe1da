#include "viewmodels/simulate/RunView.h"

#include "text/simulate/ExperimentText.h"
#include "viewmodels/simulate/CollectiveView.h"
#include "viewmodels/simulate/ContextView.h"
#include "viewmodels/simulate/ExpertsView.h"
#include "viewmodels/simulate/PipelineView.h"
#include "viewmodels/simulate/TogetherView.h"
#include "viewmodels/simulate/ZeroView.h"

namespace shardwise {

RunView* RunView::make(const sim::Experiment& experiment, int seed, QObject* parent)
{
    switch (experiment.topic()) {
    case sim::Topic::Collectives: return new CollectiveView(experiment, seed, parent);
    case sim::Topic::Zero: return new ZeroView(experiment, seed, parent);
    case sim::Topic::Pipeline: return new PipelineView(experiment, seed, parent);
    case sim::Topic::Context: return new ContextView(experiment, seed, parent);
    case sim::Topic::Experts: return new ExpertsView(experiment, seed, parent);
    case sim::Topic::Together: break;
    }
    return new TogetherView(experiment, seed, parent);
}

RunView::RunView(const sim::Experiment& experiment, QObject* parent)
    : QObject(parent), m_experiment(experiment), m_gpus(experiment.setup(0).gpus())
{
}

QString RunView::title() const
{
    return text::experimentTitle(m_experiment);
}

QString RunView::remark() const
{
    return text::experimentRemark(m_experiment);
}

QVariantList RunView::stretchList() const
{
    QVariantList list;
    for (const Stretch& stretch : stretches())
        list << QVariant::fromValue(stretch);
    return list;
}

QString RunView::stretchAt(int step) const
{
    for (const Stretch& stretch : stretches()) {
        if (step <= stretch.lastStep)
            return stretch.name;
    }
    return {};
}

QList<Stretch> RunView::passStretches(int onlyForward, int bothWays, int backward)
{
    QList<Stretch> all{{tr("Forward"), onlyForward}};
    if (bothWays > onlyForward)
        all << Stretch{tr("Forward and backward"), bothWays};
    return all << Stretch{tr("Backward"), backward};
}

QString RunView::stepTitle(int step) const
{
    if (step <= 0)
        return tr("The start");
    return step <= operations() ? operationTitle(step) : tr("The check against one GPU");
}

QString RunView::sentence(int step) const
{
    if (step <= 0)
        return opening();
    return step <= operations() ? operationSentence(step) : check();
}

QString RunView::speech(int step) const
{
    if (step <= 0)
        return tr("Back at the start.");
    return step <= operations()
               ? text::paragraph(
                     {tr("Step %1: %2.").arg(text::number(step), operationTitle(step)), operationNews(step)})
               : tr("Done. %1").arg(check());
}

} // namespace shardwise
