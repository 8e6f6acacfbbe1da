#pragma once

#include "text/InputError.h"

#include <QMap>
#include <QStringList>

/// The keys and flags of a user's files, before they mean anything.
namespace shardwise::io {

inline constexpr Bytes largestRunFile = mebibyte; ///< A log may be larger.
inline constexpr int mostKeys = 20'000;

enum class Syntax { Yaml, Json, Toml, Flag, Assignment, Log };

/// One key as a file states it.
struct Given {
    enum class State {
        Known,
        Unknown, ///< It is set, but only running something would tell to what.
        Unset    ///< It is there without a value, and so takes the default.
    };

    QStringList values; ///< One, unless it is a list.
    State state = State::Known;
    QString file;
    int line = 0; ///< From 1, or 0 if no single line states it.
    Syntax syntax = Syntax::Yaml;
    QString written; ///< The key in the file's own spelling, with dots between its sections.

    [[nodiscard]] QString text() const { return values.value(0); }
    /// Anything but a way of saying no.
    [[nodiscard]] bool isOn() const;

    bool operator==(const Given&) const = default;
};

/// By `normalKey`.
using Keys = QMap<QString, Given>;

/// In lower case, with underscores for hyphens.
[[nodiscard]] QString normalKey(const QString& written);

/// These flatten sections into dotted keys. They keep lists of plain values, and pass over other lists.
[[nodiscard]] Read<Keys> yamlKeys(const QString& text, const QString& file);
[[nodiscard]] Read<Keys> jsonKeys(const QString& text, const QString& file);
[[nodiscard]] Read<Keys> tomlKeys(const QString& text, const QString& file);

} // namespace shardwise::io
