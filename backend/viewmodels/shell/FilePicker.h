#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <functional>

namespace shardwise {

/// Asks the user for a file. A platform back end provides the dialog.
class FilePicker : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application provides it.")

public:
    using Picked = std::function<void(const QString&)>;
    using QObject::QObject;

    /// Calls `picked` with the path, unless the user cancels or `receiver` is gone by then.
    virtual void pickToOpen(const QString& title, const QStringList& filters, QObject* receiver,
                            Picked picked) = 0;

    /// Like `pickToOpen`, for one or more files of any kind.
    virtual void pickSeveral(const QString& title, QObject* receiver,
                             std::function<void(const QStringList&)> picked) = 0;

    /// Like `pickToOpen`. A name without a suffix gets the suffix of `suggestion`.
    virtual void pickToSave(const QString& title, const QString& filter, const QString& suggestion,
                            QObject* receiver, Picked picked) = 0;

    /// Like `pickToOpen`, for a folder that exists or that the user creates in the dialog.
    virtual void pickFolder(const QString& title, QObject* receiver, Picked picked) = 0;
};

} // namespace shardwise
