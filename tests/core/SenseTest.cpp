#include "core/plan/Validity.h"
#include "support/RandomJobs.h"
#include "support/Samples.h"
#include "support/Suite.h"
#include "text/plan/LayoutText.h"

#include <QTest>

using namespace shardwise;

namespace {

/// Calls `check` with seeded jobs of full training, each in a layout that its framework runs.
void forRandomLayouts(int seed,
                      const std::function<void(const CostModel&, const Layout&, const QByteArray&)>& check)
{
    SeededRandom random(seed);
    int checked = 0;
    for (int round = 0; round < 20'000 && !QTest::currentTestFailed(); ++round) {
        test::Request request = test::randomRequest(random);
        request.inputs.technique.method = Method::Full;
        request.inputs.technique.offload = Offload::None;
        const CostModel costs = request.costs();
        const std::optional<Framework> framework = costs.job().framework;
        const auto layout = layoutFor(costs, request.inputs.pins.over(usualSettings(framework)));
        if (!layout || (framework && objectionOf(*framework, costs, *layout)))
            continue;
        check(costs, *layout, request.name() + ", " + text::layoutInFull(*layout).toUtf8());
        ++checked;
    }
    QVERIFY2(checked > 1000 || QTest::currentTestFailed(), QByteArray::number(checked));
}

/// Nothing if the framework does not run the layout with that change.
std::optional<Estimate> changed(const CostModel& costs, const Layout& layout,
                                const std::function<void(Technique&)>& change)
{
    Job job = costs.job();
    change(job.technique);
    const CostModel other = costs.with(job);
    if (!layoutFor(other, layout.settings()) || (job.framework && objectionOf(*job.framework, other, layout)))
        return std::nullopt;
    return other.estimate(layout);
}

} // namespace

/// What anyone would expect of the estimates, whatever the job.
class SenseTest : public QObject {
    Q_OBJECT

private slots:
    void adaptersNeedNoMoreMemoryThanFullTraining()
    {
        forRandomLayouts(1, [](const CostModel& costs, const Layout& layout, const QByteArray& name) {
            for (const Method method : {Method::Lora, Method::Qlora}) {
                const auto adapted =
                    changed(costs, layout, [=](Technique& technique) { technique.method = method; });
                QVERIFY2(!adapted || adapted->memory.need() <= costs.estimate(layout).memory.need(), name);
            }
        });
    }

    void offloadIsNeverQuickerAndNeverNeedsMoreOfTheGpu()
    {
        forRandomLayouts(2, [](const CostModel& costs, const Layout& layout, const QByteArray& name) {
            for (const Method method : {Method::Full, Method::Lora, Method::Qlora}) {
                const auto with = [&](Offload offload) {
                    return changed(costs, layout, [=](Technique& technique) {
                        technique.method = method;
                        technique.offload = offload;
                        technique.tensorOverlap = false;
                    });
                };
                const auto plain = with(Offload::None);
                for (const auto& offloaded : {with(Offload::Optimizer), with(Offload::All)}) {
                    QVERIFY2(!plain || !offloaded || offloaded->step.total() >= plain->step.total(), name);
                    QVERIFY2(!plain || !offloaded
                                 || offloaded->memory.state.total() <= plain->memory.state.total(),
                             name);
                }
            }
        });
    }

    void aNewerCardIsNotAssumedASlowerNetwork()
    {
        const QList<QStringList> lines{
            {"V100-32GB", "A100-40GB", "A100-80GB", "H100-80GB", "H200-141GB", "B200-180GB", "B300-288GB"},
            {"A100-80GB-PCIe", "H100-80GB-PCIe", "H100-NVL-94GB", "H200-NVL-141GB"},
            {"A800-80GB", "H800-80GB"},
            {"GH200-96GB", "GB200-186GB", "GB300-288GB"},
            {"A6000-48GB", "L40S-48GB", "RTXPRO6000-96GB"},
            {"RTX3090-24GB", "RTX4090-24GB", "RTX5090-32GB"},
            {"MI300X-192GB", "MI325X-256GB", "MI355X-288GB"}};
        const auto network = [](const QString& gpu) {
            const Interconnect wires = test::hardware(64, gpu).interconnect;
            return wires.networkBandwidth() / wires.gpusPerNode;
        };
        for (const QStringList& line : lines)
            QVERIFY2(std::ranges::is_sorted(line, {}, network), qPrintable(line.join(", ")));
    }

    void a5090IsNeverSlowerThanA4090()
    {
        forRandomLayouts(3, [](const CostModel& costs, const Layout& layout, const QByteArray& name) {
            const auto step = [&](const char* gpu) {
                return CostModel(costs.model(), test::hardware(layout.gpus(), gpu), costs.job())
                    .estimate(layout)
                    .step.total();
            };
            QVERIFY2(step("5090") <= step("4090"), name);
        });
    }
};

const test::Suite<SenseTest> senseSuite;
#include "SenseTest.moc"
