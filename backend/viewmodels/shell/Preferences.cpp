#include "viewmodels/shell/Preferences.h"

#include "text/Language.h"

#include <QSettings>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

// These names are a stored format: see docs/formats.md.
constexpr int formatVersion = 1;
constexpr auto versionKey = "version"_L1;
constexpr auto themeKey = "theme"_L1;
constexpr auto textScaleKey = "textScale"_L1;
constexpr auto motionKey = "motion"_L1;
constexpr auto narrationKey = "narration"_L1;
constexpr auto singleKeysKey = "singleKeys"_L1;
constexpr auto welcomeKey = "welcome"_L1;
constexpr auto languageKey = "language"_L1;
constexpr auto displayKey = "display"_L1;
constexpr auto recentKey = "recent"_L1;
constexpr std::array themeNames{"system"_L1, "light"_L1, "dark"_L1, "projector"_L1, "high-contrast"_L1};
constexpr std::array narrationNames{"brief"_L1, "explained"_L1, "numbers"_L1};
constexpr std::array motionNames{"system"_L1, "reduced"_L1, "full"_L1};

template <typename Enum>
Enum named(const QVariant& stored, std::span<const QLatin1StringView> names, Enum ifUnknown = {})
{
    const auto found = std::ranges::find(names, stored.toString().toLower());
    return found == names.end() ? ifUnknown : static_cast<Enum>(found - names.begin());
}

double validScale(double scale)
{
    return Preferences::allowedTextScale.contains(scale) ? scale : 0;
}

} // namespace

Preferences::Preferences(QSettings& settings, const Desktop& desktop, const Overrides& overrides)
    : m_settings(settings),
      m_desktop(desktop),
      m_theme(overrides.theme.value_or(named<Scheme>(settings.value(themeKey), themeNames))),
      m_textScale(validScale(overrides.textScale.value_or(settings.value(textScaleKey).toDouble()))),
      m_motion(overrides.motion.value_or(named<Motion>(settings.value(motionKey), motionNames))),
      m_narration(named(settings.value(narrationKey), narrationNames, Explained)),
      m_singleKeys(settings.value(singleKeysKey, true).toBool()),
      m_welcome(overrides.welcome.value_or(settings.value(welcomeKey, true).toBool())),
      m_language(overrides.language.isEmpty() ? text::languageFor(settings.value(languageKey).toString())
                                              : overrides.language)
{
    connect(&desktop, &Desktop::changed, this, &Preferences::changed);
}

QStringList Preferences::themeKeys()
{
    return {themeNames.begin(), themeNames.end()};
}

Preferences::Scheme Preferences::shownTheme() const
{
    if (m_theme != SystemScheme)
        return m_theme;
    if (m_desktop.wishes().highContrast)
        return HighContrast;
    return m_desktop.wishes().dark ? Dark : Light;
}

double Preferences::shownTextScale() const
{
    return m_textScale > 0
               ? m_textScale
               : std::clamp(m_desktop.wishes().textScale, allowedTextScale.least, allowedTextScale.most);
}

bool Preferences::reducedMotion() const
{
    return m_motion == SystemMotion ? m_desktop.wishes().reducedMotion : m_motion == Reduced;
}

void Preferences::setTheme(Scheme theme)
{
    m_theme = theme;
    store(themeKey, themeNames.at(theme));
}

void Preferences::setTextScale(double scale)
{
    m_textScale = validScale(scale);
    store(textScaleKey, m_textScale > 0 ? QVariant(m_textScale) : u"system"_s);
}

void Preferences::stepTextScale(int direction)
{
    constexpr double step = 0.25;
    const double steps = shownTextScale() / step;
    const double next = step * (direction > 0 ? std::floor(steps) + 1 : std::ceil(steps) - 1);
    setTextScale(std::clamp(next, allowedTextScale.least, allowedTextScale.most));
}

void Preferences::setMotion(Motion motion)
{
    m_motion = motion;
    store(motionKey, motionNames.at(motion));
}

void Preferences::setNarration(Narration narration)
{
    m_narration = narration;
    store(narrationKey, narrationNames.at(narration));
}

void Preferences::setSingleKeys(bool on)
{
    m_singleKeys = on;
    store(singleKeysKey, on);
}

void Preferences::setWelcome(bool on)
{
    m_welcome = on;
    store(welcomeKey, on);
}

QStringList Preferences::languages()
{
    QStringList names{tr("System")};
    for (const QString& code : text::languageCodes())
        names << text::languageName(code);
    return names;
}

int Preferences::language() const
{
    return static_cast<int>(text::languageCodes().indexOf(m_language)) + 1;
}

void Preferences::setLanguage(int index)
{
    const QString before = shownLanguage();
    m_language = text::languageCodes().value(index - 1);
    store(languageKey, m_language.isEmpty() ? u"system"_s : m_language);
    if (shownLanguage() != before)
        emit shownLanguageChanged();
}

QString Preferences::shownLanguage() const
{
    return m_language.isEmpty() ? text::systemLanguage() : m_language;
}

QString Preferences::display() const
{
    return m_settings.value(displayKey).toString();
}

void Preferences::setDisplay(const QString& name)
{
    store(displayKey, name);
}

QStringList Preferences::recentFiles() const
{
    QStringList paths = m_settings.value(recentKey).toStringList();
    paths.removeAll(QString());
    return paths;
}

void Preferences::addRecentFile(const QString& path)
{
    constexpr int most = 6;
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    store(recentKey, paths.mid(0, most));
}

void Preferences::store(const QString& key, const QVariant& value)
{
    if (!m_settings.contains(versionKey))
        m_settings.setValue(versionKey, formatVersion);
    m_settings.setValue(key, value);
    m_settings.sync();
    m_storable = m_settings.status() != QSettings::AccessError;
    emit changed();
}

} // namespace shardwise
