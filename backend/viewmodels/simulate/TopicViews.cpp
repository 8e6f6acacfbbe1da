#include "viewmodels/simulate/TopicViews.h"

#include "io/topics/TransformerTopic.h"
#include "viewmodels/puzzle/BuildView.h"
#include "viewmodels/simulate/CollectiveView.h"
#include "viewmodels/simulate/ContextView.h"
#include "viewmodels/simulate/ExpertsView.h"
#include "viewmodels/simulate/GenerationView.h"
#include "viewmodels/simulate/PipelineView.h"
#include "viewmodels/simulate/TogetherView.h"
#include "viewmodels/simulate/TransformerView.h"
#include "viewmodels/simulate/ZeroView.h"

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

RunView* newTransformerView(const io::Experiment& experiment, int seed, QObject* parent)
{
    const bool generates = experiment.as<io::TransformerSettings>().generates;
    return (generates ? newView<GenerationView> : newView<TransformerView>)(experiment, seed, parent);
}

QHash<QString, ViewMaker>& viewMakers()
{
    static QHash<QString, ViewMaker> all{
        {u"transformer"_s, newTransformerView}, {u"collectives"_s, newView<CollectiveView>},
        {u"zero"_s, newView<ZeroView>},         {u"pipeline"_s, newView<PipelineView>},
        {u"together"_s, newView<TogetherView>}, {u"context"_s, newView<ContextView>},
        {u"experts"_s, newView<ExpertsView>},   {u"program"_s, newView<BuildView>},
    };
    return all;
}

} // namespace

void registerTopic(const io::Experiment& topic, ViewMaker view)
{
    io::registerTopic(topic);
    viewMakers().insert(topic->key(), view);
}

RunView* viewOf(const io::Experiment& experiment, int seed, QObject* parent)
{
    return viewMakers().value(experiment->key())(experiment, seed, parent);
}

} // namespace shardwise
