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

/// The language code that --language selects. Empty if it is absent or invalid (`parse` reports that).
[[nodiscard]] QString givenLanguage();

/// Prints to standard output. Returns `exitAnswered`, or reports a failed write with `exitUnwritten`.
[[nodiscard]] int print(const QString& text);

/// Prints the cause on standard error, after the program's name. Returns `exitBadInput`.
[[nodiscard]] int complain(const QString& cause);
[[nodiscard]] int complain(const InputError& error);

/// Adds --language, --help and --version, and parses. Returns an exit code if the program should stop.
[[nodiscard]] std::optional<int> parse(QCommandLineParser& parser, const QStringList& arguments,
                                       const QString& usage, const QString& example);

[[nodiscard]] QCommandLineOption modelOption();
[[nodiscard]] QCommandLineOption downloadOption();
[[nodiscard]] QCommandLineOption gpuCountOption();
[[nodiscard]] QCommandLineOption gpuTypeOption();
[[nodiscard]] QCommandLineOption clusterOption();

/// Finds a model, and with --download fetches one that is not available locally.
[[nodiscard]] Read<Model> readModel(const QCommandLineParser& parser, const QString& typed);

/// "--gpus", as a message names it.
[[nodiscard]] QString flagOf(const QCommandLineOption& option);

} // namespace shardwise::cli
