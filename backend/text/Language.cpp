#include "text/Language.h"

#include "text/Spoken.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

using namespace Qt::StringLiterals;

namespace shardwise::text {
namespace {

constexpr auto attachesUnits = "attachesUnits";

/// Adds no-break spaces before units. Every translatable string passes through here, English included.
class UnitAttacher : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* disambiguation,
                      int count) const override
    {
        const QString translation = QTranslator::translate(context, source, disambiguation, count);
        if (!translation.isNull())
            return withUnitsAttached(translation);
        // Return null for unchanged text, so that Qt's own catalogue can still translate it.
        const QString english = QString::fromUtf8(source);
        const QString attached = withUnitsAttached(english);
        return attached == english ? QString() : attached;
    }
};

} // namespace

QStringList languageCodes()
{
    QStringList codes{u"en"_s};
    for (const QFileInfo& catalogue : QDir(u":/translations"_s).entryInfoList(QDir::Files, QDir::Name))
        codes << catalogue.baseName().section(u'_', 1);
    codes.removeDuplicates();
    return codes;
}

QString languageName(const QString& code)
{
    // Qt says "American English".
    return code == u"en" ? u"English"_s : QLocale(code).nativeLanguageName();
}

QString languageFor(const QString& tag)
{
    const QLocale wanted(tag.section(u'.', 0, 0).toLower());
    for (const QString& code : languageCodes()) {
        if (const QLocale locale(code);
            locale.language() == wanted.language() && locale.script() == wanted.script())
            return code;
    }
    return {};
}

QString systemLanguage()
{
    for (const QString& tag : QLocale::system().uiLanguages()) {
        if (QString code = languageFor(tag); !code.isEmpty())
            return code;
    }
    return u"en"_s;
}

void installLanguage(const QString& code)
{
    const QLocale locale(code);
    // QLocale::setDefault is not thread-safe. Another thread may be copying the previous default, so keep
    // every default alive.
    static QList<QLocale> everDefault{QLocale()};
    everDefault << locale;
    QLocale::setDefault(locale);

    QCoreApplication* application = QCoreApplication::instance();
    const QString name = u"language"_s;
    for (QTranslator* old : application->findChildren<QTranslator*>(name)) {
        // This waits for threads that are translating; the destructor would remove it too late.
        QCoreApplication::removeTranslator(old);
        delete old;
    }
    // qtbase translates Qt's file dialog and error messages.
    for (const auto& [catalogue, folder] :
         {std::pair{u"qtbase_"_s, QLibraryInfo::path(QLibraryInfo::TranslationsPath)},
          {u"shardwise_"_s, u":/translations"_s}}) {
        auto* translator = application->property(attachesUnits).toBool() && folder.startsWith(u':')
                               ? new UnitAttacher(application)
                               : new QTranslator(application);
        translator->setObjectName(name);
        if (translator->load(catalogue + code, folder))
            QCoreApplication::installTranslator(translator);
    }
}

void attachUnits()
{
    QCoreApplication::instance()->setProperty(attachesUnits, true);
}

QString translated(const char* context, const QString& source)
{
    return QCoreApplication::translate(context, source.toUtf8().constData());
}

} // namespace shardwise::text
