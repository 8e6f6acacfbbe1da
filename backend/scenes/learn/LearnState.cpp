#include "scenes/learn/LearnState.h"

#include "core/SeededRandom.h"

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

void readLearn(io::JsonFields& all, Scene& scene)
{
    if (!all.has(u"self_check"_s))
        return;
    io::JsonFields fields = all.object(u"self_check"_s);
    LearnState state{.selfCheckSeed = fields.count(u"seed"_s, allowedSeed)};
    fields.update(u"topic"_s, subjectWords(), state.subject);
    readRound(fields, state.round);
    fields.rejectOthers();
    scene.states.set(state);
}

void writeLearn(const Scene& scene, QJsonObject& all)
{
    const auto [seed, subject, round] = scene.states.of<LearnState>();
    if (!seed)
        return;
    QJsonObject object{{u"seed"_s, *seed}, {u"topic"_s, subjectWords()[subject]}};
    writeRound(round, object);
    all.insert(u"self_check", object);
}

} // namespace

io::Words<Subject> subjectWords()
{
    using enum Subject;
    return {{Mixed, u"mixed"_s},
            {Memory, u"memory"_s},
            {Activations, u"activations"_s},
            {Collectives, u"collectives"_s},
            {Overlap, u"overlap"_s},
            {Zero, u"zero"_s},
            {Layer, u"layer"_s},
            {Pipeline, u"pipeline"_s},
            {Context, u"context"_s},
            {Experts, u"experts"_s},
            {Adapters, u"adapters"_s},
            {Serving, u"serving"_s},
            {Topology, u"topology"_s}};
}

ScreenFormat learnFormat()
{
    return {.key = u"learn"_s,
            .read = readLearn,
            .write = writeLearn,
            .forgetLooks = [](ScreenStates& states) { states.set(LearnState()); }};
}

} // namespace shardwise
