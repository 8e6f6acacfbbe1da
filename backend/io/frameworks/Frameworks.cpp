#include "io/frameworks/Frameworks.h"

#include "io/frameworks/deepspeed/DeepSpeed.h"
#include "io/frameworks/megatron/Megatron.h"
#include "io/frameworks/torchtitan/Torchtitan.h"
#include "io/frameworks/transformers/Transformers.h"

namespace shardwise::io {
namespace {

QList<Target>& registeredTargets()
{
    static QList<Target> all =
        megatronTargets() + deepSpeedTargets() + torchtitanTargets() + transformersTargets();
    return all;
}

} // namespace

const QList<Target>& targets()
{
    return registeredTargets();
}

QStringList targetKeys()
{
    QStringList keys;
    std::ranges::transform(targets(), std::back_inserter(keys), &Target::key);
    return keys;
}

Frameworks frameworks()
{
    Frameworks all;
    for (const Target& target : targets()) {
        if (all.empty() || all.back() != target.framework)
            all.push_back(target.framework);
    }
    return all;
}

void registerFramework(const QList<Target>& releases)
{
    registeredTargets() << releases;
}

const Target& targetOf(const CostModel& costs)
{
    const auto found = std::find_if(targets().rbegin(), targets().rend(), [&costs](const Target& target) {
        return target.framework == costs.job().framework && target.whatItLacks(costs).isEmpty();
    });
    return found != targets().rend() ? *found : targets().front();
}

} // namespace shardwise::io
