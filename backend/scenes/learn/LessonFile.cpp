#include "scenes/learn/LessonFile.h"

#include "io/Causes.h"
#include "io/TextFile.h"
#include "scenes/SceneJson.h"
#include "scenes/learn/LessonQuestion.h"
#include "text/InputError.h"
#include "text/Tr.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

constexpr auto builtInFolder = ":/catalogues/lessons"_L1;
constexpr int lessonVersion = 4;
constexpr int mostSteps = 60;
constexpr int longestTitle = 60;

/// The keys of the parts that a step can point at. A screen without parts cannot be in a lesson, so it is
/// reported as an error.
QStringList partsIn(const Scene& scene, const ScreenFormats& screens, io::JsonFields& fields)
{
    QStringList keys;
    QStringList withParts;
    for (const ScreenFormat& screen : screens) {
        const QList<ScreenPart> parts = screen.parts();
        if (!parts.isEmpty())
            withParts << screen.key;
        if (screen.key == scene.screen)
            std::ranges::transform(parts, std::back_inserter(keys), &ScreenPart::key);
    }
    if (keys.isEmpty())
        fields.report(io::cause::notOneOf(scene.screen, withParts));
    return keys;
}

LessonStep readStep(io::JsonFields& fields, const Scene& previous, const ScreenFormats& screens, bool builtIn,
                    FactFinder& finder)
{
    const auto changed = [&screens](io::JsonFields& owner, const QString& key, const Scene& base) {
        return owner.has(key) ? readScene(owner.object(key), base, screens, {}) : base;
    };
    io::JsonFields ask = fields.object(u"ask"_s);
    LessonStep step{.title = lessonWords(fields.text(u"title"_s, longestTitle), builtIn),
                    .scene = changed(fields, u"set"_s, previous)};
    step.answered = changed(ask, u"then"_s, step.scene);
    const QStringList parts = partsIn(step.scene, screens, fields);
    partsIn(step.answered, screens, fields);
    // An invalid scene must not reach the engine.
    if (fields.error())
        return step;

    Filler filler{
        .fields = fields, .builtIn = builtIn, .finder = finder, .before = step.scene, .after = step.answered};
    step.text = filler.fill(fields.text(u"text"_s, longestLessonText));
    if (fields.has(u"point"_s)) {
        step.point = parts[fields.choice(u"point"_s, parts)];
        const ScreenPart part = std::ranges::find(screens, step.scene.screen, &ScreenFormat::key)
                                    ->parts()
                                    .at(parts.indexOf(step.point));
        part.reveal(step.scene);
        part.reveal(step.answered);
    }
    step.closeUp = fields.flag(u"close_up"_s, false);
    if (fields.has(u"ask"_s))
        step.question = readQuestion(ask, filler);
    ask.rejectOthers();
    fields.rejectOthers();
    return step;
}

/// A step whose facts are still placeholders is deferred, without its text and question.
Read<LessonStep> readStepOrDefer(const io::JsonFields& source, const Scene& previous,
                                 const ScreenFormats& screens, bool builtIn, FactFinder& finder)
{
    io::JsonFields fields = source.apart();
    LessonStep step = readStep(fields, previous, screens, builtIn, finder);
    const bool deferred = finder.takeStoodIn();
    // A placeholder answer need not match any option, so that error is ignored for now.
    if (fields.error() && (!deferred || fields.error()->kind != InputError::Kind::NoSingleRightOption))
        return std::unexpected(*fields.error());
    if (deferred) {
        step.text = Tr::tr("This step's numbers come from a search, which is running.");
        step.question.reset();
        step.unsearched = {.fields = source.apart(), .previous = previous};
    }
    return step;
}

QString digestOf(const QJsonArray& values)
{
    constexpr int length = 8;
    return QString::fromLatin1(QCryptographicHash::hash(QJsonDocument(values).toJson(QJsonDocument::Compact),
                                                        QCryptographicHash::Sha1)
                                   .first(length)
                                   .toHex());
}

