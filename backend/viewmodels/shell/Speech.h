#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace shardwise {

/// Screen-reader helpers that any control can use.
class Speech : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// Whether Qt has an announcement event (6.8 and later). Orca gets a notification instead, which its
    /// older versions also understand.
    Q_PROPERTY(bool hasEvent READ hasEvent CONSTANT)
    /// Whether a screen reader gets the lines of a text box from Qt. If not, the box has to say them.
    Q_PROPERTY(bool linesAreRead READ linesAreRead CONSTANT)

public:
    [[nodiscard]] static bool hasEvent() { return QT_VERSION >= QT_VERSION_CHECK(6, 8, 0); }
    [[nodiscard]] static bool linesAreRead();

    /// Rewrites a name or a description so that a screen reader pronounces it correctly.
    [[nodiscard]] Q_INVOKABLE static QString of(const QString& written);
    /// "2 of 3", which Orca does not say of a choice by itself.
    [[nodiscard]] Q_INVOKABLE static QString place(int index, int count);
    /// Tells the screen reader that a text box went from one text to another. Qt 6.4 and 6.8 do not, so the
    /// braille line would not show what is typed.
    Q_INVOKABLE static void reportEdit(QObject* box, const QString& before, const QString& after);
    /// Does nothing without `hasEvent`.
    Q_INVOKABLE static void sendEvent(QObject* source, const QString& words);

signals:
    /// A control emits this for what sighted users simply see, such as the edge of a grid. A LiveRegion
    /// passes it to the screen reader.
    void mention(const QString& words);
    /// A modal dialog, in which the window's keys are off, emits this to have its content read as text.
    void textRequested(const QString& title, QObject* content);
};

} // namespace shardwise
