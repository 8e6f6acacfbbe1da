#include "core/decide/Decide.h"
#include "core/model/Parameters.h"
#include "core/model/TypicalShape.h"
#include "io/cluster/GpuCatalogue.h"
#include "support/Samples.h"
#include "support/Suite.h"

#include <QRandomGenerator>
#include <QTest>

#include <cmath>

using namespace shardwise;

namespace {

QString answersOf(const Decision& decision)
{
    QString answers;
    for (const Check& check : decision.checks)
        answers += check.answer() ? 'Y' : 'N';
    return answers;
}

} // namespace

class DecideTest : public QObject {
    Q_OBJECT

private slots:
    void reachesTheStrategy_data()
    {
        QTest::addColumn<Decision>("decision");
        QTest::addColumn<QString>("answers");
        QTest::addColumn<Strategy>("strategy");
        QTest::addColumn<QList<int>>("tpPpDpZero");
        QTest::addColumn<double>("gibibytes");

        using enum Strategy;
        using test::decision;
        QTest::newRow("one GPU") << decision("1B", 1) << "Y" << SingleGpu << QList{1, 1, 1, 0} << 14.9;
        QTest::newRow("replicas") << decision("1B", 8) << "Y" << Data << QList{1, 1, 8, 0} << 14.9;
        QTest::newRow("stage 1") << decision("7B", 8) << "NY" << ZeroData << QList{1, 1, 8, 1} << 35.9;
        QTest::newRow("stage 2") << decision("13B", 8) << "NY" << ZeroData << QList{1, 1, 8, 2} << 45.4;
        QTest::newRow("stage 3 inside a group")
            << decision("13B", 4) << "NY" << ZeroData << QList{1, 1, 4, 3} << 48.4;
        QTest::newRow("tensor") << decision("70B", 256) << "NNY" << TensorData << QList{8, 1, 32, 1} << 35.7;
        QTest::newRow("pipeline") << decision("405B", 256) << "NNN" << TensorPipelineData << QList{8, 8, 4, 1}
                                  << 41.3;
        QTest::newRow("PCIe cards have no TP") << decision("70B", 64, "A100-80GB-PCIe") << "NNN"
                                               << TensorPipelineData << QList{1, 8, 8, 1} << 44.8;
        QTest::newRow("an NVL72 rack is one group")
            << decision("405B", 72, "GB200") << "NY" << ZeroData << QList{1, 1, 72, 3} << 83.8;
    }

    void reachesTheStrategy()
    {
        QFETCH(const Decision, decision);
        QFETCH(const Strategy, strategy);
        const Fit* fit = decision.fit();
        QVERIFY(fit != nullptr);
        const Layout& layout = fit->layout;
        QTEST(answersOf(decision), "answers");
        QCOMPARE(fit->strategy, strategy);
        QTEST((QList{layout.tp(), layout.pp(), layout.dp(), static_cast<int>(layout.zero())}), "tpPpDpZero");
        QTEST(std::round(fit->perGpu.total() / gibibyte * 10) / 10, "gibibytes");
        QVERIFY(!fit->lastResort);
    }

    void stageThreeOverSlowLinksIsALastResort()
    {
        const Decision withTp = test::decision("80B", 24);
        QCOMPARE(answersOf(withTp), "NNY");
        QCOMPARE(withTp.fit()->strategy, Strategy::TensorData);
        QVERIFY(withTp.fit()->lastResort);

        const Decision withoutTp = test::decision("13B", 4, "A100-80GB-PCIe");
        QCOMPARE(answersOf(withoutTp), "NNY");
        QCOMPARE(withoutTp.fit()->strategy, Strategy::ZeroData);
        QVERIFY(withoutTp.fit()->lastResort);
    }

    void exactlyTheUsableMemoryFits()
    {
        const Hardware one = test::hardware(1, "A100-80GB");
        const double most = std::floor(usableMemory(one.gpu) / 16);
        QVERIFY(decide(modelOfSize(most), one).fit() != nullptr);
        QVERIFY(decide(modelOfSize(most + 1), one).shortfall() != nullptr);
    }

