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
        {{Framework::Megatron, u"megatron", u"Core 0.19.0", u"megatron-args.sh"},
         {Framework::DeepSpeed, u"deepspeed", u"0.19.5", u"ds_config.json"},
         {Framework::Torchtitan, u"torchtitan", u"v0.2.2", u"torchtitan.toml"},
         {Framework::Torchtitan, u"torchtitan-python", u"main of August 2026", u"torchtitan_job.py"},
         {Framework::Transformers, u"transformers", u"5.17", u"settings.json"}}};
    return facts.at(std::to_underlying(target));
}

} // namespace

Framework frameworkOf(Target target)
{
    return factsOf(target).framework;
}

Target targetOf(Framework framework)
{
    return *std::ranges::find(allTargets, framework, frameworkOf);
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
