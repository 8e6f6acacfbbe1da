#include "io/homework/HomeworkPages.h"

#include "io/TextFile.h"
#include "io/homework/MarksReport.h"
#include "io/learn/ExerciseSheet.h"
#include "io/learn/HtmlPage.h"
#include "text/Tr.h"
#include "text/puzzle/CardText.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

constexpr auto feedbackTag = R"(<meta name="shardwise-feedback">)"_L1;

using TaskWriter = std::function<void(int index, const Task&, const text::Question&)>;

/// Writes a section for each task with its question. `writeRest` adds what follows the question.
void writeTasks(QXmlStreamWriter& html, const Assignment& assignment, const QString& student,
                const TaskWriter& writeRest)
{
    for (int index = 0; const Task& task : assignment.tasks) {
        const auto [question, node] = pose(assignment, task, student);
        const Element section(html, "section");
        Element(html, "h2").write(Tr::tr("Question %1 of %2").arg(index + 1).arg(assignment.tasks.size()));
        if (task.puzzle() != nullptr)
            Element(html, "p").write(task.title());
        if (!question.given.isEmpty())
            Element(html, "p").write(question.given);
        if (node)
            writeLinkMatrix(html, *node);
        if (task.puzzle() == nullptr)
            Element(html, "p", "id", u"prompt%1"_s.arg(index)).write(question.prompt);
        writeRest(index++, task, question);
    }
}

void writeGiven(QXmlStreamWriter& html, const Task& task, const text::Question& question,
                const GivenAnswer& given)
{
    if (task.puzzle() != nullptr && !given.isBlank())
        Element(html, "pre").write(given.text);
    else
        Element(html, "p", "class", u"given"_s)
            .write(Tr::tr("Your answer: %1").arg(shownAnswer(question, given)));
}

QList<std::pair<QString, QString>> factsOf(const HandIn& handIn)
{
    return {{Tr::tr("Name"), handIn.student},
            {Tr::tr("Handed in"), handIn.time.toUTC().toString(u"yyyy-MM-dd HH:mm 'UTC'")}};
}

void writeInput(QXmlStreamWriter& html, const QList<std::pair<QString, QString>>& attributes)
{
    html.writeEmptyElement(u"input"_s);
    for (const auto& [name, value] : attributes)
        html.writeAttribute(name, value);
}

void writeProgramField(QXmlStreamWriter& html, const Task& task)
{
    const PuzzleRules& rules = task.puzzle()->rules;
    const sim::StepSetup& setup = rules.setup;
    Element(html, "p").write(Tr::tr("It runs at DP %1, TP %2 and PP %3. Layers: %4. Micro-batches: %5.")
                                 .arg(setup.dp)
                                 .arg(setup.tp)
                                 .arg(setup.pp)
                                 .arg(setup.size.layers)
                                 .arg(setup.microBatches));
    Element(html, "p").write(Tr::tr("These are the cards that you may use:"));
    {
        const Element list(html, "ul");
        for (const sim::Card::Kind kind : rules.kinds)
            Element(html, "li").write(Tr::tr("%1: %2").arg(lineOf({kind}, setup), text::cardMeaning(kind)));
    }
    const Element label(html, "label");
    label.write(Tr::tr("Your program, with a card on each line"));
    const Element area(html, "textarea", "name", task.id);
    html.writeAttribute(u"rows"_s, u"12"_s);
    html.writeAttribute(u"maxlength"_s, QString::number(longestProgram));
    area.write(task.puzzle()->start + u'\n');
}

void writeField(QXmlStreamWriter& html, int index, const Task& task, const text::Question& question)
{
    const QString prompt = u"prompt%1"_s.arg(index);
    if (task.puzzle() != nullptr) {
        writeProgramField(html, task);
    } else if (question.options.isEmpty()) {
        const Element label(html, "label");
        label.write(question.unit.isEmpty() ? Tr::tr("Your answer")
                                            : Tr::tr("Your answer, in %1").arg(question.unit));
        writeInput(html, {{u"name"_s, task.id},
                          {u"maxlength"_s, QString::number(GivenAnswer::longestText)},
                          {u"aria-describedby"_s, prompt}});
    } else {
        const Element group(html, "fieldset", "aria-labelledby", prompt);
        for (int number = 1; const QString& option : question.options) {
            const Element label(html, "label");
            writeInput(
                html,
                {{u"type"_s, u"radio"_s}, {u"name"_s, task.id}, {u"value"_s, QString::number(number++)}});
            label.write(option);
        }
    }
}

} // namespace

QByteArray handInPage(const Assignment& assignment, const HandIn& handIn)
{
    const auto writeBody = [&](QXmlStreamWriter& html) {
        writeFacts(html, factsOf(handIn));
        writeTasks(html, assignment, handIn.student,
                   [&](int, const Task& task, const text::Question& question) {
                       writeGiven(html, task, question, handIn.answers.value(task.id));
                   });
    };
    return htmlPage(assignment.title, writeBody, handInElement(handIn));
}

QByteArray formPage(const Assignment& assignment, const QString& student)
{
    const auto writeBody = [&](QXmlStreamWriter& html) {
        writeFacts(html, {{Tr::tr("Name"), student}});
        if (!assignment.instructions.isEmpty())
            Element(html, "p").write(assignment.instructions);
        Element(html, "p").write(
            Tr::tr("The button at the end saves this page with your answers. Hand in that "
                   "file, or open it later to go on."));
        writeTasks(html, assignment, student, std::bind_front(writeField, std::ref(html)));
        const Element button(html, "button", "data-file", fileStem({assignment.title, student}) + u".html"_s);
        html.writeAttribute(u"data-locale"_s, QLocale().name());
        button.write(Tr::tr("Save the hand-in"));
    };
    return htmlPage(
        assignment.title, writeBody,
        handInElement({.assignment = assignment.id, .title = assignment.title, .student = student})
            + "\n<script type=\"module\">\n" + readFile(u":/catalogues/homework.js"_s, mebibyte).value()
            + "</script>");
}

QByteArray feedbackPage(const Assignment& teachersCopy, const StudentMarks& student)
{
    const auto writeBody = [&](QXmlStreamWriter& html) {
        writeFacts(html, factsOf(student.handIn) << std::pair(Tr::tr("Score"), scoreOf(student)));
        writeTasks(html, teachersCopy, student.handIn.student,
                   [&](int index, const Task& task, const text::Question& question) {
                       const GivenAnswer given = student.handIn.answers.value(task.id);
                       writeGiven(html, task, question, given);
                       for (const QString& words : feedbackOn(task, question, given, student.marks[index]))
                           Element(html, "p").write(words);
                       if (const QString comment = commentSentence(student.marks[index]); !comment.isEmpty())
                           Element(html, "p", "class", u"given"_s).write(comment);
                   });
    };
    return htmlPage(Tr::tr("Feedback on %1").arg(teachersCopy.title), writeBody, feedbackTag.data());
}

bool isFeedbackPage(const QString& page)
{
    return page.contains(feedbackTag);
}

} // namespace shardwise::io
