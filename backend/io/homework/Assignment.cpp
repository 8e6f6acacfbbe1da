#include "io/homework/Assignment.h"

#include "io/Causes.h"
#include "io/JsonText.h"
#include "io/TextFile.h"
#include "io/TypedText.h"
#include "text/Tr.h"
#include "text/learn/ExerciseText.h"
#include "text/learn/HomeworkText.h"
#include "text/puzzle/AttemptText.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

constexpr auto assignmentFormat = "shardwise-assignment"_L1;
constexpr int longestId = 60;

QString marginSentence(double percent)
{
    return Tr::tr("An answer within %1% counts.").arg(text::number(percent));
}

void readKey(JsonFields& fields, text::Question& question, double percent)
{
    if (fields.has(u"working"_s))
        question.working = fields.name(u"working"_s, OwnQuestion::longestText);
    if (!question.options.isEmpty()) {
        question.answer = fields.count(u"answer"_s, {1, static_cast<double>(question.options.size())}) - 1;
        return;
    }
    question.answer = fields.number(u"answer"_s, OwnQuestion::allowedAnswer);
    question.tolerance = std::abs(question.answer) * percent / 100;
    question.answerText = u"%1 %2"_s.arg(text::number(question.answer), question.unit).trimmed();
}

OwnQuestion readOwnQuestion(JsonFields& fields, bool hasKey)
{
    text::Question question{.prompt = fields.text(u"ask"_s, OwnQuestion::longestText),
                            .options = fields.texts(u"options"_s, OwnQuestion::mostOptions)};
    if (question.options.size() == 1)
        fields.report(Tr::tr("a choice needs at least two options."));
    if (std::ranges::any_of(question.options,
                            [](const QString& option) { return option.size() > OwnQuestion::longestOption; }))
        fields.report(cause::tooLong(u"options"_s, OwnQuestion::longestOption));
    if (question.options.isEmpty() && fields.has(u"unit"_s))
        question.unit = fields.name(u"unit"_s, OwnQuestion::longestUnit).trimmed();
    const double percent =
        question.options.isEmpty() ? fields.number(u"within_percent"_s, OwnQuestion::allowedPercent, 0) : 0;
    if (percent > 0)
        question.given = marginSentence(percent);
    if (hasKey)
        readKey(fields, question, percent);
    return {question};
}

text::Question questionOf(const Puzzle& puzzle)
{
    return {.prompt = puzzle.title,
            .given = text::paragraph({puzzle.brief, text::goalSentence(puzzle.goals)})};
}

} // namespace

QString Task::title() const
{
    if (const auto* kind = std::get_if<ExerciseKind>(&content))
        return text::kindTitle(*kind);
    return puzzle() != nullptr ? Tr::tr("Puzzle: %1").arg(puzzle()->title)
                               : text::excerpt(std::get<OwnQuestion>(content).question.prompt, 100);
}

QString Assignment::key() const
{
    return keyOf({id, title});
}

Words<ExerciseKind> exerciseWords()
{
    using enum exercise::Formula;
    return {{TrainingState, u"training-state"_s},
            {LargestModel, u"largest-model"_s},
            {Activations, u"activations"_s},
            {LayerInputs, u"recompute"_s},
            {AllReduceTime, u"all-reduce-time"_s},
            {AllGatherBytes, u"all-gather-traffic"_s},
            {TokensToHide, u"tokens-to-hide"_s},
            {ExposedTime, u"exposed-time"_s},
            {ZeroMemory, u"zero-memory"_s},
            {ZeroTraffic, u"zero-traffic"_s},
            {TpTraffic, u"tp-traffic"_s},
            {SequenceParallel, u"sequence-parallel"_s},
            {Bubble, u"bubble"_s},
            {MicroBatchesNeeded, u"micro-batches"_s},
            {KeysPerRound, u"ring-traffic"_s},
            {BusiestScores, u"ring-scores"_s},
            {ExpertTraffic, u"expert-traffic"_s},
            {ExpertIdle, u"expert-idle"_s},
            {AdapterWeights, u"adapter-weights"_s},
            {QuantisedState, u"qlora-memory"_s},
            {Skill::FindGroups, u"nvlink-groups"_s},
            {Skill::LargestTp, u"largest-tp"_s},
            {Skill::MemoryPerGpu, u"memory-per-gpu"_s},
            {Skill::CrossSocket, u"cross-socket"_s},
            {Skill::SizeJob, u"sizing"_s},
            {CacheSize, u"kv-cache"_s},
            {DecodingSpeed, u"decoding-speed"_s}};
}

