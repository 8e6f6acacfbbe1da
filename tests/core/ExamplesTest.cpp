#include "core/plan/Planner.h"
#include "io/frameworks/Frameworks.h"
#include "io/model/ModelPresets.h"
#include "support/Program.h"
#include "support/Samples.h"
#include "support/Suite.h"

using namespace shardwise;

/// DPO, short examples, epochs and calibration.
class ExamplesTest : public QObject {
    Q_OBJECT

    const test::Program m_cli{CLI_PROGRAM};

    [[nodiscard]] QJsonObject estimate(const QString& options) const
    {
        return m_cli
            .run("estimate --model llama-3-8b --gpu H100-80GB --gpus 8 --framework deepspeed --recompute "
                 "full --seq-len 4096 --json "
                 + options)
            .json();
    }

    static double part(const QJsonObject& answer, const char* name)
    {
        return answer["memory_parts_bytes"][name].toDouble();
    }
    static double compute(const QJsonObject& answer)
    {
        return answer["time_parts_seconds"]["compute"].toDouble();
    }

private slots:
    void aPairWithoutAReferenceCostsWhatTwoSequencesDo()
    {
        const QJsonObject pairs =
            estimate("--zero 3 --objective dpo --reference off --global-batch 16 --micro-batch 1");
        const QJsonObject sequences = estimate("--zero 3 --global-batch 32 --micro-batch 2");
        for (const char* key : {"needed_bytes", "step_seconds", "tokens_per_second", "mfu"})
            QCOMPARE(pairs[key].toDouble(), sequences[key].toDouble());
    }

    void aReferenceIsAFrozenCopyAndAForwardPass()
    {
        const double copy = 2 * io::findPreset("llama-3-8b")->parameters;
        for (const auto& [options, more] :
             {std::pair{"--zero 2", copy}, {"--zero 3", copy / 8}, {"--zero 2 --method lora", 0.0}}) {
            const QJsonObject with = estimate(QString("--objective dpo ") + options);
            const QJsonObject without = estimate(QString("--objective dpo --reference off ") + options);
            QVERIFY2(std::abs(part(with, "weights") - part(without, "weights") - more) <= 1, options);
            const double forward = without["stages"][0]["forward_seconds"].toDouble();
            QCOMPARE(with["stages"][0]["forward_seconds"].toDouble(), 2 * forward);
            QCOMPARE(with["stages"][0]["backward_seconds"], without["stages"][0]["backward_seconds"]);
        }
    }

    void dpoIsNeitherPlannedNorExportedWhereItCannotRun()
    {
        const QString job = "plan --model llama-3-8b --gpu H100-80GB --gpus 8 --objective dpo ";
        VERIFY_CONTAINS(m_cli.run(job + "--export transformers").errors, "do not train with DPO");
        const auto megatron = m_cli.run(job + "--framework megatron");
        VERIFY_CONTAINS(megatron.errors + megatron.output, "Megatron-LM has no DPO");
    }

    void timeFollowsTheTypicalExampleAndMemoryTheLongest()
    {
        const QJsonObject full = estimate("--zero 3 --global-batch 64");
        const QJsonObject padded = estimate("--zero 3 --global-batch 64 --typical-len 512");
        const QJsonObject packed = estimate("--zero 3 --global-batch 64 --typical-len 512 --packing packed");
        QCOMPARE(padded["needed_bytes"], full["needed_bytes"]);
        QCOMPARE(packed["needed_bytes"], full["needed_bytes"]);
        QCOMPARE(compute(padded), compute(estimate("--zero 3 --global-batch 64 --seq-len 512")));
        // Three examples are padded to their longest, which is half as long again.
        QCOMPARE(compute(estimate("--zero 3 --global-batch 48 --typical-len 512 --micro-batch 3")),
                 compute(estimate("--zero 3 --global-batch 48 --seq-len 768 --micro-batch 3")));
        QCOMPARE(padded["tokens_per_second"].toDouble(), 64 * 512 / padded["step_seconds"].toDouble());
        QVERIFY(compute(packed) < compute(full) && compute(packed) > 0.8 * compute(full));
        QCOMPARE(estimate("--zero 3 --global-batch 64 --typical-len 9000")["step_seconds"],
                 full["step_seconds"]);
    }