/// A question's key hashes what it asks and its scene, so its hint and working can be edited freely.
void addKeys(Lesson& lesson, QList<io::JsonFields> steps, bool builtIn)
{
    QString scenes;
    QStringList questions;
    QJsonArray titles;
    for (qsizetype index = 0; index < steps.size(); ++index) {
        const QJsonValue ask = steps[index].value(u"ask"_s);
        scenes = digestOf({scenes, steps[index].value(u"set"_s), ask[u"then"]});
        titles << steps[index].value(u"title"_s);
        if (ask.isUndefined())
            continue;
        // A teacher may write the question in the step's text, so that is hashed too.
        const QString question =
            digestOf({ask[u"prompt"], ask[u"options"], ask[u"answer"], ask[u"unit"],
                      builtIn ? QJsonValue() : QJsonArray{scenes, steps[index].value(u"text"_s)}});
        lesson.steps[index].questionKey = u"%1-%2"_s.arg(question).arg(questions.count(question));
        questions << question;
    }
    lesson.key = builtIn
                     ? lesson.id
                     : lesson.id + u'~'
                           + digestOf(questions.isEmpty() ? titles : QJsonArray::fromStringList(questions));
}

} // namespace

Read<LessonStep> searchedStep(const LessonStep& step, const ScreenFormats& screens, FactFinder& finder)
{
    Read<LessonStep> searched =
        readStepOrDefer(step.unsearched->fields, step.unsearched->previous, screens, false, finder);
    if (searched)
        searched->questionKey = step.questionKey;
    return searched;
}

Read<Lesson> readLesson(const QString& path, const ScreenFormats& screens)
{
    return parseLesson(io::readTextFile(path, largestLesson), path, screens);
}

Read<Lesson> parseLesson(const Read<QString>& text, const QString& path, const ScreenFormats& screens)
{
    Read<io::JsonFields> fields = io::JsonFields::open(text, path, u"shardwise-lesson"_s, lessonVersion);
    if (!fields)
        return std::unexpected(fields.error());

    const bool builtIn = path.startsWith(builtInFolder);
    Lesson lesson{.title = lessonWords(fields->text(u"title"_s, longestTitle), builtIn),
                  .summary = lessonWords(fields->text(u"summary"_s), builtIn)};
    // Progress is stored under the id, so strip invisible characters that would change it.
    lesson.namesId = fields->has(u"id"_s);
    lesson.id = io::plainText(lesson.namesId ? fields->text(u"id"_s, longestTitle) : lesson.title);
    const QList<io::JsonFields> steps = fields->objects(u"steps"_s, mostSteps, Tr::tr("step %1"));
    if (fields->error())
        return std::unexpected(*fields->error());

    // The searches of built-in lessons are known to be short, so they run at once.
    FactFinder finder(builtIn ? Watcher([](double) { return true; }) : Watcher());
    for (const io::JsonFields& source : steps) {
        const Read<LessonStep> step =
            readStepOrDefer(source, lesson.steps.isEmpty() ? sceneBeforeFile() : lesson.steps.last().answered,
                            screens, builtIn, finder);
        if (!step)
            return std::unexpected(step.error());
        lesson.steps << *step;
    }
    addKeys(lesson, steps, builtIn);
    fields->rejectOthers();
    if (lesson.steps.isEmpty())
        fields->report(io::cause::missing(u"steps"_s));
    if (fields->error())
        return std::unexpected(*fields->error());
    return lesson;
}

QList<Lesson> builtInLessons(const ScreenFormats& screens)
{
    QList<Lesson> lessons;
    for (const QFileInfo& file : QDir(builtInFolder).entryInfoList(QDir::Files, QDir::Name)) {
        const Read<Lesson> lesson = readLesson(file.filePath(), screens);
        if (!lesson)
            qFatal("%s", qPrintable(text::describe(lesson.error())));
        lessons << *lesson;
    }
    return lessons;
}

} // namespace shardwise
