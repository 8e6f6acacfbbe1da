#include "scenes/learn/LearnState.h"

#include "core/tensor/TensorSetup.h"

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

void readLearn(io::JsonFields& all, Scene& scene)
{
    if (!all.has(u"self_check"_s))
        return;
    io::JsonFields fields = all.object(u"self_check"_s);
    LearnState state{.selfCheckSeed = fields.count(u"seed"_s, allowedSeed)};
    readRound(fields, state.round);
    fields.rejectOthers();
    scene.states.set(state);
}

void writeLearn(const Scene& scene, QJsonObject& all)
{
    const auto [seed, round] = scene.states.of<LearnState>();
    if (!seed)
        return;
    QJsonObject object{{u"seed"_s, *seed}};
    writeRound(round, object);
    all.insert(u"self_check", object);
}

} // namespace

ScreenFormat learnFormat()
{
    return {.key = u"learn"_s, .read = readLearn, .write = writeLearn};
}

} // namespace shardwise
