#include "io/puzzle/Puzzle.h"

#include "core/simulate/TextbookProgram.h"
#include "io/Causes.h"
#include "io/JsonText.h"
#include "io/TextFile.h"
#include "io/TypedText.h"
#include "io/topics/Topics.h"
#include "io/topics/ToySettings.h"
#include "text/Tr.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

constexpr int puzzleVersion = 1;
constexpr int longestBrief = 600;

SettingTable runSettings(sim::StepSetup& setup)
{
    return {toy::count(u"dp"_s, setup.dp, sim::allowedDegree, {}),
            toy::count(u"tp"_s, setup.tp, sim::allowedDegree, {}),
            toy::count(u"pp"_s, setup.pp, sim::allowedDegree, {}),
            toy::zero(setup.zero),
            toy::count(u"virtual_stages"_s, setup.virtualStages, sim::allowedLayers, {}),
            toy::microBatches(setup.microBatches, {1, 16}),
            toy::count(u"layers"_s, setup.size.layers, sim::allowedLayers, {}),
            toy::width(setup.size.width),
            toy::overlap(setup.links.overlap),
            toy::linkSpeed(setup.links.speed),
            seedSetting(setup.seed)};
}

QString problemOf(const sim::StepSetup& setup)
{
    return setup.size.batch > sim::mostMicroBatches
               ? Tr::tr("DP times the micro-batches can be at most %1.").arg(sim::mostMicroBatches)
               : toy::problemOf(faultOf(setup));
}

sim::StepSetup readRun(JsonFields fields)
{
    sim::StepSetup setup;
    readJson(runSettings(setup), fields);
    if (const int slow = fields.count(u"slow_stage"_s, {0, sim::mostToyGpus}, 0); slow > 0 && !fields.error())
        setup.slowStage = slow - 1;
    fields.rejectOthers();
    if (setup.virtualStages > 1)
        setup.schedule = Schedule::Kind::Interleaved;
    setup.size.batch = setup.dp * setup.microBatches;
    if (const QString problem = fields.error() ? QString() : problemOf(setup); !problem.isEmpty())
        fields.report(problem);
    return setup;
}

std::vector<sim::Card::Kind> readKinds(JsonFields& fields, const PuzzleRules& rules)
{
    QStringList words;
    for (int kind = 0; kind < sim::cardKinds; ++kind)
        words << wordsOf(static_cast<sim::Card::Kind>(kind));
    const QStringList named = fields.texts(u"cards"_s, sim::cardKinds);
    std::vector<sim::Card::Kind> kinds;
    for (const QString& name : named.isEmpty() ? words : named) {
        const auto kind = static_cast<sim::Card::Kind>(fields.take(readChoice(name, words, u"\"cards\""_s)));
        const sim::Card card{kind};
        const bool implied =
            rules.passesOnly && (card.axis() == sim::Axis::Pipeline || kind == sim::Card::Kind::Compare);
        bool useful = false;
        for (int stage = 0; !fields.error() && stage < rules.setup.pp; ++stage)
            useful = useful || !layersFor(kind, rules.setup, stage).empty();
        if (useful && !implied)
            kinds.push_back(kind);
    }
    return kinds;
}

QString readProgram(JsonFields& fields, const QString& key, const PuzzleRules& rules)
{
    const QString text = fields.texts(key, mostProgramCards + (2 * sim::mostToyGpus)).join(u'\n');
    if (const auto error =
            fields.error() ? std::nullopt : parseProgram(text, rules, u"\"%1\""_s.arg(key)).error)
        fields.report(text::describe(*error));
    return text;
}

