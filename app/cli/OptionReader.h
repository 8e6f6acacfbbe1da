#pragma once

#include "cli/Arguments.h"
#include "io/TypedText.h"
#include "io/Words.h"

namespace shardwise::cli {

/// Reads options one after another, and keeps the first error.
class OptionReader {
public:
    explicit OptionReader(const QCommandLineParser& parser) : m_parser(parser) {}

    int count(const QCommandLineOption& option, Range allowed, std::optional<int> fallback = {})
    {
        if (fallback && !m_parser.isSet(option))
            return *fallback;
        return keep(io::readCount(m_parser.value(option), allowed, flagOf(option))).value_or(1);
    }

    template <typename Value>
    Value choice(const QCommandLineOption& option, const io::Words<Value>& words)
    {
        return words.at(
            keep(io::readChoice(m_parser.value(option), words.keys(), flagOf(option))).value_or(0));
    }

    [[nodiscard]] const std::optional<InputError>& error() const { return m_error; }

private:
    Read<int> keep(Read<int> read)
    {
        if (!read && !m_error)
            m_error = read.error();
        return read;
    }

    const QCommandLineParser& m_parser;
    std::optional<InputError> m_error;
};

} // namespace shardwise::cli
