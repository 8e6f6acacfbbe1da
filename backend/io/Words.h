#pragma once

#include <QStringList>

#include <algorithm>
#include <utility>

namespace shardwise::io {

/// How a file or an option spells the values of an enumeration.
template <typename Value>
class Words {
public:
    using Entry = std::pair<Value, QString>;

    Words(std::initializer_list<Entry> entries) : m_entries(entries) {}

    [[nodiscard]] QString operator[](Value value) const
    {
        return std::ranges::find(m_entries, value, &Entry::first)->second;
    }
    /// The value at this index of `keys`.
    [[nodiscard]] Value at(int index) const { return m_entries[index].first; }

    [[nodiscard]] QStringList keys() const
    {
        QStringList all;
        for (const Entry& entry : m_entries)
            all << entry.second;
        return all;
    }

private:
    QList<Entry> m_entries;
};

} // namespace shardwise::io
