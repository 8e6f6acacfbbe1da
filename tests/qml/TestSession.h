#pragma once

#include "support/Samples.h"
#include "viewmodels/shell/Session.h"

#include <QCoreApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QSettings>
#include <QTemporaryDir>

/// A session as `main` builds it, with scratch preferences and a file dialog that always picks the toy
/// config.
class TestSession : public shardwise::FilePicker {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(shardwise::Session* session READ session CONSTANT)

public:
    TestSession()
    {
        m_session.scenario()->setModel("7B");
        m_session.scenario()->setGpuCount(8);
        m_session.scenario()->setGpu("A100-80GB");
    }

    [[nodiscard]] shardwise::Session* session() { return &m_session; }

    void pickToOpen(const QString& /*title*/, const QStringList& /*filters*/, QObject* /*receiver*/,
                    std::function<void(const QString&)> picked) override
    {
        picked(shardwise::test::fixture("toy-llama.json"));
    }

    /// Drags a fixture onto the window and lets go, as a file manager would.
    Q_INVOKABLE static void drop(QObject* window, const QString& fixtureName)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(shardwise::test::fixture(fixtureName))});
        const QPoint place(500, 300);
        QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(window, &enter);
        QCoreApplication::sendEvent(window, &release);
    }

private:
    QTemporaryDir m_folder;
    QSettings m_settings{m_folder.filePath("preferences"), QSettings::IniFormat};
    shardwise::Desktop m_desktop;
    shardwise::Preferences m_preferences{m_settings, m_desktop};
    shardwise::Session m_session{&m_preferences, this};
};
