#include "text/Language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

using namespace Qt::StringLiterals;

namespace shardwise::text {

void installLanguage()
{
    const QLocale locale(QLocale::English, QLocale::UnitedStates);
    QLocale::setDefault(locale);

    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(locale, u"shardwise"_s, u"_"_s, u":/translations"_s))
        QCoreApplication::installTranslator(translator);
}

} // namespace shardwise::text