Read<Puzzle> puzzleOf(const QJsonObject& object, const QString& source)
{
    if (object[u"format"] != u"shardwise-puzzle"_s)
        return refuse(source, Tr::tr("this is not a puzzle, which has \"format\": \"shardwise-puzzle\"."),
                      InputError::Kind::OtherFormat);
    Read<JsonFields> opened = JsonFields::open(object, source, puzzleVersion);
    if (!opened)
        return std::unexpected(opened.error());
    JsonFields& fields = *opened;
    const auto optional = [&](const QString& key, int longest) {
        return fields.has(key) ? fields.text(key, longest) : QString();
    };
    Puzzle puzzle{.stored = object,
                  .definition = object,
                  .id = optional(u"id"_s, 60),
                  .title = fields.text(u"title"_s, 100),
                  .brief = optional(u"brief"_s, longestBrief),
                  .topic = fields.has(u"topic"_s) ? topicKeys().value(fields.choice(u"topic"_s, topicKeys()))
                                                  : QString(),
                  .lesson = optional(u"lesson"_s, 200),
                  .homework = optional(u"homework"_s, 60),
                  .rules = {.setup = readRun(fields.object(u"run"_s)),
                            .passesOnly = fields.flag(u"passes_only"_s, false)},
                  .hints = fields.texts(u"hints"_s, 10)};
    if (std::ranges::any_of(puzzle.hints, [](const QString& hint) { return hint.size() > longestBrief; }))
        fields.report(cause::tooLong(u"hints"_s, longestBrief));
    puzzle.rules.kinds = readKinds(fields, puzzle.rules);
    JsonFields goals = fields.object(u"goals"_s);
    const QStringList measures = measureWords().keys();
    for (int index = 0; index < measures.size(); ++index) {
        if (goals.has(measures[index]))
            puzzle.goals.push_back({measureWords().at(index), goals.number(measures[index], {0, 1e6})});
    }
    goals.rejectOthers();
    puzzle.start = readProgram(fields, u"start"_s, puzzle.rules);
    puzzle.solution = readProgram(fields, u"solution"_s, puzzle.rules);
    fields.rejectOthers();
    if (fields.error())
        return std::unexpected(*fields.error());
    return puzzle;
}

} // namespace

Words<sim::Measure> measureWords()
{
    using enum sim::Measure;
    return {
        {Time, u"time"_s}, {Memory, u"memory"_s}, {Activations, u"activations"_s}, {Traffic, u"traffic"_s}};
}

QList<Puzzle> builtInPuzzles()
{
    static const QList<Puzzle> english = [] {
        QList<Puzzle> all;
        for (const QString& name : QDir(u":/catalogues/puzzles"_s).entryList(QDir::Files, QDir::Name)) {
            all << readPuzzleFile(u":/catalogues/puzzles/"_s + name).value();
            all.last().stored = all.last().id;
        }
        return all;
    }();
    const auto translate = [](QString& words) {
        words = QCoreApplication::translate("Puzzles", words.toUtf8().constData());
    };
    QList<Puzzle> all = english;
    for (Puzzle& puzzle : all) {
        translate(puzzle.title);
        translate(puzzle.brief);
        std::ranges::for_each(puzzle.hints, translate);
    }
    return all;
}

Read<Puzzle> readPuzzleFile(const QString& path)
{
    const Read<QJsonObject> object = readJsonFile(path, mebibyte);
    return object ? puzzleOf(*object, sourceName(path)) : std::unexpected(object.error());
}

Read<Puzzle> readPuzzle(const QJsonValue& stored, const QString& source)
{
    if (stored.isObject())
        return puzzleOf(stored.toObject(), source);
    const QList<Puzzle> all = builtInPuzzles();
    QStringList ids;
    std::ranges::transform(all, std::back_inserter(ids), &Puzzle::id);
    const Read<int> index = readChoice(stored.toString(), ids, source);
    if (!index)
        return std::unexpected(index.error());
    return all[*index];
}

QJsonObject withoutHelp(const Puzzle& puzzle)
{
    QJsonObject object = puzzle.definition;
    object.remove(u"hints");
    object.remove(u"solution");
    return object;
}

Puzzle asHomework(const Puzzle& puzzle, const QString& slot)
{
    QJsonObject object = withoutHelp(puzzle);
    object.insert(u"homework", slot);
    // A built-in puzzle has these in the installed language.
    object.insert(u"title", puzzle.title);
    if (!puzzle.brief.isEmpty())
        object.insert(u"brief", puzzle.brief);
    return puzzleOf(object, {}).value();
}

Puzzle freePuzzle(const sim::StepSetup& setup, const QString& title, const QString& topic)
{
    sim::StepSetup bound = setup;
    QJsonObject run = toJson(runSettings(bound));
    run.insert(u"slow_stage", setup.slowStage.value_or(-1) + 1);
    const QJsonArray lines = QJsonArray::fromStringList(textOf(textbookProgram(setup), setup).split(u'\n'));
    return puzzleOf({{u"format"_s, u"shardwise-puzzle"_s},
                     {u"version"_s, puzzleVersion},
                     {u"title"_s, title},
                     {u"topic"_s, topic},
                     {u"run"_s, run},
                     {u"start"_s, lines}},
                    title)
        .value();
}

} // namespace shardwise::io
