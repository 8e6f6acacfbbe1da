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

/// What a session lends to each of its screens.
struct ScreenContext {
    Scenario& scenario;
    Announcer& announcer;
    Preferences& preferences;
    FilePicker* filePicker;
    Director& director;
    LessonPlayer& lesson;
    Progress& progress;
};

/// A screen as it is registered. Files can be read by its format before there is any session.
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
