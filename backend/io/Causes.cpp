#include "io/Causes.h"

#include "core/model/Model.h"
#include "io/JsonText.h"
#include "text/Format.h"
#include "text/InputError.h"
#include "text/Tr.h"

namespace shardwise::io::cause {
namespace {

using text::excerpt;

QString numberFrom(Range allowed, bool whole)
{
    return (whole ? Tr::tr("a whole number from %1 to %2") : Tr::tr("a number from %1 to %2"))
        .arg(text::number(allowed.least), text::number(allowed.most));
}

} // namespace

QString empty()
{
    return Tr::tr("it is empty.");
}

QString tooLarge(Bytes limit)
{
    return Tr::tr("it is larger than the limit of %1 MiB.").arg(text::number(limit / mebibyte));
}

QString noFolder()
{
    return Tr::tr("this is no folder, and none can be made there.");
}

QString notOneOf(const QString& typed, const QStringList& choices)
{
    return Tr::tr("give one of %1, not \"%2\".").arg(choices.join(u", "), excerpt(typed));
}

QString badNumber(const QString& typed, Range allowed, bool whole)
{
    return typed.isEmpty() ? Tr::tr("give %1.").arg(numberFrom(allowed, whole))
                           : Tr::tr("give %1, not \"%2\".").arg(numberFrom(allowed, whole), excerpt(typed));
}

QString parametersOutOfRange(double parameters)
{
    const QString range =
        Tr::tr("a model must have from %1 to %2 parameters")
            .arg(text::parameterCount(allowedParameters.least), text::parameterCount(allowedParameters.most));
    return parameters > allowedParameters.most
               ? Tr::tr("%1; this one is larger.").arg(range)
               : Tr::tr("%1; this one has %2.").arg(range, text::number(parameters));
}

QString notAnObject()
{
    return Tr::tr("it should be one JSON object, in curly braces.");
}

QString missing(const QString& key)
{
    return Tr::tr("\"%1\" is missing or empty.").arg(excerpt(key));
}

QString notText(const QString& key)
{
    return Tr::tr("\"%1\" must be text, in double quotes.").arg(excerpt(key));
}

QString tooLong(const QString& key, int characters)
{
    return Tr::tr("\"%1\" may have at most %2 characters.").arg(excerpt(key), text::number(characters));
}

QString notAFlag(const QString& key, const QJsonValue& found)
{
    return Tr::tr("\"%1\" must be true or false, not %2.")
        .arg(excerpt(key, 80), excerpt(jsonSpelling(found)));
}

QString badNumber(const QString& key, const QJsonValue& found, Range allowed, bool whole)
{
    return Tr::tr("\"%1\" must be %2, not %3.")
        .arg(excerpt(key, 80), numberFrom(allowed, whole), excerpt(jsonSpelling(found)));
}

} // namespace shardwise::io::cause
