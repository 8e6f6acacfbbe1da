#include "io/model/ModelPresets.h"
#include "io/topics/TransformerTopic.h"
#include "support/Suite.h"
#include "support/WholeSession.h"
#include "text/Language.h"
#include "viewmodels/simulate/TransformerView.h"

using namespace shardwise;

namespace {

struct LayerOnScreen : test::WholeSession {
    explicit LayerOnScreen(const QString& model)
    {
        session.scenario()->chooseModel(model);
        session.scenario()->chooseGpu("H100-80GB");
        session.director()->setScreen("simulate");
    }

    void set(const QString& key, int value) { test::enter(*simulate.form(), key, value); }
    [[nodiscard]] const TransformerView& view() const
    {
        return dynamic_cast<const TransformerView&>(*simulate.view());
    }
    [[nodiscard]] QStringList totals() const
    {
        QStringList amounts;
        for (const LayerTotal& total : view().totals())
            amounts << total.amount;
        return amounts;
    }
    [[nodiscard]] QStringList titles(int first, int last) const
    {
        QStringList all;
        for (int step = first; step <= last; ++step)
            all << view().stepTitle(step);
        return all;
    }

    SimulateViewModel& simulate = *session.simulate();
};

/// What is wrong with the figure or the words of a layer, or nothing.
QString faultIn(const TransformerView& view)
{
    for (const LayerBand& band : view.bands()) {
        if (band.nodes.back().shape != LayerShape::Add
            || std::ranges::count(band.nodes, LayerShape::Box, &LayerNode::shape) == 0)
            return band.title + " is incomplete";
        if (!std::ranges::is_sorted(band.nodes, {}, &LayerNode::forwardStep)
            || !std::ranges::is_sorted(band.nodes, std::greater(), &LayerNode::backwardStep))
            return band.title + " is visited out of order";
        for (const LayerNode& node : band.nodes) {
            const auto isShare = [](const LayerFlow& flow) { return flow.share > 0 && flow.share <= 1; };
            if (node.inflow.isEmpty() || !std::ranges::all_of(node.inflow, isShare))
                return view.speechOf(node.number, false);
        }
    }
    for (int step = 0; step <= view.lastStep(); ++step) {
        QString words =
            view.speech(step, Preferences::WithNumbers) + view.sentence(step) + view.limitSpeech(step);
        if (words.contains('%') || words.contains("nan") || !view.sentence(step).endsWith('.'))
            return words;
        if (step > 0 && step < view.lastStep()
            && view.isBackward(view.counterpartOf(step)) == view.isBackward(step))
            return "no counterpart of " + view.stepTitle(step);
    }
    SeededRandom random(view.lastStep());
    for (int turn = 0; turn < 10; ++turn) {
        const auto [question, asked, shown] = view.runQuestion(turn, random);
        if (asked < 0 || asked >= shown || shown > view.forwardSteps() || question.answer < 0
            || question.working.isEmpty())
            return question.prompt;
    }
    return {};
}

} // namespace

class TransformerTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { text::installLanguage("en"); }

    void eachTechniqueChangesWhatAGpuHoldsAndSends()
    {
        LayerOnScreen app("Llama 3 70B");
        QCOMPARE(app.view().title(), "One layer of Llama 3 70B on 8 GPUs");
        QCOMPARE(app.totals(), (QStringList{"204 MiB", "134 MiB", "224 MiB"}));
        app.set("sequence_parallel", 0);
        QCOMPARE(app.totals(), (QStringList{"204 MiB", "358 MiB", "224 MiB"}));
        app.set("tp", 1);
        QCOMPARE(app.totals(), (QStringList{"1,632 MiB", "1,072 MiB", "0 MiB"}));
        app.set("cp", 2);
        QCOMPARE(app.totals(), (QStringList{"1,632 MiB", "536 MiB", "8 MiB"}));
        app.set("recompute", 1);
        QCOMPARE(app.totals()[1], "32 MiB");
        app.set("zero3", 1);
        QCOMPARE(app.totals(), (QStringList{"102 MiB", "32 MiB", "1,538 MiB"}));
        QVERIFY(!app.view().bands()[0].nodes[1].matrices[0].adapted);
        app.set("lora", 1);
        QVERIFY(app.view().bands()[0].nodes[1].matrices[0].adapted);
    }

    void theBackwardPassSwapsTheCollectives()
    {
        LayerOnScreen app("Llama 3 70B");
        QCOMPARE(app.titles(1, 8),
                 (QStringList{"Norm", "All-gather", "Queries, keys and values", "Rotary positions",
                              "Attention over heads", "Output projection", "Reduce-scatter", "Add"}));
        QCOMPARE(app.view().stepTitle(app.view().counterpartOf(2)), "Reduce-scatter, backward");
        QCOMPARE(app.view().stepTitle(app.view().counterpartOf(7)), "All-gather, backward");
        app.set("sequence_parallel", 0);
        const LayerNode entry = app.view().bands()[0].nodes[1];
        QCOMPARE(QStringList({entry.title, entry.backTitle}), (QStringList{"No traffic", "All-reduce"}));
    }

    void aStepNamesItsLimit()
    {
        LayerOnScreen app("Llama 3 70B");
        QCOMPARE(app.view().limitTitle(1), "Limited by memory.");
        QCOMPARE(app.view().limitTitle(2), "Limited by the link.");
        QCOMPARE(app.view().limitTitle(13), "Limited by arithmetic.");
        app.set("seq_len", 16);
        QCOMPARE(app.view().limitTitle(13), "Limited by memory.");
    }

    void tpsTrafficOutgrowsItsWorkBeyondOneComputer()
    {
        LayerOnScreen app("Llama 3 70B");
        QVERIFY(app.view().limits(0)[1].share < 0.5);
        app.set("tp", 32);
        QVERIFY(app.view().limits(0)[0].share < 0.6);
    }

    void theSettingsGiveWayToAModelButRefuseAnEdit()
    {
        LayerOnScreen app("GPT-2");
        QCOMPARE(app.view().gpus(), 4);
        app.set("tp", 8);
        QCOMPARE(app.simulate.form()->problem(), "TP: 12 heads do not divide by TP 8.");
        app.set("seq_len", 2048);
        VERIFY_CONTAINS(app.simulate.form()->problem(), "only 1,024 positions");
        app.session.scenario()->chooseModel("Llama 3 8B");
        QCOMPARE(app.view().title(), "One layer of Llama 3 8B on 8 GPUs");
        app.set("cp", 4);
        app.simulate.undo();
        QCOMPARE(app.view().gpus(), 8);
    }

    void aChallengeIsTheSameWhateverTheModel()
    {
        QStringList givens;
        for (const char* model : {"GPT-2", "DeepSeek-V3"}) {
            LayerOnScreen app(model);
            app.simulate.setMode(SimulateViewModel::Challenge);
            givens << app.simulate.summary();
        }
        QCOMPARE(givens[0], givens[1]);
    }

    void plansLayoutLeadsToALayerWithItsActivations()
    {
        LayerOnScreen app("Llama 3 70B");
        app.session.scenario()->setGpuCount(256);
        app.session.director()->setScreen("plan");
        QTRY_VERIFY(!app.session.plan()->training()->search()->busy() && app.session.plan()->pick());
        const FitCheck open = app.session.plan()->pick().value();
        app.session.showLayer();
        QCOMPARE(app.session.director()->key(), "simulate");
        const CostModel costs(*app.session.scenario()->model(), *app.session.scenario()->hardware(),
                              open.job);
        const std::vector<LayerStep> steps = stepsOfLayer(costs, open.estimate.layout, 0);
        QCOMPARE(app.totals()[1],
                 text::mebibytes(totalOf(steps, LayerStep::Pass::Forward, &LayerStep::kept)));
        QCOMPARE(app.totals()[2], text::mebibytes(sentIn(steps, LayerStep::Pass::Forward)));
    }

    void everyLayerOfEveryPresetHasAWholeFigure()
    {
        SeededRandom random(1);
        const Hardware hardware = usualScene().scenario.hardware().value();
        for (const Model& model : io::modelPresets()) {
            for (int round = 0; round < 3 * std::ssize(model.shape.kinds); ++round) {
                const auto coin = [&random] { return random.below(2) == 0; };
                const io::TransformerSettings settings{.tp = 1 << random.below(5),
                                                       .sequenceParallel = coin(),
                                                       .cp = random.between(1, 2),
                                                       .ep = 1 << random.below(4),
                                                       .zero3 = coin(),
                                                       .recompute = coin(),
                                                       .selective = coin(),
                                                       .lora = coin(),
                                                       .layer = round / 3,
                                                       .gpu = random.below(64)};
                const TransformerView view(io::transformerTopic(settings).in(CostModel(model, hardware, {})),
                                           0, nullptr);
                const QString fault = faultIn(view);
                QVERIFY2(fault.isEmpty(), qPrintable(view.title() + ": " + fault));
            }
        }
    }

    void anMfuOfOnesOwnGivesTheTextbooksDays()
    {
        LayerOnScreen app("Llama 3 8B");
        app.session.scenario()->setGpuCount(256);
        for (const char* typed : {"40", "40%", "0.4"}) {
            app.session.plan()->training()->job()->type("assume_mfu", typed);
            // 6 × 7.5B + 12 × 32 × 4,096 × 4,096 is 51.5 GFLOP, and 1T of them over 0.4 × 256 × 989 TFLOPS
            // take 5.9 days.
            VERIFY_CONTAINS(app.session.plan()->training()->job()->runSentence(),
                            "At an MFU of 40%, with 51.5 GFLOP per token, the run takes 5.9 days.");
        }
    }
};

const test::Suite<TransformerTest> transformerSuite;
#include "TransformerTest.moc"
