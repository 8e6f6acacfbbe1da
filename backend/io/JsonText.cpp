#include "io/JsonText.h"

#include "io/Causes.h"
#include "io/TextFile.h"
#include "text/Format.h"
#include "text/Tr.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

/// Rewrites each match outside a string, keeping its line breaks so that errors still name the right line.
QString replaceOutsideStrings(const QString& text, const QString& pattern, QStringView replacement = {})
{
    // A string left open ends at its line, which keeps the scan linear.
    const QRegularExpression expression(uR"("(?:[^"\\\n]++|\\.)*+"?(*SKIP)(*FAIL)|)"_s + pattern,
                                        QRegularExpression::MultilineOption);
    return replaceEach(text, expression, [replacement](const QRegularExpressionMatch& match) -> QString {
        return replacement.toString() + QString(match.capturedView().count(u'\n'), u'\n');
    });
}

/// Applies `plainText` except inside string values, which may need characters such as Persian's joiners.
QString plainButForValues(const QString& text)
{
    static const QRegularExpression value(
        uR"("(?:[^"\\\r\n]++|\\.)*+(?:"[\s\p{Zs}\p{Cf}]*+:(*SKIP)(*FAIL)|"?))"_s);
    if (plainText(text) == text)
        return text;
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : value.globalMatch(text)) {
        result += plainText(text.sliced(copied, match.capturedStart() - copied));
        result += match.capturedView();
        copied = match.capturedEnd();
    }
    return result + plainText(text.sliced(copied));
}

QString asStrictJson(QString text)
{
    text =
        replaceOutsideStrings(text, uR"(//.*|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?|^ *+```.*|^\w+Config(?= \{))"_s);
    text = replaceOutsideStrings(text, uR"(,(?=\s*+[}\]]))"_s);
    return replaceOutsideStrings(text, uR"(-?\bInfinity\b|\bNaN\b)"_s, u"\"not finite\"");
}

} // namespace

Read<QJsonObject> readJsonObject(const QString& text, const QString& source)
{
    const QByteArray json = asStrictJson(plainButForValues(text)).toUtf8();
    if (json.trimmed().isEmpty())
        return refuse(source, cause::empty());

    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError) {
        // The offset is just past the character at fault.
        const auto line = static_cast<int>(json.left(std::max(0, error.offset - 1)).count('\n')) + 1;
        return refuse(source,
                      Tr::tr("line %1 is not valid JSON (%2).").arg(text::number(line), error.errorString()));
    }
    if (!document.isObject())
        return refuse(source, cause::notAnObject());
    return document.object();
}

Read<QJsonObject> readJsonFile(const QString& path, Bytes limit)
{
    const Read<QString> text = readTextFile(path, limit);
    return text ? readJsonObject(*text, sourceName(path)) : std::unexpected(text.error());
}

QJsonObject builtInCatalogue(const QString& name)
{
    QFile file(u":/catalogues/%1.json"_s.arg(name));
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The built-in catalogue %s is missing", qPrintable(name));
    return QJsonDocument::fromJson(file.readAll()).object();
}

QString jsonSpelling(const QJsonValue& value)
{
    return QString::fromUtf8(
        QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1));
}

} // namespace shardwise::io
