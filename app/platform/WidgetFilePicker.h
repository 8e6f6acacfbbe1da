#pragma once

#include "viewmodels/shell/FilePicker.h"

namespace shardwise {

/// QFileDialog, because Qt Quick's own dialog has buttons that a screen reader cannot name.
class WidgetFilePicker final : public FilePicker {
public:
    void pickToOpen(const QString& title, const QStringList& filters, QObject* receiver,
                    std::function<void(const QString&)> picked) override;
};

} // namespace shardwise
