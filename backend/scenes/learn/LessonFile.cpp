#include "scenes/learn/LessonFile.h"

#include "io/TextFile.h"
#include "scenes/SceneJson.h"
#include "scenes/learn/LessonQuestion.h"
#include "text/ErrorText.h"
#include "text/Tr.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

constexpr auto builtInFolder = ":/catalogues/lessons"_L1;
constexpr int lessonVersion = 4;
constexpr int mostSteps = 60;
constexpr int longestTitle = 60;

/// The keys of the parts that can be pointed at. A screen without any is reported, since no lesson can show
/// it.
QStringList partsIn(const Scene& scene, const ScreenFormats& screens, io::JsonFields& fields)
{
    QStringList keys;
    fault::NotOneOf fault{.found = scene.screen.toStdString()};
    for (const ScreenFormat& screen : screens) {
        const QList<ScreenPart> parts = screen.parts();
        if (!parts.isEmpty())
            fault.choices.push_back(screen.key.toStdString());
        if (screen.key == scene.screen)
            std::ranges::transform(parts, std::back_inserter(keys), &ScreenPart::key);
    }
    if (keys.isEmpty())
        fields.report(fault);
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
    // The engine must not see a scene that was refused.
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

} // namespace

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
    // Progress is stored under it, so an invisible letter must not make it another.
    lesson.id = io::plainText(fields->has(u"id"_s) ? fields->text(u"id"_s, longestTitle) : lesson.title);
    FactFinder finder;
    for (io::JsonFields& step : fields->objects(u"steps"_s, mostSteps, Tr::tr("step %1")))
        lesson.steps << readStep(step,
                                 lesson.steps.isEmpty() ? sceneBeforeFile() : lesson.steps.last().answered,
                                 screens, builtIn, finder);
    fields->rejectOthers();
    if (lesson.steps.isEmpty())
        fields->report(fault::BadEntry{"steps"});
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
