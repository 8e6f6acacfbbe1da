#include "text/InputError.h"

#include "text/Format.h"
#include "text/Tr.h"

namespace shardwise::text {

QString describe(const InputError& error)
{
    constexpr int longestSource = 300;
    const QString source = excerpt(error.source, longestSource);
    return Tr::tr("%1: %2").arg(
        error.line > 0 ? Tr::tr("%1, line %2").arg(source, number(error.line)) : source, error.cause);
}

QString excerpt(QStringView usersText, int longest)
{
    QString line = usersText.toString();
    for (QChar& character : line) {
        // Keep ZWNJ and ZWJ, which Persian and emoji need.
        const bool joiner = character == u'\u200C' || character == u'\u200D';
        if (character.category() == QChar::Other_Control
            || (character.category() == QChar::Other_Format && !joiner))
            character = u' ';
    }
    line = line.simplified();
    // Elide the middle, since the end of a path or a key matters as much as its start.
    return line.size() <= longest ? line : line.left(longest / 2) + u'…' + line.right(longest / 2);
}

QString excerpt(const std::string& usersText, int longest)
{
    return excerpt(QString::fromStdString(usersText), longest);
}

} // namespace shardwise::text
