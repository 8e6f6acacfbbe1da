#include "viewmodels/learn/Records.h"

#include "scenes/learn/RecordJson.h"
#include "viewmodels/learn/Progress.h"

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

constexpr auto recordsGroup = "records"_L1;

} // namespace

QList<Records::Record> Records::all() const
{
    QList<Record> records;
    for (const QString& key : m_progress.keysIn(recordsGroup)) {
        const QString json = m_progress.value(key).toString();
        if (const auto round = roundIn(json))
            records.prepend({key, *round});
        else if (const auto result = resultIn(json))
            records.prepend({key, *result});
    }
    return records;
}

RoundState Records::placeIn(const KeptRound& round) const
{
    for (const Record& record : all()) {
        const auto* kept = std::get_if<KeptRound>(&record.content);
        if (kept != nullptr && kept->screen == round.screen && kept->topic == round.topic
            && kept->seed == round.seed)
            return kept->state;
    }
    return {};
}

void Records::keep(const text::Result& result)
{
    if (!result.entries.isEmpty())
        add(jsonOf(result));
}

void Records::keep(const KeptRound& round)
{
    forget(round);
    add(jsonOf(round));
}

void Records::forget(const KeptRound& round)
{
    const QString json = jsonOf(round);
    for (const QString& key : m_progress.keysIn(recordsGroup)) {
        if (m_progress.value(key).toString() == json)
            discard(key);
    }
}

void Records::discard(const QString& key)
{
    m_progress.remove(key);
}

void Records::add(const QString& json)
{
    // Timestamps make keys that sort in order and do not collide with another window's.
    const QStringList keys = m_progress.keysIn(recordsGroup);
    const qint64 last = keys.value(keys.size() - 1).section(u'/', -1).toLongLong();
    m_progress.store(
        u"%1/%2"_s.arg(recordsGroup).arg(std::max(last + 1, QDateTime::currentMSecsSinceEpoch())), json);
}

} // namespace shardwise
