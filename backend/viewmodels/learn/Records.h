#pragma once

#include "scenes/RoundState.h"
#include "text/learn/ResultText.h"

#include <variant>

namespace shardwise {

class Progress;

/// A student's unfinished rounds and their results, which stay with the progress until they are discarded.
class Records {
public:
    struct Record {
        QString key;
        std::variant<KeptRound, text::Result> content;
    };

    explicit Records(Progress& progress) : m_progress(progress) {}

    /// Returns the newest record first.
    [[nodiscard]] QList<Record> all() const;
    /// How far the latest round with this screen, topic and seed has come.
    [[nodiscard]] RoundState placeIn(const KeptRound& round) const;

    /// A result without questions is not stored.
    void keep(const text::Result& result);
    void keep(const KeptRound& round);
    void forget(const KeptRound& round);
    void discard(const QString& key);

private:
    void add(const QString& json);

    Progress& m_progress;
};

} // namespace shardwise
