#include "core/plan/Offers.h"
#include "core/simulate/Generation.h"
#include "io/model/ModelPresets.h"
#include "io/run/Paring.h"
#include "io/run/ServerCheck.h"
#include "io/serve/Checkpoints.h"
#include "io/serve/ServeText.h"
#include "io/serve/ServerCommand.h"
#include "support/Program.h"
#include "support/RandomJobs.h"
#include "support/Suite.h"
#include "text/Language.h"

using namespace shardwise;

namespace {

ServingModel served(const QString& model, int gpus, const QString& gpu, const Workload& workload = {})
{
    return io::servingOf(io::findPreset(model).value(), test::hardware(gpus, gpu), workload);
}

Workload longChats()
{
    Workload workload{.prompt = 7500, .answer = 500, .users = 200};
    workload.context = 8192;
    return workload;
}

Bytes cachePerToken(const QString& model, int tp, CacheFormat cache = CacheFormat::Bf16)
{
    const ServingModel one = served(model, tp, "B200", {.cache = cache, .prompt = 1000, .answer = 24});
    return one.estimate({.tp = tp}).memory.perRequest / 1024;
}

ServingModel randomServer(SeededRandom& random)
{
    return io::servingOf(random.pick(io::modelPresets()),
                         test::hardware(1 << random.below(4),
                                        random.pick(std::array{"H100-80GB", "A100-40GB", "L40S", "B200"})),
                         {.cache = random.pick(std::array{CacheFormat::Bf16, CacheFormat::Fp8}),
                          .prompt = 100 * random.between(1, 5),
                          .users = 1 << random.below(9)});
}

io::ServerCheck checked(const QString& text, const io::Told& told)
{
    return io::checkServer(io::pared(io::readRunTexts({{"paste", text}}).value()), told).value();
}

} // namespace

class ServingTest : public QObject {
    Q_OBJECT

    const test::Program m_cli{CLI_PROGRAM};

private slots:
    void initTestCase() { text::installLanguage("en"); }

    void groupedHeadsAreSharedOutAndThenRepeated()
    {
        QCOMPARE(cachePerToken("llama-3.1-8b", 1), 2.0 * 8 * 128 * 2 * 32);
        QCOMPARE(cachePerToken("llama-3.1-8b", 1, CacheFormat::Fp8), 8.0 * 128 * 2 * 32);
        QCOMPARE(cachePerToken("llama-3.1-8b", 8), 2.0 * 128 * 2 * 32);
        QCOMPARE(cachePerToken("llama-3.1-8b", 16), cachePerToken("llama-3.1-8b", 8));
    }

    void aLatentCacheIsWholeOnEveryGpu()
    {
        QCOMPARE(cachePerToken("deepseek-v3", 8), (512.0 + 64) * 2 * 61);
        QCOMPARE(cachePerToken("deepseek-v3", 16), cachePerToken("deepseek-v3", 8));
    }

