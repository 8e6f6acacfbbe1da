#pragma once

#include "scenes/ScreenFormat.h"

namespace shardwise {

class Announcer;
class Director;
class FilePicker;
class LessonPlayer;
class Preferences;
class Progress;
class Scenario;
class Screen;

/// The session's shared objects, which every screen receives.
struct ScreenContext {
    Scenario& scenario;
    Announcer& announcer;
    Preferences& preferences;
    FilePicker* filePicker;
    Director& director;
    LessonPlayer& lesson;
    Progress& progress;
};

/// A screen's registration. The format is separate so that files can be read before a session exists.
struct ScreenEntry {
    ScreenFormat format;
    Screen* (*make)(const ScreenContext&);

    template <typename ViewModel>
    [[nodiscard]] static ScreenEntry of(ScreenFormat format)
    {
        return {std::move(format),
                [](const ScreenContext& context) -> Screen* { return new ViewModel(context); }};
    }
};

[[nodiscard]] inline ScreenFormats formatsOf(const QList<ScreenEntry>& screens)
{
    ScreenFormats formats;
    for (const ScreenEntry& screen : screens)
        formats << screen.format;
    return formats;
}

} // namespace shardwise
