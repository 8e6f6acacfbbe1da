#include "io/puzzle/Puzzle.h"

#include "core/SeededRandom.h"
#include "core/simulate/Arithmetic.h"
#include "core/simulate/TextbookProgram.h"
#include "io/code/StepCode.h"
#include "support/Samples.h"
#include "support/Suite.h"
#include "text/Language.h"
#include "text/puzzle/AttemptText.h"
#include "text/puzzle/CardText.h"

#include <QJsonDocument>
#include <QTest>

using namespace shardwise;
using Kind = sim::Failure::Kind;

namespace {

io::Puzzle puzzleNamed(const QString& id)
{
    return io::readPuzzle(id, {}).value();
}

sim::Attempt tried(const io::Puzzle& puzzle, const QString& program)
{
    return judge(io::parseProgram(program, puzzle.rules).program, puzzle.rules.setup, puzzle.goals);
}

sim::StepSetup randomSetup(SeededRandom& random)
{
    for (;;) {
        sim::StepSetup setup{.dp = random.between(1, 4),
                             .tp = random.between(1, 3),
                             .pp = random.between(1, 3),
                             .zero = static_cast<ZeroStage>(random.below(4)),
                             .schedule = static_cast<Schedule::Kind>(random.below(4)),
                             .microBatches = random.between(1, 3),
                             .recompute = random.below(3) == 0,
                             .links = {.speed = 8 * random.below(3), .overlap = random.below(2) == 0},
                             .seed = random.below(1000)};
        setup.virtualStages = setup.schedule == Schedule::Kind::Interleaved ? 2 : 1;
        setup.size = {setup.chunks() * random.between(1, 2), random.between(2, 6),
                      setup.dp * setup.microBatches};
        if (!faultOf(setup))
            return setup;
    }
}

/// Drops, repeats, moves and adds a few cards.
sim::Program mutated(sim::Program program, const io::PuzzleRules& rules, SeededRandom& random)
{
    for (int edits = random.between(1, random.below(4) == 0 ? 30 : 2); edits > 0; --edits) {
        const int stage = random.below(rules.setup.pp);
        sim::Cards& cards = program.stages[stage];
        sim::Cards choices = rules.variantsOf(random.pick(rules.kinds), stage);
        if (const int how = random.below(4); how > 0 && !cards.empty()) {
            const auto chosen = cards.begin() + random.below(static_cast<int>(cards.size()));
            choices = how == 1 ? sim::Cards() : sim::Cards{*chosen};
            if (how < 3)
                cards.erase(chosen);
        }
        if (!choices.empty())
            cards.insert(cards.begin() + random.below(static_cast<int>(cards.size()) + 1),
                         random.pick(choices));
    }
    return program;
}

/// Checks the result on a seed that the judge has not seen, without the judge's own comparison.
bool trainsLikeOneGpu(const sim::Program& program, sim::StepSetup setup)
{
    setup.seed += 1000;
    sim::StepRun run{.setup = setup, .model = drawModel(setup.size, setup.seed)};
    run.replay = sim::Replay(execute(program, setup, run.model, sim::EventOrder::OfIssue).trace);
    const std::vector<Grid> gradients = stepOnOneGpu(run.model).gradients;
    const std::vector<Grid> weights = run.assembled(sim::Content::Weights, run.replay.lastStep());
    for (int layer = 0; layer < setup.size.layers; ++layer) {
        if (weights[layer] != sim::operator-(run.model.weights[layer], sim::signsOf(gradients[layer])))
            return false;
    }
    return run.assembled(sim::Content::Optimizer, run.replay.lastStep()) == gradients;
}

} // namespace

class PuzzleTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { text::installLanguage("en"); }

    void eachSolutionSolvesItsPuzzleAndNoStartDoes()
    {
        QVERIFY(io::builtInPuzzles().size() >= 12);
        for (const io::Puzzle& puzzle : io::builtInPuzzles()) {
            QVERIFY2(tried(puzzle, puzzle.solution).solved(), qPrintable(puzzle.id));
            QVERIFY2(!tried(puzzle, puzzle.start).solved(), qPrintable(puzzle.id));
            QVERIFY(puzzle.hints.size() >= 2);
        }
    }

    void aWrongProgramNamesItsCard_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("verdict");
        const QString both = "forward 1;forward 2;compare;backward 2;backward 1;";
        const auto row = [](const char* name, const QString& id, const QString& program,
                            const QString& verdict) { QTest::newRow(name) << id << program << verdict; };
        row("too early", "order", "forward 2",
            "card 1 (Forward layer 2): it needs the activations of layer 1, which no card has made yet.");
        row("freed", "recompute", "forward 1;free activations 1;forward 2",
            "card 3 (Forward layer 2): it needs the activations of layer 1, which card 2 freed.");
        row("sharded", "zero3", "forward 1", "each GPU holds only its own rows");
        row("cap", "recompute", puzzleNamed("recompute").start,
            "at card 3 (Forward layer 3): the GPU keeps 16 numbers of activations, and has room for 12.");
        row("hang", "hang", puzzleNamed("hang").start,
            "stage 1 waits at card 3 for the errors from layer 2 for micro-batch 1");
        row("never sent", "hang", "stage 2;forward 1", "which no stage ever sends");
        row("drift", "replicas", both + "update 1;update 2",
            "Layer 1 now differs between the GPUs: at card 6 (Update layer 1)");
        row("stale", "zero1", puzzleNamed("zero1").start, "its other rows stayed old");
        row("twice", "twice", puzzleNamed("twice").start,
            "card 12 (All-reduce gradients 2) adds up the gradients of layer 2, which were already a sum.");
        row("no update", "order", both + "update 1", "Layer 2 learns nothing: no card updates it.");
        row("two updates", "order", both + "update 1;update 2;update 2",
            "card 8 (Update layer 2) updates layer 2 a second time");
        row("update first", "order", "update 1;" + both + "update 2",
            "card 1 (Update layer 1) comes before any backward pass");
        row("partial", "tensor", puzzleNamed("tensor").start,
            "card 3 (Forward layer 3) uses the activations of layer 2, of which each GPU has only a part");
        row("needless sum", "tensor",
            puzzleNamed("tensor").solution.replace("forward layer 2",
                                                   "all-reduce activations 1;forward layer 2"),
            "card 2 (All-reduce activations 1) adds up");
        row("half a ring", "ring", "forward;compare;backward;add chunk r;add chunk r-1;add chunk r-2;update",
            "GPU 0 has the whole sum for 1 of 4 chunks: its chunk 0 holds the gradients of GPU 0.");
        row("borrowed", "zero3", puzzleNamed("zero3").solution + ";all-gather 1",
            "card 17 (All-gather weights 1) gathers layer 1, and no card frees it");
        row("overflow", "replicas", both + QString("all-reduce 1;").repeated(40), "overflow");
        row("late", "sooner", puzzleNamed("sooner").start,
            "it takes 5.25 and the goal is 4.25: each GPU waits before cards 8 and 9.");
    }

    void aWrongProgramNamesItsCard()
    {
        QFETCH(const QString, id);
        QFETCH(QString, program);
        QFETCH(const QString, verdict);
        const sim::Attempt attempt = tried(puzzleNamed(id), program.replace(';', '\n'));
        QVERIFY(!attempt.solved());
        VERIFY_CONTAINS(text::attemptVerdict(attempt), verdict);
    }

    void anotherProgramThatMeetsTheGoalsCounts()
    {
        QVERIFY(
            tried(puzzleNamed("ring"),
                  "forward\ncompare\nbackward\nadd r+1\nadd r\nadd r-1\ncopy r-2\ncopy r+1\ncopy r\nupdate")
                .solved());
        QVERIFY(
            tried(puzzleNamed("recompute"), puzzleNamed("recompute").solution.replace("recompute", "forward"))
                .solved());
    }

    void theTextbooksProgramsAreRightAndReadBack()
    {
        SeededRandom random(1);
        for (int round = 0; round < 200; ++round) {
            const sim::StepSetup setup = randomSetup(random);
            const io::Puzzle puzzle = io::freePuzzle(setup, "Run", "zero");
            const io::ParsedProgram parsed = io::parseProgram(puzzle.start, puzzle.rules);
            QVERIFY(parsed.program.stages == textbookProgram(setup).stages);
            const sim::Attempt attempt = judge(parsed.program, puzzle.rules.setup, {});
            QVERIFY2(attempt.solved(), qPrintable(text::attemptVerdict(attempt)));
            const sim::StepRun explored = sim::runStep(setup);
            QCOMPARE(attempt.measured(sim::Measure::Time), sim::unitsOf(explored.replay.timeAt(sim::never)));
            QCOMPARE(attempt.run.replay.sent(0, sim::never), explored.replay.sent(0, sim::never));
        }
    }

    void randomProgramsNeverCrashNorPassByLuck()
    {
        SeededRandom random(2);
        const QList<io::Puzzle> shipped = io::builtInPuzzles();
        QSet<Kind> seen;
        int solved = 0;
        for (int round = 0; round < 6000; ++round) {
            const io::Puzzle puzzle =
                round % 2 == 0 ? random.pick(shipped) : io::freePuzzle(randomSetup(random), "Run", "zero");
            const sim::Program right =
                io::parseProgram(puzzle.isBuiltIn() ? puzzle.solution : puzzle.start, puzzle.rules).program;
            const sim::Program program = mutated(right, puzzle.rules, random);
            const sim::Attempt attempt = judge(program, puzzle.rules.setup, puzzle.goals);
            QVERIFY(!text::attemptVerdict(attempt).contains('%'));
            QVERIFY(!io::stepCode(program, puzzle.rules.setup).script.isEmpty());
            if (attempt.failure)
                seen << attempt.failure->kind;
            solved += attempt.solved() ? 1 : 0;
            QVERIFY2(!attempt.equalsOneGpu() || trainsLikeOneGpu(program, puzzle.rules.setup),
                     qPrintable(io::textOf(program, puzzle.rules.setup)));
        }
        QVERIFY(solved > 100);
        QVERIFY(seen.size() >= 11);
    }

    void aLineReadsAsPeopleTypeIt()
    {
        const io::PuzzleRules rules = puzzleNamed("twice").rules;
        const sim::Cards wanted{{sim::Card::Kind::Backward, 1, 0}, {sim::Card::Kind::AllReduceGradients, 1}};
        for (const char* typed : {"backward 2 1\nall-reduce 2",
                                  "BACKWARD LAYER 2, MICRO-BATCH 1 \r\n\r\nAllReduce Gradients 2\r\n",
                                  "1. bwd L2 mb 1  # mine\n2) all_reduce grads of layer 2",
                                  "```\nbackward pass, microbatch 1, layer ２\nall–reduce gradient 2\n```"}) {
            const io::ParsedProgram parsed = io::parseProgram(typed, rules);
            QVERIFY2(!parsed.error && parsed.program.stages.front() == wanted, typed);
        }
    }

    void aCardsEnglishTitleIsALine()
    {
        for (const io::Puzzle& puzzle : io::builtInPuzzles()) {
            for (const sim::Card::Kind kind : puzzle.rules.kinds) {
                for (const sim::Card& card : puzzle.rules.variantsOf(kind, 0))
                    QVERIFY(io::parseProgram(text::cardTitle(card, puzzle.rules.setup), puzzle.rules)
                                .program.stages.front()
                            == sim::Cards{card});
            }
        }
    }

    void aMistypedLineGetsItsNumberAndTheNearestWord()
    {
        const auto errorOf = [](const QString& id, const QString& program) {
            return text::describe(io::parseProgram(program, puzzleNamed(id).rules, "Text").error.value());
        };
        QCOMPARE(errorOf("order", "# mine\n\nfroward 1"),
                 "Text, line 3: “froward” is not a word of a program. The nearest is “forward”.");
        VERIFY_CONTAINS(errorOf("zero1", "gather 1"), "“all-gather”");
        VERIFY_CONTAINS(errorOf("order", "forward 3"), "one of these layers: 1 and 2");
        VERIFY_CONTAINS(errorOf("order", "forward 99999999999999999999"), "one of these layers");
        VERIFY_CONTAINS(errorOf("ring", "all-reduce gradients"), "not one of the cards here");
        VERIFY_CONTAINS(errorOf("ring", "add chunk 0"), "“r-1”");
        VERIFY_CONTAINS(errorOf("hang", "stage 3"), "from 1 to 2");
        VERIFY_CONTAINS(errorOf("hang", "compare 1"), "stage 1 has no use");
        VERIFY_CONTAINS(errorOf("order", QString("compare\n").repeated(io::mostProgramCards + 1)),
                        "at most 2,000 cards");
        VERIFY_CONTAINS(errorOf("order", QString(io::longestProgram + 1, '#')), "200,000 characters");
    }

    void aTeachersPuzzleIsReadOrRefusedWithItsCause()
    {
        const auto read = [](const QByteArray& fields) {
            return io::readPuzzle(
                QJsonDocument::fromJson(R"({"format": "shardwise-puzzle", "version": 1, "title": "Mine", )"
                                        + fields + '}')
                    .object(),
                "mine.json");
        };
        const io::Puzzle puzzle = read(R"("run": {"dp": 2, "layers": 1}, "goals": {"traffic": 16})").value();
        QVERIFY(tried(puzzle, "forward\ncompare\nbackward\nall-reduce gradients\nupdate").solved());
        const auto causeOf = [&](const QByteArray& fields) { return text::describe(read(fields).error()); };
        VERIFY_CONTAINS(causeOf(R"("run": {"dp": 16, "pp": 2})"), "32");
        VERIFY_CONTAINS(causeOf(R"("run": {"dp": 16, "micro_batches": 16})"), "at most 64");
        VERIFY_CONTAINS(causeOf(R"("run": {"pp": 0})"), "pp");
        VERIFY_CONTAINS(causeOf(R"("goals": {"speed": 1})"), "speed");
        VERIFY_CONTAINS(causeOf(R"("cards": ["jump"])"), "jump");
        VERIFY_CONTAINS(causeOf(R"("start": ["forward 1", "forwerd 2"])"), "line 2");
        QVERIFY(io::readPuzzleFile(FIXTURES "/puzzle-1.json"));
        VERIFY_CONTAINS(text::describe(io::readPuzzleFile(FIXTURES "/lesson-1.json").error()),
                        "not a puzzle");
    }
};

const test::Suite<PuzzleTest> puzzleSuite;
#include "PuzzleTest.moc"
