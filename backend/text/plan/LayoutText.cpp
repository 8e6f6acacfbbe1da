#include "text/plan/LayoutText.h"

#include "core/cost/FrameworkSpec.h"
#include "text/Format.h"
#include "text/Tr.h"

using namespace Qt::StringLiterals;

namespace shardwise::text {
namespace {

QString degree(const QString& axis, int value)
{
    return u"%1 %2"_s.arg(axis, number(value));
}

QString commaList(const QStringList& items)
{
    return items.join(Tr::tr(", "));
}

QString layoutJoinedBy(const Layout& layout, const QString& joint)
{
    QStringList factors;
    for (const auto& [axis, value] : {std::pair{Tr::tr("TP"), layout.tp()},
                                      {Tr::tr("CP"), layout.cp()},
                                      {Tr::tr("PP"), layout.pp()},
                                      {Tr::tr("DP"), layout.dp()}}) {
        if (value > 1)
            factors << degree(axis, value);
    }
    if (factors.isEmpty())
        return Tr::tr("Single GPU");
    // EP and ZeRO reuse the same GPUs, so they are not factors of the GPU count.
    QStringList others;
    if (layout.ep() > 1)
        others << settingPhrase(Setting::Ep, layout.ep());
    if (layout.zero() != ZeroStage::None)
        others << zeroStageName(layout.zero());
    return others.isEmpty() ? factors.join(joint)
                            : Tr::tr("%1 with %2").arg(factors.join(joint), listOf(others));
}

/// The options of `layout` in which any of `others` differs.
QStringList optionsUnlike(const Layout& layout, const std::vector<Layout>& others)
{
    QStringList options;
    const auto addIf = [&](bool matters, Setting setting) {
        const int value = valueOf(layout.settings(), setting);
        const auto differs = [&](const Layout& other) {
            // Sequence parallelism is meaningless without TP, so compare with the default.
            const bool withoutTp = setting == Setting::SequenceParallel && other.tp() == 1;
            return valueOf(withoutTp ? LayoutSettings() : other.settings(), setting) != value;
        };
        if (matters && std::ranges::any_of(others, differs))
            options << settingPhrase(setting, value);
    };
    addIf(true, Setting::MicroBatch);
    addIf(layout.pp() > 1, Setting::VirtualStages);
    addIf(true, Setting::Recompute);
    addIf(layout.tp() > 1, Setting::SequenceParallel);
    return options;
}

} // namespace

QString frameworkName(Framework framework)
{
    return QString::fromStdString(framework->name);
}

QString zeroStageName(ZeroStage stage)
{
    return Tr::tr("ZeRO-%1").arg(static_cast<int>(stage));
}

QString scheduleName(Schedule::Kind kind)
{
    switch (kind) {
    case Schedule::Kind::GPipe: return u"GPipe"_s;
    case Schedule::Kind::Interleaved: return Tr::tr("Interleaved 1F1B");
    case Schedule::Kind::ZeroBubble: return Tr::tr("Zero-bubble");
    case Schedule::Kind::OneForwardOneBackward: break;
    }
    return Tr::tr("1F1B");
}

QString scheduleName(const Layout& layout)
{
    return layout.pp() > 1 ? scheduleName(scheduleOf(layout).kind()) : Tr::tr("No pipeline");
}

QString settingName(Setting setting)
{
    switch (setting) {
    case Setting::Tp: return Tr::tr("TP");
    case Setting::Pp: return Tr::tr("PP");
    case Setting::Cp: return Tr::tr("CP");
    case Setting::Ep: return Tr::tr("EP");
    case Setting::MicroBatch: return Tr::tr("Micro-batch");
    case Setting::VirtualStages: return Tr::tr("Chunks per stage");
    case Setting::Zero: return Tr::tr("ZeRO");
    case Setting::Recompute: return Tr::tr("Recompute");
    case Setting::SequenceParallel: break;
    }
    return Tr::tr("Sequence parallelism");
}

QString settingPhrase(Setting setting, int value)
{
    switch (setting) {
    case Setting::MicroBatch: return Tr::tr("micro-batch %1").arg(number(value));
    case Setting::VirtualStages: return Tr::tr("%Ln chunk(s) per stage", nullptr, value);
    case Setting::Zero: return value == 0 ? Tr::tr("no ZeRO") : zeroStageName(static_cast<ZeroStage>(value));
    case Setting::Recompute:
        return QStringList{Tr::tr("no recompute"), Tr::tr("selective recompute"),
                           Tr::tr("full recompute")}[value];
    case Setting::SequenceParallel:
        return value == 1 ? Tr::tr("sequence parallelism") : Tr::tr("no sequence parallelism");
    default: return degree(settingName(setting), value);
    }
}

QString layoutName(const Layout& layout)
{
    return layoutJoinedBy(layout, u" × "_s);
}

QString spokenLayout(const Layout& layout)
{
    return layoutJoinedBy(layout, Tr::tr(" by ", "TP 8 by DP 32"));
}

QString layoutOptions(const Layout& layout)
{
    QStringList options;
    const auto addIf = [&](bool matters, Setting setting) {
        if (matters)
            options << settingPhrase(setting, valueOf(layout.settings(), setting));
    };
    addIf(true, Setting::MicroBatch);
    addIf(layout.virtualStages() > 1, Setting::VirtualStages);
    addIf(true, Setting::Recompute);
    addIf(layout.tp() > 1, Setting::SequenceParallel);
    return commaList(options);
}

QString layoutInFull(const Layout& layout)
{
    return commaList({layoutName(layout), layoutOptions(layout)});
}

QString nameBeside(const Layout& layout, const Layout& subject, std::vector<Layout> others)
{
    const QString name = layoutName(layout);
    std::erase_if(others, [&](const Layout& other) { return layoutName(other) != name; });
    QStringList options = optionsUnlike(layout, {subject});
    if (options.isEmpty())
        options = optionsUnlike(layout, others);
    return options.isEmpty() ? name : Tr::tr("%1 (%2)").arg(name, commaList(options));
}

QString withRecompute(const QString& name, const Layout& layout)
{
    if (layout.recompute() == Recompute::None)
        return name;
    return commaList({name, settingPhrase(Setting::Recompute, static_cast<int>(layout.recompute()))});
}

QStringList changedSettings(const Layout& before, const Layout& layout)
{
    QStringList changes;
    for (const Setting setting : allSettings) {
        const int value = valueOf(layout.settings(), setting);
        const bool goneWithTp = setting == Setting::SequenceParallel && layout.tp() == 1;
        if (value != valueOf(before.settings(), setting) && !goneWithTp)
            changes << settingPhrase(setting, value);
    }
    return changes;
}

QString changesFrom(const Layout& before, const Layout& layout)
{
    return listOf(changedSettings(before, layout));
}

QString nameBeside(const Layout& variation, const Layout& layout)
{
    return commaList({layoutName(layout), changesFrom(variation, layout)});
}

QString pinnedSettings(const Pins& pins)
{
    QStringList phrases;
    for (const Setting setting : allSettings) {
        if (const auto value = pins[setting])
            phrases << settingPhrase(setting, *value);
    }
    if (pins.framework)
        phrases << Tr::tr("for %1").arg(frameworkName(*pins.framework));
    return commaList(phrases);
}

} // namespace shardwise::text