    void tpDividesGpusHeadsAndGroup()
    {
        QCOMPARE(largestTp(256, 8, 64), 8);
        QCOMPARE(largestTp(12, 8, 64), 4);
        QCOMPARE(largestTp(256, 8, 28), 4);
        QCOMPARE(largestTp(256, 8, 71), 1);
        QCOMPARE(largestTp(64, 72, 128), 64);
        QCOMPARE(largestTp(128, 72, 128), 8);
    }

    void namesWhyItDoesNotFit()
    {
        const Shortfall tooFew = *test::decision("70B", 8).shortfall();
        QCOMPARE(tooFew.cause, Shortfall::Cause::Memory);
        QCOMPARE(tooFew.minimumGpus, 24);
        QVERIFY(!tooFew.fewerGpus);

        const Shortfall prime = *test::decision("70B", 83).shortfall();
        QCOMPARE(prime.cause, Shortfall::Cause::Division);
        QCOMPARE(prime.minimumGpus, 88);
        QCOMPARE(prime.fewerGpus, 80);

        const Shortfall never = *test::decision("10T", 65'536, "RTX4090").shortfall();
        QCOMPARE(never.cause, Shortfall::Cause::FewLayers);
        QVERIFY(!never.minimumGpus);
    }

    void noCountIsNamedOnlyIfNoneFits()
    {
        int hopeless = 0;
        for (int step = 0; step < 72; ++step) {
            const Model model = modelOfSize(std::round(1e11 * std::pow(1.1, step)));
            if (decide(model, test::hardware(1, "A100-40GB")).shortfall()->minimumGpus)
                continue;
            const int replica = 8 * model.shape.layers();
            QVERIFY(decide(model, test::hardware(mostGpus / replica * replica, "A100-40GB")).fit()
                    == nullptr);
            ++hopeless;
        }
        QVERIFY(hopeless > 0);
    }

    void belowOneGroupAnyCountMayBeNamed() { QCOMPARE(test::decision("7B", 1).shortfall()->minimumGpus, 2); }

    void aVerdictNeverRunsOutOfMemory()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 2000; ++round) {
            const Model model = modelOfSize(std::round(std::pow(10.0, 8 + random.bounded(4.0))));
            const auto& gpus = io::gpuCatalogue();
            Hardware hardware{.gpu = gpus[random.bounded(static_cast<int>(gpus.size()))],
                              .gpus = random.bounded(1, 600)};
            const Decision decision = decide(model, hardware);
            if (const Fit* fit = decision.fit()) {
                QVERIFY(fit->perGpu.total() <= usableMemory(hardware.gpu));
                QCOMPARE(fit->layout.gpus(), hardware.gpus);
                QVERIFY(fit->layout.pp() <= model.shape.layers());
                const double overhead = fit->fitCheck.estimate.step.overheadShare();
                QVERIFY(overhead >= 0 && overhead < 1);
            } else if (const auto needed = decision.shortfall()->minimumGpus) {
                QVERIFY(*needed > hardware.gpus);
                hardware.gpus = *needed;
                QVERIFY(decide(model, hardware).fit() != nullptr);
            }
        }
    }

    void aSizeGetsARealisticShape()
    {
        for (int tenth = 60; tenth <= 140; ++tenth) {
            const double parameters = std::pow(10.0, tenth / 10.0);
            const ModelShape shape = typicalShape(parameters);
            QCOMPARE(shape.attention().heads % 8, 0);
            QVERIFY(std::abs((totalParameters(shape) / parameters) - 1) < 0.02);
            QVERIFY(shape.mlpWidth > shape.hidden / 2);
        }
        QCOMPARE(typicalShape(70e9).layers(), 80);
        QCOMPARE(typicalShape(70e9).hidden, 8192);
    }
};

const test::Suite<DecideTest> decideSuite;
#include "DecideTest.moc"
