#include "io/learn/ExerciseSheet.h"

#include "text/Tr.h"
#include "text/cluster/ClusterText.h"
#include "text/cluster/PathText.h"
#include "text/learn/ExerciseText.h"

#include <QXmlStreamWriter>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

constexpr auto style =
    "body { font-family: sans-serif; line-height: 1.5; max-width: 42em; margin: 2em auto; padding: 0 1em }"
    " section { break-inside: avoid } h2 { font-size: 1.15em; margin-top: 2em }"
    " table { border-collapse: collapse } caption { text-align: start }"
    " th, td { border: 1px solid #555; padding: 0.2em 0.6em; text-align: center }"_L1;

/// An element that is open for as long as this lives.
class Element {
public:
    Element(QXmlStreamWriter& html, const char* name, const char* attribute = nullptr,
            const QString& value = {})
        : m_html(html)
    {
        html.writeStartElement(QString::fromLatin1(name));
        if (attribute != nullptr)
            html.writeAttribute(QString::fromLatin1(attribute), value);
    }
    ~Element() { m_html.writeEndElement(); }
    Q_DISABLE_COPY_MOVE(Element)

    void write(const QString& words) const { m_html.writeCharacters(words); }

private:
    QXmlStreamWriter& m_html;
};

void writeMatrix(QXmlStreamWriter& html, const NodeTopology& node)
{
    const Element table(html, "table");
    Element(html, "caption").write(Tr::tr("Link matrix"));
    {
        const Element header(html, "tr");
        Element(html, "th", "scope", u"col"_s).write(Tr::tr("From"));
        for (int to = 0; to < node.gpuCount(); ++to)
            Element(html, "th", "scope", u"col"_s).write(text::deviceName(node, to));
    }
    for (int from = 0; from < node.gpuCount(); ++from) {
        const Element row(html, "tr");
        Element(html, "th", "scope", u"row"_s).write(text::deviceName(node, from));
        for (int to = 0; to < node.gpuCount(); ++to)
            Element(html, "td").write(text::pathName(node.path(from, to)));
    }
}

void writeExercise(QXmlStreamWriter& html, const Exercise& exercise, const text::Question& question)
{
    Element(html, "p").write(question.given);
    if (const NodeTopology* node = nodeOf(exercise))
        writeMatrix(html, *node);
    Element(html, "p").write(question.prompt);
    if (question.options.isEmpty()) {
        Element(html, "p").write(Tr::tr("Your answer:"));
        return;
    }
    const Element list(html, "ol", "type", u"A"_s);
    for (const QString& option : question.options)
        Element(html, "li").write(option);
}

void writeAnswer(QXmlStreamWriter& html, const text::Question& question)
{
    const QChar letter(u'A' + static_cast<int>(question.options.isEmpty() ? 0 : question.answer));
    Element(html, "p").write(question.prompt);
    Element(html, "p").write(question.options.isEmpty()
                                 ? Tr::tr("Answer: %1.").arg(text::rightAnswer(question))
                                 : Tr::tr("Answer %1: %2.").arg(letter, text::rightAnswer(question)));
    Element(html, "p").write(question.working);
}

} // namespace

QByteArray exerciseSheet(int seed, bool answers)
{
    const QString title =
        (answers ? Tr::tr("Answer key to self-check %1") : Tr::tr("Self-check %1")).arg(seed);
    QByteArray page;
    QXmlStreamWriter html(&page);
    html.setAutoFormatting(true);
    html.writeDTD(u"<!DOCTYPE html>"_s);
    {
        const Element root(html, "html", "lang", Tr::tr("en", "the code of this translation's language"));
        {
            const Element head(html, "head");
            html.writeEmptyElement(u"meta"_s);
            html.writeAttribute(u"charset"_s, u"utf-8"_s);
            Element(html, "title").write(title);
            Element(html, "style").write(style);
        }
        const Element body(html, "body");
        const Element main(html, "main");
        Element(html, "h1").write(title);
        for (int number = 1; const Exercise& exercise : exercisesOf(seed)) {
            const Element section(html, "section");
            Element(html, "h2")
                .write(Tr::tr("%1. %2").arg(number++).arg(
                    text::skillName(static_cast<Skill>(exercise.index()))));
            if (answers)
                writeAnswer(html, text::wordExercise(exercise));
            else
                writeExercise(html, exercise, text::wordExercise(exercise));
        }
    }
    return page.trimmed() + '\n';
}

} // namespace shardwise::io
