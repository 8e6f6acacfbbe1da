#pragma once

#include "core/Units.h"
#include "viewmodels/shell/Desktop.h"

#include <QtQml/qqmlregistration.h>

#include <optional>

class QSettings;

namespace shardwise {

/// The user's preferences, and their effective values on this desktop. Setting a property stores it.
class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application provides it.")
    Q_PROPERTY(Scheme theme READ theme WRITE setTheme NOTIFY changed)
    Q_PROPERTY(double textScale READ textScale WRITE setTextScale NOTIFY changed)
    Q_PROPERTY(Motion motion READ motion WRITE setMotion NOTIFY changed)
    Q_PROPERTY(Narration narration READ narration WRITE setNarration NOTIFY changed)
    Q_PROPERTY(bool singleKeys READ singleKeys WRITE setSingleKeys NOTIFY changed)
    Q_PROPERTY(bool welcome READ welcome WRITE setWelcome NOTIFY changed)
    Q_PROPERTY(QString display READ display WRITE setDisplay NOTIFY changed)
    Q_PROPERTY(QStringList languages READ languages NOTIFY changed)
    Q_PROPERTY(int language READ language WRITE setLanguage NOTIFY changed)
    Q_PROPERTY(Scheme shownTheme READ shownTheme NOTIFY changed)
    Q_PROPERTY(double shownTextScale READ shownTextScale NOTIFY changed)
    Q_PROPERTY(bool reducedMotion READ reducedMotion NOTIFY changed)
    Q_PROPERTY(bool storable READ storable NOTIFY changed)

public:
    enum Scheme { SystemScheme, Light, Dark, Projector, HighContrast };
    Q_ENUM(Scheme)
    enum Motion { SystemMotion, Reduced, Full };
    Q_ENUM(Motion)
    /// How much is said about a step of Simulate.
    enum Narration { Brief, Explained, WithNumbers };
    Q_ENUM(Narration)

    static constexpr Range allowedTextScale{.least = 1, .most = 2};

    /// Values for this run only.
    struct Overrides {
        std::optional<Scheme> theme;
        std::optional<double> textScale;
        std::optional<Motion> motion;
        QString language;
        std::optional<bool> welcome;
    };

    Preferences(QSettings& settings, const Desktop& desktop, const Overrides& overrides = {});

    [[nodiscard]] Scheme theme() const { return m_theme; }
    /// 0 follows the desktop.
    [[nodiscard]] double textScale() const { return m_textScale; }
    [[nodiscard]] Motion motion() const { return m_motion; }
    [[nodiscard]] Narration narration() const { return m_narration; }
    [[nodiscard]] bool singleKeys() const { return m_singleKeys; }
    /// Whether a newcomer's welcome is still to be shown.
    [[nodiscard]] bool welcome() const { return m_welcome; }
    [[nodiscard]] Scheme shownTheme() const;
    [[nodiscard]] double shownTextScale() const;
    [[nodiscard]] bool reducedMotion() const;

    /// The stored name of each `Scheme`, which --theme takes too.
    [[nodiscard]] static QStringList themeKeys();

    /// "System", and then each language by its own name. `language` is an index into these.
    [[nodiscard]] static QStringList languages();
    [[nodiscard]] int language() const;
    void setLanguage(int index);
    /// The language code of the translation catalogue to use.
    [[nodiscard]] QString shownLanguage() const;

    /// The name of the display to present on. Empty for the one that the window is on.
    [[nodiscard]] QString display() const;
    void setDisplay(const QString& name);

    /// The paths of recent workspaces, the newest first.
    [[nodiscard]] QStringList recentFiles() const;
    void addRecentFile(const QString& path);

    [[nodiscard]] QSettings& settings() const { return m_settings; }

    /// False once a change could not be written.
    [[nodiscard]] bool storable() const { return m_storable; }

    void setTheme(Scheme theme);
    void setTextScale(double scale);
    /// Goes to the next larger size of text, or with -1 to the next smaller one.
    Q_INVOKABLE void stepTextScale(int direction);
    void setMotion(Motion motion);
    void setNarration(Narration narration);
    void setSingleKeys(bool on);
    void setWelcome(bool on);

signals:
    void changed();
    void shownLanguageChanged();

private:
    void store(const QString& key, const QVariant& value);

    QSettings& m_settings;
    const Desktop& m_desktop;
    Scheme m_theme;
    double m_textScale;
    Motion m_motion;
    Narration m_narration;
    bool m_singleKeys;
    bool m_welcome;
    QString m_language; ///< Empty means the system language.
    bool m_storable = true;
};

} // namespace shardwise
