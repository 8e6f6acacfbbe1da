#pragma once

#include "io/frameworks/Frameworks.h"
#include "io/frameworks/Rules.h"

/// A whole framework that the application knows nothing of but its registration.
namespace shardwise::test {

Framework dummy();

inline void checkDummyModel(io::Rules& rules)
{
    io::rule::needsKnownFamily(rules);
}

inline void checkDummyJob(io::Rules& rules)
{
    io::rule::noAdaptersOrDpo(rules);
}

inline void checkDummySplit(io::Rules& rules)
{
    rules.refuse(rules.layout().tp() != 2, [] { return QString("%1 runs only TP 2."); });
}

inline Framework dummy()
{
    static const FrameworkSpec spec{
        .key = "dummy",
        .name = "Dummy",
        .space = {.usual = {.tp = 2}},
        .profile = {.unfused = FrameworkProfile::Unfused::Never},
        .objection = io::objectionFrom<dummy, checkDummyModel, checkDummyJob, checkDummySplit>};
    return Framework(spec);
}

inline io::FlagTable dummyFlags()
{
    return {io::flag::number("width", "tp"), io::flag::choice("redo", "recompute", {"no", "some", "all"})};
}

inline Read<io::Exported> writeDummy(const io::PlannedRun& run)
{
    io::Exported exported{.flags = io::writeFlags(dummyFlags(), run)};
    for (const io::FlagValue& flag : exported.flags)
        exported.text += flag.name + '=' + flag.value.toString() + ';';
    return exported;
}

inline std::expected<io::LaunchParts, QString> launchDummy(const io::PlannedRun& /*run*/)
{
    return io::LaunchParts{.script = "#!/usr/bin/env bash\n@START@\ndummy --steps @STEPS@",
                           .install = "Install Dummy."};
}

inline QList<io::Target> dummyTargets()
{
    return {{.key = "dummy",
             .framework = dummy(),
             .release = "1.0",
             .settingsFile = "dummy.txt",
             .flags = dummyFlags,
             .write = writeDummy,
             .launch = launchDummy}};
}

} // namespace shardwise::test
