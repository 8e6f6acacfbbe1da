#include "scenes/learn/LessonText.h"

#include "io/TextFile.h"
#include "text/Language.h"
#include "text/Tr.h"

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

QString withoutThen(const QString& name)
{
    return name.startsWith(u"then.") ? name.section(u'.', 1) : name;
}

} // namespace

QString lessonWords(const QString& source, bool builtIn)
{
    return builtIn ? text::translated("Lessons", source) : source;
}

bool Filler::knows(const QString& name) const
{
    const QString bare = withoutThen(name);
    return finder.factsWith(bare, bare == name ? before : after).contains(bare);
}

Fact Filler::find(const QString& name)
{
    const QString bare = withoutThen(name);
    const Facts facts = finder.factsWith(bare, bare == name ? before : after);
    if (!facts.contains(bare))
        fields.report(
            Tr::tr("there is no fact called \"%1\". The manual's page on writing lessons lists them.")
                .arg(text::excerpt(name)));
    else if (!facts[bare])
        fields.report(Tr::tr("the fact \"%1\" has no value here. Check that the model fits, and that a "
                             "cluster is set if it is about one.")
                          .arg(text::excerpt(name)));
    return facts.value(bare).value_or(Fact());
}

QString Filler::fill(const QString& source)
{
    const QString pattern = lessonWords(source, builtIn);
    // A teacher may write W_{in} or \frac{a}{b}. There, only a fact's name is replaced.
    static const QRegularExpression placeholder(
        uR"((?<formula>[_^]|(?<=\})|\\[a-z]+)?\{[\p{Zs}\p{Cf}]*(?<name>[\w.]+)[\p{Zs}\p{Cf}]*\})"_s);
    return io::replaceEach(pattern, placeholder, [this](const QRegularExpressionMatch& match) {
        const QString name = match.captured(u"name");
        return match.hasCaptured(u"formula") && !knows(name) ? match.captured()
                                                             : match.captured(u"formula") + find(name).text;
    });
}

} // namespace shardwise
