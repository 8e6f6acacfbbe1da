#include "io/run/Paring.h"

#include "io/run/Tool.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

bool readsAlike(const RunFiles& files, const Reading& whole)
{
    const Reading run = readRun(files);
    return run.tool == whole.tool && run.facts == whole.facts && run.unpriced == whole.unpriced
           && files.lacksConfig() == whole.files.lacksConfig();
}

/// Drops every item that `isEnough` does without. It tries whole halves first, since few items are needed.
void dropNeedless(QStringList& items, const std::function<bool(const QStringList&)>& isEnough)
{
    // The later half goes first, so that the places of the earlier ones hold.
    for (QList<std::pair<qsizetype, qsizetype>> spans{{0, items.size()}}; !spans.isEmpty();) {
        const auto [first, count] = spans.takeLast();
        QStringList fewer = items;
        fewer.remove(first, count);
        if (count == 0 || isEnough(fewer))
            items = fewer;
        else if (count > 1)
            spans << std::pair(first, count / 2) << std::pair(first + (count / 2), count - (count / 2));
    }
}

/// The keys whose values were asked for, and those that a fix would replace.
Keys keysInUse(const Reading& run)
{
    QSet<QString> names = run.asked;
    names << u"config_file"_s; // `lacksConfig` reads it.
    // Adapters bring in other keys.
    names += readRun(run.files, {{u"method"_s, u"lora"_s}}).asked;
    for (const Edits& edits : run.tool->levers) {
        for (const auto& [key, values] : edits)
            names << key;
    }
    Keys keys;
    for (const QString& name : std::as_const(names)) {
        if (run.files.keys.contains(name))
            keys.insert(name, run.files.keys[name]);
    }
    return keys;
}

} // namespace

RunFiles pared(const RunFiles& files)
{
    const Reading whole = readRun(files);
    const Keys used = keysInUse(whole);
    RunFiles rest = files;
    rest.launch.keys.clear();

    // Other keys count only by being there, as when they tell which tool it is.
    const auto withNames = [&](const QStringList& names) {
        rest.keys = used;
        for (const QString& name : names) {
            Given bare = files.keys[name];
            bare.values.clear();
            rest.keys.insert(name, bare);
        }
        return readsAlike(rest, whole);
    };
    QStringList names = files.keys.keys();
    names.removeIf([&used](const QString& name) { return used.contains(name); });
    dropNeedless(names, withNames);
    withNames(names);

    QStringList words = files.launch.words;
    dropNeedless(words, [&](const QStringList& fewer) {
        rest.launch.words = fewer;
        return readsAlike(rest, whole);
    });
    rest.launch.words = words;
    return rest;
}

} // namespace shardwise::io
