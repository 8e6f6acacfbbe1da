#include "core/SeededRandom.h"
#include "core/simulate/ExpertsRun.h"
#include "core/simulate/RingAttention.h"
#include "support/Suite.h"

#include <QTest>

#include <cmath>
#include <numeric>

using namespace shardwise;
using namespace shardwise::sim;

namespace {

int dot(const Numbers& one, const Numbers& other)
{
    return std::inner_product(one.begin(), one.end(), other.begin(), 0);
}

RingAttentionSetup drawRing(SeededRandom& random)
{
    RingAttentionSetup setup{.gpus = random.between(1, 16),
                             .order = static_cast<TokenOrder>(random.below(2)),
                             .seed = random.below(100'000)};
    setup.tokens = random.between(setup.pieces(), 32);
    return setup;
}

ExpertsSetup drawLayer(SeededRandom& random)
{
    ExpertsSetup setup{.gpus = random.between(1, 16),
                       .routing = static_cast<Routing>(random.below(2)),
                       .seed = random.below(100'000)};
    setup.size = {.tokens = random.between(setup.gpus, 32), .experts = random.between(setup.gpus, 16)};
    setup.size.topK = random.between(1, setup.size.experts);
    return setup;
}

/// Every read is of a block that the GPU has by then, and a lane does one thing at a time.
void verifyOrderly(const Trace& trace)
{
    std::map<std::pair<int, bool>, Ticks> freeFrom;
    for (int index = 0; index < std::ssize(trace.events); ++index) {
        const Event& event = trace.events[index];
        for (const int read : event.reads) {
            const Block& block = trace.blocks[read];
            QVERIFY(event.occupies(block.gpu) && block.writer < index && index <= block.dropper);
            QVERIFY(block.writer == atTheStart || trace.events[block.writer].end <= event.start);
        }
        for (const int gpu : event.gpus) {
            Ticks& lane = freeFrom[{gpu, usesLink(event.operation.action)}];
            QVERIFY(std::exchange(lane, event.end) <= event.start);
        }
    }
}

bool isAmongTheBest(const ExpertsRun& run, int token, int expert)
{
    const auto scoreOf = [&](int each) {
        return std::pair(dot(run.layer().router.row(each), run.layer().tokens.row(token)), -each);
    };
    int better = 0;
    for (int other = 0; other < run.setup().size.experts; ++other)
        better += scoreOf(other) > scoreOf(expert) ? 1 : 0;
    return better < run.setup().size.topK;
}

} // namespace

/// Ring attention and a layer of experts.
class SimulateTokensTest : public QObject {
    Q_OBJECT

private slots:
    void anyRingGivesCausalAttention()
    {
        SeededRandom random(1);
        for (int round = 0; round < 200; ++round) {
            const RingAttentionRun run(drawRing(random));
            const Sequence& sequence = run.sequence();
            for (int query = 0; query < run.setup().tokens; ++query) {
                double numerator = 0;
                double denominator = 0;
                for (int key = 0; key <= query; ++key) {
                    const double score = std::exp2(dot(sequence.queries.row(query), sequence.keys.row(key)));
                    numerator += score * sequence.values.at(key, 1);
                    denominator += score;
                }
                QCOMPARE(1.0 * run.output(query)[1] / run.output(query).back(), numerator / denominator);
            }
            QCOMPARE(run.differences(), 0);
            verifyOrderly(run.trace());
        }
    }

    void queriesStayAndKeysGoRoundOnce()
    {
        const RingAttentionRun run({.gpus = 4, .tokens = 8});
        QCOMPARE(listed(run.keysOn(0, 2)), (Numbers{6, 7}));
        QCOMPARE(listed(run.keysOn(0, 4)), (Numbers{2, 3}));
        // Three times two keys and two values of two numbers.
        QCOMPARE(run.sentBefore(1, 5), 3 * 8);
    }

    void zigzagEvensOutTheMask()
    {
        const RingAttentionRun plain({.gpus = 4, .tokens = 8});
        const RingAttentionRun zigzag({.gpus = 4, .tokens = 8, .order = TokenOrder::Zigzag});
        for (int gpu = 0; gpu < 4; ++gpu) {
            QCOMPARE(plain.scoresOf(gpu), 3 + (4 * gpu));
            QCOMPARE(zigzag.scoresOf(gpu), 9);
            QCOMPARE(listed(zigzag.queriesOn(gpu)), (Numbers{gpu, 7 - gpu}));
        }
        QCOMPARE(unitsOf(plain.trace().events.back().end), 15.0);
        QCOMPARE(unitsOf(zigzag.trace().events.back().end), 9.0);
        QVERIFY(plain.sequence().values == zigzag.sequence().values);
    }

    void anyLayerOfExpertsGivesTheSumOfTheBest()
    {
        SeededRandom random(2);
        for (int round = 0; round < 100; ++round) {
            const ExpertsRun run(drawLayer(random));
            const ToyExperts& layer = run.layer();
            const ExpertsSetup& setup = run.setup();
            Numbers loads(setup.size.experts);
            Numbers work(setup.gpus);
            int sent = 0;
            for (int token = 0; token < setup.size.tokens; ++token) {
                Numbers output(tokenWidth);
                for (int expert = 0; expert < setup.size.experts; ++expert) {
                    if (!isAmongTheBest(run, token, expert))
                        continue;
                    ++loads[expert];
                    ++work[setup.gpuOfExpert(expert)];
                    sent += setup.tokensOn(setup.gpuOfExpert(expert)).contains(token) ? 0 : 2 * tokenWidth;
                    for (int row = 0; row < tokenWidth; ++row)
                        output[row] += dot(layer.experts[expert].row(row), layer.tokens.row(token));
                }
                QCOMPARE(run.output(token), output);
            }
            for (int gpu = 0; gpu < setup.gpus; ++gpu)
                sent -= run.replay().sent(gpu, never);
            QCOMPARE(sent, 0);
            QCOMPARE(run.loads(), loads);
            QCOMPARE(run.turns(), std::ranges::max(work));
            QCOMPARE(run.differences(), 0);
            verifyOrderly(run.replay().trace());
        }
    }

    void theRoutersAreWhatTheyAreCalled()
    {
        for (int seed = 0; seed < 100; ++seed) {
            const ExpertsRun even({.routing = Routing::Even, .seed = seed});
            const ExpertsRun skewed({.routing = Routing::Skewed, .seed = seed});
            QCOMPARE(even.loads(), Numbers(4, 2));
            QCOMPARE(skewed.turns(), 4);
            QVERIFY(even.layer().tokens == skewed.layer().tokens);
        }
    }

    void whatCannotBeDealtOutIsRefused()
    {
        using enum fault::BadStep::Kind;
        QCOMPARE(faultOf(RingAttentionSetup{.tokens = 7, .order = TokenOrder::Zigzag}).value().asked, 8);
        QCOMPARE(faultOf(ExpertsSetup{.size = {.experts = 3}}).value().kind, TooFewExperts);
        QCOMPARE(faultOf(ExpertsSetup{.size = {.tokens = 3}}).value().kind, TooFewTokens);
        QCOMPARE(faultOf(ExpertsSetup{.size = {.topK = 5}}).value().kind, TooManyVisits);
    }
};

const test::Suite<SimulateTokensTest> simulateTokensSuite;
#include "SimulateTokensTest.moc"
