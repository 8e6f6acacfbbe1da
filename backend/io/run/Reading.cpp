#include "io/run/Reading.h"

#include "io/TypedText.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace shardwise::io {

const Given* Reading::find(const QStringList& keys) const
{
    for (const QString& key : keys) {
        // Trainer fills in DeepSpeed's "auto".
        const auto found = files.keys.find(key);
        if (found != files.keys.end())
            asked << key;
        if (found != files.keys.end() && found->state != Given::State::Unset
            && (found->text() != u"auto" || (!key.startsWith(u"ds.") && !key.startsWith(u"accelerate."))))
            return &*found;
    }
    return nullptr;
}

const Given* Reading::findOn(const QStringList& keys) const
{
    for (const QString& key : keys) {
        if (const Given* given = find({key});
            given != nullptr && (given->isOn() || given->state == Given::State::Unknown))
            return given;
    }
    return nullptr;
}

QString Reading::textOf(const QStringList& keys) const
{
    const Given* given = find(keys);
    return given != nullptr ? given->text() : QString();
}

const Given* Reading::findSection(const QString& start) const
{
    const auto found = files.keys.lowerBound(start);
    return found != files.keys.end() && found.key().startsWith(start) ? &*found : nullptr;
}

void Reading::set(const QString& setting, const QString& value, const Given* from)
{
    const bool stated = from != nullptr && !from->file.isEmpty();
    if (value.isEmpty() || (from != nullptr && from->state == Given::State::Unknown)
        || (!stated && files.lacksConfig()))
        facts.remove(setting);
    else
        facts.insert(setting, {value, stated ? RunFact::Origin::File : RunFact::Origin::Default,
                               stated ? *from : Given()});
}

void Reading::workOut(const QString& setting, double count)
{
    if (!facts.contains(setting) && count >= 1 && count < 1e12 && count == std::floor(count))
        facts.insert(setting, {QString::number(count, 'f', 0), RunFact::Origin::WorkedOut});
}

void Reading::apply(const KeyRule& rule)
{
    const Given* given = find(rule.keys);
    if (given == nullptr) {
        if (!rule.usual.isEmpty())
            set(rule.setting, rule.usual, nullptr);
        return;
    }
    if (rule.spellings.isEmpty()) {
        const Read<int> count = readCount(given->text(), {.least = 0, .most = 1e9}, {});
        set(rule.setting, count ? QString::number(*count) : QString(), given);
        return;
    }
    const auto meant = std::ranges::find_if(rule.spellings, [given](const auto& spelling) {
        return sameName(spelling.first, given->text())
               || spelling.first == (given->isOn() ? u"on"_s : u"off"_s);
    });
    set(rule.setting, meant != rule.spellings.end() ? meant->second : QString(), given);
    if (meant == rule.spellings.end() && given->state == Given::State::Known)
        leaveOut(given);
}

void Reading::leaveOut(const Given* key)
{
    if (key != nullptr && std::ranges::count(unpriced, key->written, &Given::written) == 0)
        unpriced << *key;
}

} // namespace shardwise::io
