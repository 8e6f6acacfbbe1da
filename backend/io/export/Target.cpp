#include "io/export/Target.h"

#include "text/plan/LayoutText.h"

#include <algorithm>

namespace shardwise::io {
namespace {

struct TargetFacts {
    Framework framework;
    QStringView key;
    QStringView version;
    QStringView settingsFile;
};

const TargetFacts& factsOf(Target target)
{
    static constexpr std::array<TargetFacts, allTargets.size()> facts{
        {{Framework::Megatron, u"megatron", u"Core 0.21.0", u"megatron-args.sh"},
         {Framework::DeepSpeed, u"deepspeed", u"0.20.4", u"ds_config.json"},
         {Framework::Torchtitan, u"torchtitan", u"v0.2.2", u"torchtitan.toml"},
         {Framework::Torchtitan, u"torchtitan-python", u"v0.4.0", u"torchtitan_job.py"},
         {Framework::Transformers, u"transformers", u"5.27", u"train.yaml"}}};
    return facts.at(std::to_underlying(target));
}

} // namespace

Framework frameworkOf(Target target)
{
    return factsOf(target).framework;
}

Target targetOf(const CostModel& costs)
{
    const Framework framework = costs.job().framework.value_or(Framework::Megatron);
    if (framework != Framework::Torchtitan)
        return *std::ranges::find(allTargets, framework, frameworkOf);
    return lacksFp8(Target::TorchtitanPython, costs) ? Target::Torchtitan : Target::TorchtitanPython;
}

bool lacksFp8(Target target, const CostModel& costs)
{
    return target == Target::TorchtitanPython && costs.job().technique.precision == Precision::Fp8
           && costs.hardware().gpu.architecture != Architecture::Blackwell;
}

QString keyOf(Target target)
{
    return factsOf(target).key.toString();
}

QString versionOf(Target target)
{
    return text::frameworkName(frameworkOf(target)) + u' ' + factsOf(target).version.toString();
}

QString settingsFileOf(Target target)
{
    return factsOf(target).settingsFile.toString();
}

} // namespace shardwise::io
