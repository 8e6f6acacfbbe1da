#include "core/plan/Validity.h"
#include "io/export/Export.h"
#include "io/settings/PlanSettings.h"
#include "support/RandomJobs.h"
#include "support/Samples.h"
#include "support/Suite.h"

#include <QTest>

using namespace shardwise;

namespace {

/// The flags of the export, or nothing if it is refused.
std::optional<QVariantMap> flagsOf(const io::Target& target, const test::Request& request)
{
    const CostModel costs = request.costs();
    const auto layout = layoutFor(costs, request.inputs.pins.over(usualSettings(target.framework)));
    const auto exported = layout ? io::exportLayout(target, costs, *layout) : refuse({}, {});
    if (!exported)
        return std::nullopt;
    QVariantMap flags;
    for (const io::FlagValue& flag : exported->flags)
        flags.insert(flag.name, flag.value);
    return flags;
}

QJsonObject stated(const QString& target, const QVariantMap& flags, int gpus)
{
    return io::changedSettings({}, io::readFlags(test::target(target).flags(), flags, gpus).value());
}

} // namespace

/// Each framework's table of flags, read back.
class FlagsTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsReadBackWritesTheSameFlags_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("settings");
        const QString ofTorchtitan =
            "cp ep global_batch micro_batch offload optimizer pp recompute seq_len tp virtual_stages zero";
        QTest::newRow("megatron")
            << "megatron"
            << "attention cp ep global_batch grad_precision loss micro_batch offload pp precision recompute "
               "seq_len sequence_parallel tp tp_overlap virtual_stages zero";
        QTest::newRow("deepspeed") << "deepspeed"
                                   << "ep global_batch grad_precision micro_batch offload recompute tp zero";
        QTest::newRow("torchtitan") << "torchtitan" << ofTorchtitan + " loss precision tp_overlap";
        QTest::newRow("torchtitan-python") << "torchtitan-python" << ofTorchtitan;
        QTest::newRow("transformers") << "transformers"
                                      << "attention global_batch lora_rank lora_targets loss method "
                                         "micro_batch offload optimizer recompute seq_len zero";
    }

    void whatIsReadBackWritesTheSameFlags()
    {
        QFETCH(const QString, key);
        QFETCH(const QString, settings);
        const io::Target& target = test::target(key);
        SeededRandom random(3);
        QSet<QString> seen;
        for (int round = 0; round < 6000; ++round) {
            test::Request request = test::randomRequest(random);
            request.inputs.pins.framework = target.framework;
            Technique& technique = request.inputs.technique;
            technique.loraRank = random.pick(std::array{8, 16});
            technique.loraTargets = static_cast<LoraTargets>(random.below(3));
            if (round % 4 == 0) {
                technique.optimizer = static_cast<Optimizer>(random.below(3));
                technique.loss = static_cast<Loss>(random.below(3));
            }
            const std::optional<QVariantMap> written = flagsOf(target, request);
            if (!written)
                continue;
            io::JsonFields fields(stated(key, *written, request.hardware.gpus), key);
            for (const io::SettingRow& row : io::planSettings(request.inputs)) {
                if (fields.has(row.key))
                    seen << row.key;
            }
            const QByteArray name = request.name();
            io::readJson(io::planSettings(request.inputs), fields);
            QVERIFY2(flagsOf(target, request) == written, name);
        }
        const QStringList expected = settings.split(' ');
        QCOMPARE((QSet(expected.begin(), expected.end()) - seen).values().join(' '), "");
    }

    void flagsAreReadAsTheirTextToo()
    {
        const QVariantMap flags{{"tensor-model-parallel-size", "4"},
                                {"pipeline-model-parallel-size", "2"},
                                {"num-layers", "32"},
                                {"num-layers-per-virtual-pipeline-stage", "4"},
                                {"use-distributed-optimizer", true},
                                {"bf16", true}};
        QCOMPARE(stated("megatron", flags, 16), (QJsonObject{{"tp", 4},
                                                             {"pp", 2},
                                                             {"virtual_stages", 4},
                                                             {"zero", 1},
                                                             {"recompute", "none"},
                                                             {"sequence_parallel", false},
                                                             {"loss", "plain"},
                                                             {"grad_precision", "fp32"},
                                                             {"tp_overlap", "off"}}));
    }

    void aBadValueNamesItsFlag()
    {
        const auto refusal = [](const QVariantMap& flags) {
            return text::describe(io::readFlags(test::target("megatron").flags(), flags, 8).error());
        };
        VERIFY_CONTAINS(refusal({{"seq-length", "long"}}), "seq-length: give a whole number");
        QCOMPARE(refusal({{"recompute-granularity", "some"}}),
                 "recompute-granularity: give one of selective, full, not \"some\".");
    }
};

const test::Suite<FlagsTest> flagsSuite;
#include "FlagsTest.moc"
