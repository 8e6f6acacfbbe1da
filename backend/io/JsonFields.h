#pragma once

#include "io/Words.h"
#include "text/InputError.h"

#include <QJsonArray>
#include <QJsonObject>

#include <memory>
#include <optional>

namespace shardwise::io {

/// One object of a workspace, a lesson or a GPU's file, whose fields are checked as they are read. It and the
/// objects inside it keep the first fault and go on with harmless values, so that a reader checks once, at
/// the end.
class JsonFields {
public:
    JsonFields(QJsonObject object, QString source);

    /// Reads a file's text, and checks its "format" and "version".
    [[nodiscard]] static Read<JsonFields> open(const Read<QString>& text, const QString& path,
                                               const QString& format, int version);

    /// The same object, with a first fault of its own.
    [[nodiscard]] JsonFields apart() const { return {m_object, m_source}; }

    [[nodiscard]] QJsonValue value(const QString& key);
    [[nodiscard]] bool has(const QString& key) { return !value(key).isUndefined(); }

    /// It must be there, and not be blank.
    [[nodiscard]] QString text(const QString& key, int longest = 200);
    /// Just as it was written, even if it is empty.
    [[nodiscard]] QString name(const QString& key, int longest);
    /// These give `fallback` for a key that is left out. Without one, it must be there.
    [[nodiscard]] double number(const QString& key, Range allowed, std::optional<double> fallback = {},
                                bool whole = false);
    [[nodiscard]] int count(const QString& key, Range allowed, std::optional<int> fallback = {});
    [[nodiscard]] int choice(const QString& key, const QStringList& choices,
                             std::optional<int> fallback = {});
    [[nodiscard]] bool flag(const QString& key, bool fallback);

    /// Changes `member` if the key is there.
    template <typename Value>
    void update(const QString& key, const Words<Value>& words, Value& member)
    {
        if (has(key))
            member = words.at(choice(key, words.keys()));
    }

    /// These are empty for a key that is left out.
    [[nodiscard]] QStringList texts(const QString& key, int most);
    [[nodiscard]] JsonFields object(const QString& key);
    /// An error names one of them by `place`, such as "step %1".
    [[nodiscard]] QList<JsonFields> objects(const QString& key, int most, const QString& place);

    /// The value, or after noting the error, a default one.
    template <typename Value>
    Value take(const Read<Value>& read)
    {
        if (!read)
            reportInside(read.error());
        return read.value_or(Value{});
    }

    void report(const QString& cause, InputError::Kind kind = InputError::Kind::Other);
    /// Reports a key that nothing has asked for.
    void rejectOthers();
    [[nodiscard]] const std::optional<InputError>& error() const { return *m_error; }

private:
    JsonFields(QJsonObject object, QString source, std::shared_ptr<std::optional<InputError>> error);

    QJsonArray list(const QString& key, int most);
    void reportInside(InputError inner);

    QJsonObject m_object;
    QString m_source;
    QStringList m_asked;
    std::shared_ptr<std::optional<InputError>> m_error;
};

} // namespace shardwise::io