    void examplesAndEpochsMakeTheRun()
    {
        const QJsonObject answer =
            estimate("--zero 3 --global-batch 64 --examples 6400 --epochs 3 --typical-len 500");
        QCOMPARE(answer["tokens"], 6400 * 3 * 500);
        QCOMPARE(answer["days"].toDouble() * day, 300 * answer["step_seconds"].toDouble());
        VERIFY_CONTAINS(m_cli.run("plan --model 7B --gpu H100 --gpus 8 --examples 9 --tokens 1B").errors,
                        "give either this or --tokens");
    }

    void aCalibrationOfOneSizeLeavesTheOthersAlone()
    {
        const Hardware hardware = test::hardware(8, "H100-80GB");
        PlanInputs inputs;
        const Plan plan = planFor(io::frameworks(), modelOfSize(7e9), hardware, inputs);
        const Estimate before = *plan.ranking.recommended;
        inputs.keep(calibrate(plan.costs, before.layout, {.step = 2 * before.time()}).value());
        QVERIFY(inputs.costsFor(modelOfSize(7e9), hardware).job().correction);
        QVERIFY(!inputs.costsFor(modelOfSize(70e9), hardware).job().correction);
    }

    void anExampleIsNoLongerThanTheModelsPositions()
    {
        Model model = modelOfSize(1e9);
        model.shape.embedding.learnedPositions = 1024;
        PlanInputs inputs;
        inputs.examples = 1000;
        QCOMPARE(inputs.budgetFor(model.shape).tokens, 1000.0 * 1024);
    }

    void aCalibratedLayoutIsEstimatedAsItWasMeasured()
    {
        const Model model = *io::findPreset("llama-3-8b");
        const Hardware hardware = test::hardware(8, "H100-80GB");
        for (const Framework framework : io::frameworks()) {
            for (const double share : {0.95, 1.05}) {
                PlanInputs inputs{.pins = {.framework = framework}};
                const Plan plan = planFor(io::frameworks(), model, hardware, inputs);
                const Estimate before = *plan.ranking.recommended;
                const Measurement measured{.step = 1.3 * before.time(),
                                           .peak = share * reportedPeak(plan.costs, before)};
                inputs.keep(calibrate(plan.costs, before.layout, measured).value());
                inputs.technique.tensorOverlap = before.overlapsTensor;

                const CostModel costs = inputs.costsFor(model, hardware);
                const Estimate after = costs.estimate(before.layout);
                QCOMPARE(after.time(), *measured.step);
                QCOMPARE(after.memory.allocated(), share * before.memory.allocated());
                QCOMPARE(after.memory.state.total(), before.memory.state.total());
                QCOMPARE(calibrate(costs, before.layout, measured)->correction.time, 1.3);
                QVERIFY(!inputs.costsFor(model, test::hardware(8, "A100-80GB")).job().correction);
                QVERIFY(!inputs.costsFor(*io::findPreset("llama-3-70b"), hardware).job().correction);

                QCOMPARE(calibrate(costs, before.layout, {.step = before.time() / 100}).error(),
                         Implausible::Step);
                QCOMPARE(calibrate(costs, before.layout, {.peak = gibibyte}).error(),
                         Implausible::PeakBelowState);
                QCOMPARE(calibrate(costs, before.layout, {.peak = 90 * gibibyte}).error(),
                         Implausible::PeakAboveGpu);
            }
        }
    }
};

const test::Suite<ExamplesTest> examplesSuite;
#include "ExamplesTest.moc"
