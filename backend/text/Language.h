#pragma once

#include <QStringList>

namespace shardwise::text {

/// "en", "de", "zh_CN": one for each catalogue, English first.
[[nodiscard]] QStringList languageCodes();

/// The language's native name.
[[nodiscard]] QString languageName(const QString& code);

/// The catalogue for a tag such as "de-AT" or "zh_CN.UTF-8". Empty if there is none.
[[nodiscard]] QString languageFor(const QString& tag);

/// The first of the user's languages that has a catalogue, or else English.
[[nodiscard]] QString systemLanguage();

/// Replaces the installed translation, and sets the locale for numbers. Needs a QCoreApplication.
void installLanguage(const QString& code = QStringLiteral("en"));

/// A text of a built-in lesson or preset, in the installed language.
[[nodiscard]] QString translated(const char* context, const QString& source);

/// Makes languages installed from now on put a no-break space between a number and its unit. Not used for
/// terminal output.
void attachUnits();

} // namespace shardwise::text
