#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace shardwise {

/// What a control needs in order to be heard, wherever it stands.
class Speech : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// Whether Qt has an event for announcements. Orca is told by a notification, which its older versions
    /// know too.
    Q_PROPERTY(bool hasEvent READ hasEvent CONSTANT)
    /// Whether a screen reader gets the lines of a text box from Qt. If not, the box has to say them.
    Q_PROPERTY(bool linesAreRead READ linesAreRead CONSTANT)

public:
    [[nodiscard]] static bool hasEvent() { return QT_VERSION >= QT_VERSION_CHECK(6, 8, 0); }
    [[nodiscard]] static bool linesAreRead();

    /// A name or a description as it should sound.
    [[nodiscard]] Q_INVOKABLE static QString of(const QString& written);
    /// Does nothing without `hasEvent`.
    Q_INVOKABLE static void sendEvent(QObject* source, const QString& words);

signals:
    /// A control emits this for what the eye sees anyway, such as the edge of a grid. A LiveRegion passes it
    /// on.
    void mention(const QString& words);
};

} // namespace shardwise