    void windowedLayersStopGrowing()
    {
        const auto request = [](int prompt) {
            return served("gpt-oss-120b", 1, "B200", {.prompt = prompt, .answer = 1024})
                .estimate({})
                .memory.perRequest;
        };
        // Half of its 36 layers see the whole context.
        QCOMPARE(request(65'536) - request(32'768), 32'768.0 * 18 * 2 * 8 * 64 * 2);
    }

    void spareLayersGoToTheStagesBeforeTheLast()
    {
        QCOMPARE(layersOfServingStages(62, 4), std::vector({15, 16, 16, 15}));
    }

    void everyRemedyWorksOnceItIsTaken()
    {
        SeededRandom random(1);
        int taken = 0;
        for (int round = 0; round < 200; ++round) {
            const ServingPlan plan = planServing(randomServer(random));
            for (const ServingRemedy& remedy : remediesFor(plan)) {
                Hardware hardware = plan.served.hardware();
                hardware.gpus = remedy.gpus;
                const ServingPlan after = planServing(plan.served.with(remedy.workload).on(hardware));
                QVERIFY(plan.best()->surelyStarts() ? after.servesAll() : after.best()->surelyStarts());
                ++taken;
            }
        }
        QVERIFY(taken > 50);
    }

    void aCommandReadsBackAsTheServerThatWroteIt()
    {
        SeededRandom random(2);
        int read = 0;
        for (int round = 0; round < 200; ++round) {
            const ServingPlan plan = planServing(randomServer(random));
            const Read<io::ServerCommand> command = io::serverCommand(plan.served, *plan.best());
            // Several servers from one script have no one layout.
            if (!command || command->text.contains("server=("))
                continue;
            VERIFY_CONTAINS(command->text, "--host 127.0.0.1");
            const io::ServerCheck check =
                checked(command->text, {.model = plan.served.model(), .gpu = plan.served.hardware().gpu});
            QVERIFY2(check.priced && check.priced->estimate.layout == plan.best()->layout,
                     qPrintable(command->text));
            QCOMPARE(check.priced->estimate.memory.cache(), plan.best()->memory.cache());
            ++read;
        }
        QVERIFY(read > 50);
    }

    void aPastedTerminalGivesTheCauseAndFixesThatStart()
    {
        const QString command = "vllm serve meta-llama/Llama-3.1-70B-Instruct \\\n  --tensor-parallel-size 2";
        const io::Told told{.gpu = test::hardware(1, "H100-80GB").gpu};
        const io::ServerCheck check = checked(
            "me@box:~$ " + command + "\nValueError: No available memory for the cache blocks.\n", told);
        QCOMPARE(check.diagnosis().headline, "The weights left no room for the KV cache");
        // The estimate alone leaves a little cache, but the log knows better.
        QVERIFY(!check.fixes.isEmpty() && !check.fixes.first().title.contains("context"));
        for (const io::ServerFix& fix : check.fixes) {
            if (fix.after.served.weights().format == WeightFormat::Int4)
                continue;
            QString edited = command;
            for (const io::RunEdit& edit : fix.edits)
                edited += ' ' + edit.text;
            QVERIFY2(checked(edited, told).priced.value().estimate.surelyStarts(), qPrintable(edited));
        }
    }

    void whatTheEngineWouldRefuseIsNotWritten()
    {
        const QString on8 = "serve --model llama-3.1-8b --gpus 8 --gpu H100-80GB ";
        m_cli.verifyRefusal(on8 + "--max-len 262144 --export vllm", "allows only 131,072 tokens");
        m_cli.verifyRefusal(on8 + "--utilization 0.95 --export vllm", "above 0.92");
        m_cli.verifyRefusal(on8 + "--max-batched-tokens 3000 --export sglang", "multiple of 128");
        m_cli.verifyRefusal(on8 + "--max-len 1000", "a prompt and its answer have 1,500");
        m_cli.verifyRefusal(on8 + "--least-speed 20", "--offer");
        m_cli.verifyRefusal("serve --model gemma-2-9b --gpu T4-16GB --gpus 8 --export vllm", "FP16");
        m_cli.verifyRefusal("serve --model gemma-3-27b --gpu L40S --gpus 3 --export sglang", "no pipeline");
    }

    void aMillionTokensCostTheirGpuHours()
    {
        const ServingModel one = served("llama-3.1-70b", 1, "H100-80GB", {.users = 64});
        const Offer offer{one.hardware().gpu, 2.0};
        const Comparison comparison =
            compareServing(one.model(), one.checkpoint(), one.workload(), {offer}, {.leastSpeed = 40});
        const Quote& quote = *comparison.offers.front().best();
        const double rate = planServing(one.on(quote.hardware())).best()->speed.tokensPerSecond;
        QVERIFY(rate / 64 >= 40);
        QCOMPARE(*comparison.costOf(offer, quote), 2.0 * quote.gpus());

        const Comparison busy = compareServing(one.model(), one.checkpoint(), one.workload(), {offer}, {});
        const Quote& thrifty = *busy.offers.front().best();
        QCOMPARE(*busy.costOf(offer, thrifty),
                 2.0 * thrifty.gpus() * 1e6
                     / planServing(one.on(thrifty.hardware())).best()->speed.tokensPerSecond / hour);
    }

    void aComparisonFindsCountsBetweenTheDoublings()
    {
        const ServingModel one = served("gpt-oss-120b", 1, "H100-80GB", longChats());
        const Comparison comparison = compareServing(one.model(), one.checkpoint(), longChats(),
                                                     {{one.hardware().gpu}}, {.leastSpeed = 22});
        QCOMPARE(comparison.offers.front().best()->gpus(), 6);
    }

    void theRecommendationHoldsEveryUserIfAnyLayoutDoes()
    {
        const ServingPlan plan = planServing(served("gpt-oss-120b", 4, "L40S", longChats()));
        QVERIFY(!std::ranges::all_of(
            plan.layouts, [](const ServingEstimate& each) { return !each.starts() || each.holdsAll(); }));
        QVERIFY(plan.servesAll());
        VERIFY_CONTAINS(
            io::servingHeadline(*planServing(served("qwen3-32b", 1, "H100-80GB", {.users = 200})).best()),
            "holds only");
    }

    void theCommandServesTheCheckpointThatWasNamed()
    {
        const auto command = [](const QString& name) {
            const ServingPlan plan = planServing(served(name, 2, "H100-80GB"));
            return io::serverCommand(plan.served, *plan.best()).value().text;
        };
        VERIFY_CONTAINS(command("Qwen/Qwen2.5-Coder-32B-Instruct"), "serve Qwen/Qwen2.5-Coder-32B-Instruct ");
        VERIFY_CONTAINS(command("qwen2.5-coder-32b"), "serve Qwen/Qwen2.5-Coder-32B ");
        VERIFY_CONTAINS(command("Qwen/Qwen2.5-32B"), "serve Qwen/Qwen2.5-32B ");
        VERIFY_CONTAINS(command("Qwen2.5 32B"), "serve Qwen/Qwen2.5-32B-Instruct ");
    }

    void arithmeticPacesThePrefillAndMemoryTheDecoding()
    {
        const auto passes = [](int users) {
            return sim::Generation(served("llama-3-70b", 4, "H100-80GB", {.prompt = 4096, .users = users}))
                .passes();
        };
        const auto alone = passes(1);
        QVERIFY(alone[0].arithmetic > 10 * alone[0].reading());
        QVERIFY(alone[1].reading() > 10 * alone[1].arithmetic);
        // The lesson and the lecture quote these.
        QCOMPARE(alone[0].cache, 4096.0 * 320 * 1024 / 4);
        QCOMPARE(std::round(1000 * passes(32)[1].readingWeights), 13);
        QVERIFY(passes(32)[1].total < 1.5 * alone[1].total);
        // The figure's bars account for the speed that stands above them.
        QVERIFY(std::abs(alone[0].arithmetic + alone[0].besides - alone[0].total) < 0.01 * alone[0].total);
        QCOMPARE(alone[1].reading() + alone[1].besides, alone[1].total);
    }
};

const test::Suite<ServingTest> servingSuite;
#include "ServingTest.moc"
