#include "scenes/cluster/ClusterState.h"

#include "scenes/SceneJson.h"
#include "text/Tr.h"

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

QList<ScreenPart> partsOfCluster()
{
    return {{u"findings"_s, Tr::tr("the findings"), u"findingsCard"_s},
            {u"graph"_s, Tr::tr("the figure"), u"figures"_s},
            {u"matrix"_s, Tr::tr("the link matrix"), u"matrix"_s},
            {u"sizing"_s, Tr::tr("the sizing steps"), u"sizingCard"_s}};
}

io::Words<Basis> basisWords()
{
    return {{Basis::Weights, u"weights"_s}, {Basis::Training, u"training"_s}};
}

io::Words<ClusterState::Page> pageWords()
{
    using Page = ClusterState::Page;
    return {{Page::Node, u"node"_s},
            {Page::Network, u"network"_s},
            {Page::Groups, u"groups"_s},
            {Page::Checklist, u"checklist"_s}};
}

void readClusterState(io::JsonFields& fields, Scene& scene)
{
    auto state = scene.states.of<ClusterState>();
    fields.update(u"basis"_s, basisWords(), state.sizing.basis);
    fields.update(u"page"_s, pageWords(), state.page);
    state.sizing.rivalShown = fields.flag(u"rival"_s, state.sizing.rivalShown);
    if (const QString key = u"backward_seconds"_s; fields.has(key))
        state.sizing.backward = fields.value(key).isNull()
                                    ? std::nullopt
                                    : std::optional(fields.number(key, allowedBackwardSeconds));
    if (const QString key = u"draft"_s; fields.has(key))
        state.draft =
            fields.value(key).isNull() ? std::nullopt : std::optional(readClusterTexts(fields.object(key)));
    // Stored text that `readClusterEntry` no longer accepts becomes the draft.
    if (io::ClusterInputs& inputs = scene.scenario.inputs;
        inputs.cluster == Cluster() && (!inputs.paste.trimmed().isEmpty() || !inputs.files.isEmpty())) {
        state.draft = io::ClusterTexts{.paste = inputs.paste, .files = inputs.files};
        inputs = {};
    }
    scene.states.set(state);
}

void writeClusterState(const Scene& scene, QJsonObject& object)
{
    const auto [page, sizing, draft] = scene.states.of<ClusterState>();
    object.insert(u"basis", basisWords()[sizing.basis]);
    object.insert(u"page", pageWords()[page]);
    if (sizing.rivalShown)
        object.insert(u"rival", true);
    if (sizing.backward)
        object.insert(u"backward_seconds", *sizing.backward);
    if (draft)
        object.insert(u"draft", toJson(*draft));
}

void forgetLooksOfCluster(ScreenStates& states)
{
    auto state = states.of<ClusterState>();
    state.page = ClusterState().page;
    state.sizing.rivalShown = false;
    states.set(state);
}

} // namespace

ScreenFormat clusterFormat()
{
    return {.key = u"cluster"_s,
            .parts = partsOfCluster,
            .read = readClusterState,
            .write = writeClusterState,
            .forgetLooks = forgetLooksOfCluster};
}

} // namespace shardwise
