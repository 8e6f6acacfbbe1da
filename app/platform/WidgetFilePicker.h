#pragma once

#include "viewmodels/shell/FilePicker.h"

namespace shardwise {

/// QFileDialog, because Qt Quick's own dialog has buttons that a screen reader cannot name.
class WidgetFilePicker final : public FilePicker {
public:
    void pickToOpen(const QString& title, const QStringList& filters, QObject* receiver,
                    Picked picked) override;
    void pickToSave(const QString& title, const QString& filter, const QString& suggestion, QObject* receiver,
                    Picked picked) override;
    void pickSeveral(const QString& title, QObject* receiver,
                     std::function<void(const QStringList&)> picked) override;
    void pickFolder(const QString& title, QObject* receiver, Picked picked) override;
};

} // namespace shardwise
