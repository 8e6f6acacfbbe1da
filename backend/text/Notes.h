#pragma once

#include <QStringList>

#include <initializer_list>

namespace shardwise::text {

struct Note {
    bool applies = false;
    QString text;
};

/// The texts of the notes that apply.
[[nodiscard]] inline QStringList applicable(std::initializer_list<Note> notes)
{
    QStringList texts;
    for (const Note& note : notes) {
        if (note.applies)
            texts << note.text;
    }
    return texts;
}

} // namespace shardwise::text
