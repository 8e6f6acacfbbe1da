#pragma once

#include "support/LocalHub.h"
#include "support/Samples.h"
#include "text/Language.h"
#include "viewmodels/Session.h"

#include <QClipboard>
#include <QDir>
#include <QDropEvent>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>
#include <QSettings>
#include <QStyleHints>
#include <QTemporaryDir>

#include <QQmlEngine>

#ifdef __GLIBC__
#include <malloc.h>
#endif

/// A session as `main` builds it, with scratch preferences and a file dialog that opens what it last
/// saved, or else the toy config.
class TestSession : public shardwise::FilePicker {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(shardwise::Session* session READ session CONSTANT)

public:
    explicit TestSession(const QList<shardwise::ScreenEntry>& screens = shardwise::builtInScreens())
        : m_session(&m_preferences, this, shardwise::usualScene(), screens)
    {
        connect(&m_session, &shardwise::Session::retranslated, this,
                [this] { qmlEngine(this)->retranslate(); });
    }

    [[nodiscard]] shardwise::Session* session() { return &m_session; }

    void pickToOpen(const QString& /*title*/, const QStringList& filters, QObject* /*receiver*/,
                    Picked picked) override
    {
        picked(filters.join(' ').contains("*.png") ? shardwise::test::fixture("two-dots.png")
               : m_saved.isEmpty()                 ? shardwise::test::fixture("toy-llama.json")
                                                   : m_saved);
    }

    void pickToSave(const QString& /*title*/, const QString& /*filter*/, const QString& suggestion,
                    QObject* /*receiver*/, Picked picked) override
    {
        picked(m_saved = m_folder.filePath(QFileInfo(suggestion).fileName()));
    }

    void pickSeveral(const QString& /*title*/, QObject* /*receiver*/,
                     std::function<void(const QStringList&)> picked) override
    {
        picked({shardwise::test::fixture("run/train.yaml"), shardwise::test::fixture("run/error.log")});
    }

    void pickFolder(const QString& /*title*/, QObject* /*receiver*/, Picked picked) override
    {
        picked(m_folder.filePath("launch"));
    }

    /// Returns the path of a new file with this text.
    [[nodiscard]] Q_INVOKABLE QString write(const QString& name, const QString& text) const
    {
        return shardwise::test::writeFile(m_folder, name, text.toUtf8());
    }

    /// Has "lab/toy" come from a server on loopback.
    Q_INVOKABLE void serveModel()
    {
        m_hub.emplace().answer("/lab/toy/resolve/main/config.json", 200,
                               shardwise::test::readFile(fixture("toy-llama.json")));
        qputenv("HF_ENDPOINT", m_hub->address());
        qputenv("HF_HUB_OFFLINE", "0");
        qputenv("HF_HUB_DISABLE_IMPLICIT_TOKEN", "1");
        qputenv("XDG_CACHE_HOME", m_folder.path().toUtf8());
    }
    [[nodiscard]] Q_INVOKABLE int requests() const { return static_cast<int>(m_hub->requests.size()); }

    /// The file that was last saved.
    [[nodiscard]] Q_INVOKABLE QString saved() const { return m_saved; }
    [[nodiscard]] Q_INVOKABLE QString savedText() const
    {
        return QString::fromUtf8(shardwise::test::readFile(m_saved));
    }
    [[nodiscard]] Q_INVOKABLE static QString fixture(const QString& name)
    {
        return shardwise::test::fixture(name);
    }
    [[nodiscard]] Q_INVOKABLE static QString clipboardText() { return QGuiApplication::clipboard()->text(); }
    [[nodiscard]] Q_INVOKABLE static int clipboardWidth()
    {
        return QGuiApplication::clipboard()->image().width();
    }

    Q_INVOKABLE static void speak(const QString& language) { shardwise::text::installLanguage(language); }
    Q_INVOKABLE static void stopCursorBlinking() { QGuiApplication::styleHints()->setCursorFlashTime(0); }

    /// "About" for AboutSheet.qml, and so on.
    [[nodiscard]] Q_INVOKABLE static QStringList sheetNames()
    {
        return QDir(":/qt/qml/Shardwise/Screens").entryList({"*Sheet.qml"}).replaceInStrings("Sheet.qml", "");
    }

    /// What the heap has handed out. 0 where that cannot be asked, as under a sanitizer.
    [[nodiscard]] Q_INVOKABLE static int allocatedMebibytes()
    {
#ifdef __GLIBC__
        return static_cast<int>((mallinfo2().uordblks + mallinfo2().hblkhd) >> 20U);
#else
        return 0;
#endif
    }

    /// Drags a fixture, or a file by its path, onto the window and lets go, as a file manager would.
    Q_INVOKABLE static void drop(QObject* window, const QString& fixtureName)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(QDir(FIXTURES).filePath(fixtureName))});
        const QPoint place(500, 300);
        QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(window, &enter);
        QCoreApplication::sendEvent(window, &release);
    }

private:
    QTemporaryDir m_folder;
    std::optional<shardwise::test::LocalHub> m_hub;
    QString m_saved;
    QSettings m_settings{m_folder.filePath("preferences"), QSettings::IniFormat};
    shardwise::Desktop m_desktop;
    shardwise::Preferences m_preferences{m_settings, m_desktop, {.welcome = false}};
    shardwise::Session m_session;
};
