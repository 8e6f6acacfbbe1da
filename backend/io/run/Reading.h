#pragma once

#include "io/run/RunFiles.h"

#include <QSet>

namespace shardwise::io {

struct Tool;

/// A setting's value, spelled as its option spells it, and where it came from.
struct RunFact {
    enum class Origin { File, Default, WorkedOut, User };

    QString value;
    Origin origin = Origin::Default;
    Given from; ///< If it is from a file.

    bool operator==(const RunFact&) const = default;
};

/// Words of a file, each with the value of the setting that it means. "on" and "off" match any way to say so.
using Spellings = QList<std::pair<QString, QString>>;

/// How a tool states one setting.
struct KeyRule {
    QString setting;
    QStringList keys;    ///< The first that is there counts.
    QString usual;       ///< The tool's default. Empty if it has none that can be relied on.
    Spellings spellings; ///< None for a count.
};

/// What a user's files say of their run. A setting that is not among the facts is not known.
struct Reading {
    RunFiles files;
    const Tool* tool = nullptr;
    QMap<QString, RunFact> facts;
    QList<Given> unpriced; ///< Keys that change the memory or the time in a way that no estimate has.
    /// Its evaluation takes larger batches than its training, which only adds memory.
    bool evaluatesMore = false;
    mutable QSet<QString> asked; ///< The keys whose values were looked up.

    [[nodiscard]] QString operator[](const QString& setting) const { return facts.value(setting).value; }
    [[nodiscard]] double numberOf(const QString& setting) const { return (*this)[setting].toDouble(); }

    /// The first of these keys that is set, even to something unknown. Null if there is none.
    [[nodiscard]] const Given* find(const QStringList& keys) const;
    /// The first of these keys that is on.
    [[nodiscard]] const Given* findOn(const QStringList& keys) const;
    [[nodiscard]] QString textOf(const QStringList& keys) const;
    /// The first key with this prefix.
    [[nodiscard]] const Given* findSection(const QString& start) const;

    /// Without a source it is the tool's default, which is not trusted while a config is missing. An empty
    /// value, or a source that is unknown, makes the setting unknown.
    void set(const QString& setting, const QString& value, const Given* from);
    /// Sets a count that follows from others, if it is one.
    void workOut(const QString& setting, double count);
    void apply(const KeyRule& rule);
    void leaveOut(const Given* key);
};

} // namespace shardwise::io
