#pragma once

#include "viewmodels/shell/FilePicker.h"

namespace shardwise::test {

/// A file dialog in which the user picks `path`, or cancels if that is empty.
class NextFile : public FilePicker {
public:
    void pickToOpen(const QString& /*title*/, const QStringList& /*filters*/, QObject* /*receiver*/,
                    Picked picked) override
    {
        give(picked);
    }
    void pickToSave(const QString& /*title*/, const QString& /*filter*/, const QString& suggestion,
                    QObject* /*receiver*/, Picked picked) override
    {
        suggested = suggestion;
        give(picked);
    }
    void pickSeveral(const QString& /*title*/, QObject* /*receiver*/,
                     std::function<void(const QStringList&)> picked) override
    {
        give([&picked](const QString& one) { picked({one}); });
    }
    void pickFolder(const QString& /*title*/, QObject* /*receiver*/, Picked picked) override { give(picked); }

    QString path;
    QString suggested;

private:
    void give(const Picked& picked) const
    {
        if (!path.isEmpty())
            picked(path);
    }
};

} // namespace shardwise::test
