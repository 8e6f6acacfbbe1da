#include "scenes/learn/LessonFile.h"

#include "io/TextFile.h"
#include "scenes/SceneJson.h"
#include "scenes/learn/Facts.h"
#include "text/ErrorText.h"
#include "text/Language.h"
#include "text/Tr.h"

#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

constexpr auto builtInFolder = ":/catalogues/lessons"_L1;
constexpr int lessonVersion = 3;
constexpr int mostSteps = 60;
constexpr int mostOptions = 6;
constexpr int longestTitle = 60;
constexpr int longestText = 600;
constexpr int longestPrompt = 200;
constexpr int longestOption = 60;
constexpr double closeEnough = 0.03;

/// Only the lessons that ship are in the catalogues.
QString worded(const QString& source, bool builtIn)
{
    return builtIn ? text::translated("Lessons", source) : source;
}

/// Fills the facts of a step into its texts.
struct Filler {
    io::JsonFields& fields;
    bool builtIn = false;
    FactFinder& finder;
    const Scene& before;
    const Scene& after; ///< Its facts are named with "then.".

    Fact find(const QString& name)
    {
        const QString bare = name.startsWith(u"then.") ? name.section(u'.', 1) : name;
        const Facts facts = finder.factsWith(bare, bare == name ? before : after);
        if (!facts.contains(bare))
            fields.report(fault::UnknownFact{name.toStdString()});
        else if (!facts[bare])
            fields.report(fault::FactUnavailable{name.toStdString()});
        return facts.value(bare).value_or(Fact());
    }

    QString fill(const QString& source)
    {
        const QString pattern = worded(source, builtIn);
        static const QRegularExpression placeholder(uR"(\{[\p{Zs}\p{Cf}]*([\w.]+)[\p{Zs}\p{Cf}]*\})"_s);
        QString filled;
        qsizetype copied = 0;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(pattern)) {
            filled += pattern.sliced(copied, match.capturedStart() - copied) + find(match.captured(1)).text;
            copied = match.capturedEnd();
        }
        return filled + pattern.sliced(copied);
    }
};

text::Question readQuestion(io::JsonFields& ask, Filler& filler)
{
    text::Question question{.prompt = filler.fill(ask.text(u"prompt"_s, longestPrompt)),
                            .working = filler.fill(ask.text(u"working"_s, longestText))};
    const QString name = io::plainText(ask.text(u"answer"_s));
    const Fact answer = filler.find(name);
    for (const QString& option : ask.texts(u"options"_s, mostOptions)) {
        if (io::plainText(option).size() > longestOption)
            ask.report(fault::TooLong{.key = "options", .most = longestOption});
        question.options << filler.fill(option);
    }
    if (question.options.isEmpty())
        question.options = answer.choices;

    if (!question.options.isEmpty()) {
        question.answer = static_cast<double>(question.options.indexOf(answer.text));
        if (const auto matches = static_cast<int>(question.options.count(answer.text)); matches != 1)
            ask.report(fault::NoSingleRightOption{.answer = answer.text.toStdString(), .matches = matches});
    } else if (answer.number) {
        question.answer = *answer.number;
        question.unit = answer.unit;
        question.answerText = answer.text;
        // A share may be given to the nearest whole percent.
        question.tolerance =
            answer.unit.isEmpty() ? 0 : std::max(closeEnough * *answer.number, answer.unit == u"%" ? 0.5 : 0);
    } else {
        ask.report(fault::FactNeedsOptions{name.toStdString()});
    }
    return question;
}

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
    LessonStep step{.title = worded(fields.text(u"title"_s, longestTitle), builtIn),
                    .scene = changed(fields, u"set"_s, previous)};
    step.answered = changed(ask, u"then"_s, step.scene);
    const QStringList parts = partsIn(step.scene, screens, fields);
    partsIn(step.answered, screens, fields);
    // The engine must not see a scene that was refused.
    if (fields.error())
        return step;

    Filler filler{
        .fields = fields, .builtIn = builtIn, .finder = finder, .before = step.scene, .after = step.answered};
    step.text = filler.fill(fields.text(u"text"_s, longestText));
    if (fields.has(u"point"_s))
        step.point = parts[fields.choice(u"point"_s, parts)];
    if (fields.has(u"ask"_s))
        step.question = readQuestion(ask, filler);
    ask.rejectOthers();
    fields.rejectOthers();
    return step;
}

} // namespace

Read<Lesson> readLesson(const QString& path, const ScreenFormats& screens)
{
    return parseLesson(io::readTextFile(path, mebibyte), path, screens);
}

Read<Lesson> parseLesson(const Read<QString>& text, const QString& path, const ScreenFormats& screens)
{
    Read<io::JsonFields> fields = io::JsonFields::open(text, path, u"shardwise-lesson"_s, lessonVersion);
    if (!fields)
        return std::unexpected(fields.error());

    const bool builtIn = path.startsWith(builtInFolder);
    Lesson lesson{.title = worded(fields->text(u"title"_s, longestTitle), builtIn),
                  .summary = worded(fields->text(u"summary"_s), builtIn)};
    // Progress is stored under it, so an invisible letter must not make it another.
    lesson.id = io::plainText(fields->has(u"id"_s) ? fields->text(u"id"_s, longestTitle) : lesson.title);
    FactFinder finder;
    for (io::JsonFields& step : fields->objects(u"steps"_s, mostSteps, Tr::tr("step %1")))
        lesson.steps << readStep(step, lesson.steps.isEmpty() ? usualScene() : lesson.steps.last().answered,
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
