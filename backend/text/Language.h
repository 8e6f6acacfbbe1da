#pragma once

#include <QStringList>

namespace shardwise::text {

/// "en", "de", "zh_CN": one for each catalogue, English first.
[[nodiscard]] QStringList languageCodes();

/// As its speakers write it.
[[nodiscard]] QString languageName(const QString& code);

/// The catalogue for a tag such as "de-AT" or "zh_CN.UTF-8". Empty if there is none.
[[nodiscard]] QString languageFor(const QString& tag);

/// The first of the user's languages that has a catalogue, or else English.
[[nodiscard]] QString systemLanguage();

/// Loads a catalogue in place of the last, and makes numbers follow its language. Needs a QCoreApplication.
void installLanguage(const QString& code = QStringLiteral("en"));

/// A text of a built-in lesson or preset, in the installed language.
[[nodiscard]] QString translated(const char* context, const QString& source);

/// In the languages installed from now on, no line breaks between a number and its unit. A terminal's text
/// goes without.
void attachUnits();

} // namespace shardwise::text