QString freshId()
{
    return QString::number(QRandomGenerator::system()->generate64(), 36);
}

QJsonObject blankAssignment()
{
    return {{u"format"_s, assignmentFormat},
            {u"version"_s, Assignment::version},
            {u"id"_s, freshId()},
            {u"copy"_s, u"teacher"_s}};
}

Task readTask(JsonFields& fields, bool hasKey)
{
    Task task{.id = fields.text(u"id"_s, longestId)};
    if (fields.has(u"exercise"_s))
        task.content = exerciseWords().at(fields.choice(u"exercise"_s, exerciseWords().keys()));
    else if (fields.has(u"puzzle"_s))
        task.content = fields.take(readPuzzle(fields.value(u"puzzle"_s), u"\"puzzle\""_s));
    else
        task.content = readOwnQuestion(fields, hasKey);
    fields.rejectOthers();
    return task;
}

Read<Assignment> readAssignment(const QJsonObject& object, const QString& source)
{
    if (plainText(object[u"format"].toString()) != assignmentFormat)
        return refuse(source, Tr::tr("this is not an assignment."), InputError::Kind::OtherFormat);
    Read<JsonFields> fields = JsonFields::open(object, source, Assignment::version);
    if (!fields)
        return std::unexpected(fields.error());
    Assignment assignment{.stored = object,
                          .id = fields->text(u"id"_s, longestId),
                          .title = fields->text(u"title"_s, Assignment::longestTitle),
                          .hasKey = fields->choice(u"copy"_s, {u"teacher"_s, u"student"_s}) == 0};
    if (fields->has(u"instructions"_s))
        assignment.instructions = fields->name(u"instructions"_s, OwnQuestion::longestText).trimmed();
    QSet<QString> ids;
    for (JsonFields& each : fields->objects(u"questions"_s, Assignment::mostTasks, Tr::tr("question %1"))) {
        assignment.tasks << readTask(each, assignment.hasKey);
        if (ids.insert(keyOf({assignment.tasks.last().id})); ids.size() < assignment.tasks.size())
            each.report(Tr::tr("an earlier question has the same \"id\"."));
    }
    if (assignment.tasks.isEmpty())
        fields->report(cause::missing(u"questions"_s));
    fields->rejectOthers();
    if (fields->error())
        return std::unexpected(*fields->error());
    return assignment;
}

Read<Assignment> readAssignmentFile(const QString& path)
{
    const Read<QJsonObject> object = readJsonFile(path, Assignment::largestFile);
    return object ? readAssignment(*object, sourceName(path)) : std::unexpected(object.error());
}

bool isAssignmentFile(const QString& path)
{
    return readTextFile(path, Assignment::largestFile)
        .value_or(QString())
        .contains(u'"' + assignmentFormat + u'"');
}

QJsonObject studentsCopy(const Assignment& assignment)
{
    QJsonArray questions;
    for (int index = 0; const Task& task : assignment.tasks) {
        QJsonObject question = assignment.stored[u"questions"][index++].toObject();
        for (const QString& secret : {u"answer"_s, u"working"_s})
            question.remove(secret);
        if (task.puzzle() != nullptr && !task.puzzle()->isBuiltIn())
            question[u"puzzle"] = withoutHelp(*task.puzzle());
        questions << question;
    }
    QJsonObject copy = assignment.stored;
    copy[u"copy"] = u"student"_s;
    copy[u"questions"] = questions;
    return copy;
}

QString keyOf(const QStringList& names)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const QString& name : names)
        hash.addData((tidied(name).simplified().toCaseFolded() + u'\n').toUtf8());
    return QString::fromLatin1(hash.result().first(sizeof(quint64)).toHex());
}

PosedTask pose(const Assignment& assignment, const Task& task, const QString& student)
{
    if (const auto* own = std::get_if<OwnQuestion>(&task.content))
        return {own->question};
    if (task.puzzle() != nullptr)
        return {questionOf(*task.puzzle())};
    const Exercise exercise =
        drawExercise(std::get<ExerciseKind>(task.content),
                     keyOf({assignment.id, assignment.title, task.id, student}).toULongLong(nullptr, 16));
    PosedTask posed{text::wordExercise(exercise)};
    posed.question.slips = text::wordSlips(exercise, posed.question);
    if (posed.question.tolerance > 0)
        posed.question.given = text::paragraph({posed.question.given, marginSentence(3)});
    if (const NodeTopology* node = nodeOf(exercise))
        posed.node = *node;
    return posed;
}

} // namespace shardwise::io
