#include "io/topics/ToySettings.h"

#include "core/simulate/StepRun.h"
#include "text/Tr.h"
#include "text/simulate/PipelineText.h"
#include "text/simulate/StepErrorText.h"
#include "text/simulate/StepText.h"

using namespace Qt::StringLiterals;

namespace shardwise::io::toy {

SettingRow count(const QString& key, int& value, Range allowed, const QString& label, const QString& help,
                 const QString& valueName)
{
    return {.key = key,
            .value = bindTo(value),
            .type = SettingType::count(allowed),
            .label = label,
            .help = help,
            .valueName = valueName};
}

SettingRow tucked(SettingRow row, const QString& hint)
{
    row.tucked = true;
    if (!hint.isEmpty())
        row.hint = hint;
    return row;
}

SettingRow gpus(int& value, Range allowed)
{
    return count(u"gpus"_s, value, allowed, Tr::tr("GPUs"),
                 Tr::tr("The number of GPUs, up to 16. A step takes --dp, --tp and --pp instead."));
}

SettingRow tokens(int& value, Range allowed)
{
    return count(u"tokens"_s, value, allowed, Tr::tr("Tokens"),
                 Tr::tr("For context and experts: the tokens, up to 32."), u"T"_s);
}

SettingRow microBatches(int& value, Range allowed)
{
    return count(u"micro_batches"_s, value, allowed, Tr::tr("Micro-batches"),
                 Tr::tr("The micro-batches of each replica."), u"M"_s);
}

SettingRow zero(ZeroStage& value)
{
    return {.key = u"zero"_s,
            .value = bindTo(value),
            .type = SettingType::zeroStage(),
            .label = u"ZeRO"_s,
            .help = Tr::tr("The ZeRO stage."),
            .valueName = u"0|1|2|3"_s};
}

SettingRow schedule(Schedule::Kind& value)
{
    using enum Schedule::Kind;
    using text::shortScheduleName;
    return {.key = u"schedule"_s,
            .value = bindTo(value),
            .type = SettingType::choice({{u"gpipe"_s, shortScheduleName(GPipe)},
                                         {u"1f1b"_s, shortScheduleName(OneForwardOneBackward)},
                                         {u"interleaved"_s, shortScheduleName(Interleaved)},
                                         {u"zero-bubble"_s, shortScheduleName(ZeroBubble)}}),
            .label = Tr::tr("Schedule"),
            .help = Tr::tr("The order of the pipeline's passes."),
            .titled = false};
}

SettingRow overlap(bool& value)
{
    return {.key = u"overlap"_s,
            .value = bindTo(value),
            .type = SettingType::flag(),
            .label = Tr::tr("Overlap"),
            .hint = Tr::tr("A GPU goes on computing while its link is busy.")};
}

SettingRow width(int& value)
{
    return tucked(count(u"width"_s, value, {2, 8}, Tr::tr("Width")),
                  Tr::tr("The rows and columns of each layer's matrix."));
}

SettingRow linkSpeed(int& value)
{
    return tucked(
        count(u"link_speed"_s, value, {0, 999}, Tr::tr("Link speed")),
        Tr::tr("The numbers that a GPU can send during one forward pass. With 0, sending takes no time."));
}

QString problemOf(const std::optional<fault::BadStep>& fault)
{
    return fault ? text::causeOf(*fault) : QString();
}

Fact timeFact(sim::Ticks time)
{
    return {.text = text::timeText(time), .number = sim::unitsOf(time)};
}

QStringList stepFactNames()
{
    return {u"run_sent"_s, u"run_numbers"_s, u"run_kept"_s, u"run_peak"_s, u"run_time"_s};
}

QList<Fact> stepFacts(const sim::StepSetup& setup)
{
    const sim::StepRun run = sim::runStep(setup);
    return {Fact::count(run.replay.sent(0, sim::never)),
            Fact::count(setup.size.layers * setup.size.width * setup.size.width),
            Fact::count(run.held(0, 0).total()), Fact::count(run.held(0, run.peakStep(0)).total()),
            timeFact(run.replay.timeAt(sim::never))};
}

} // namespace shardwise::io::toy
