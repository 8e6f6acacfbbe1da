#pragma once

#include "core/model/Model.h"
#include "text/InputError.h"

#include <QCommandLineParser>

#include <optional>

/// What the command lines of both programs have in common.
namespace shardwise::cli {

inline constexpr int exitAnswered = 0;
inline constexpr int exitUnwritten = 1;
inline constexpr int exitBadInput = 2;

/// Names the application and installs its language: that of --language, or else the system's.
/// JSON is the same everywhere, so --json means English.
void setUpApplication();

/// The catalogue that --language names. Empty without the option, and for a value that `parse` will refuse.
[[nodiscard]] QString givenLanguage();

/// Returns `exitAnswered`, or complains if standard output does not take it all.
[[nodiscard]] int print(const QString& text);

/// Prints the cause on standard error, after the program's name. Returns `exitBadInput`.
[[nodiscard]] int complain(const QString& cause);
[[nodiscard]] int complain(const InputError& error);

/// Adds --language, --help and --version, and parses. Returns an exit code if that leaves nothing more to do.
[[nodiscard]] std::optional<int> parse(QCommandLineParser& parser, const QStringList& arguments,
                                       const QString& usage, const QString& example);

[[nodiscard]] QCommandLineOption modelOption();
[[nodiscard]] QCommandLineOption downloadOption();
[[nodiscard]] QCommandLineOption gpuCountOption();
[[nodiscard]] QCommandLineOption gpuTypeOption();
[[nodiscard]] QCommandLineOption clusterOption();

/// Finds a model, and with --download fetches one that is not on hand.
[[nodiscard]] Read<Model> readModel(const QCommandLineParser& parser, const QString& typed);

/// "--gpus", as a message names it.
[[nodiscard]] QString flagOf(const QCommandLineOption& option);

} // namespace shardwise::cli
