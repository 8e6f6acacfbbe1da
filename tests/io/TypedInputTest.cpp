#include "io/TypedText.h"
#include "io/cluster/GpuCatalogue.h"
#include "io/cluster/GpuDescription.h"
#include "io/cluster/GpuNames.h"
#include "io/model/ModelSource.h"
#include "io/settings/PlanSettings.h"
#include "support/Samples.h"
#include "support/Suite.h"
#include "text/InputError.h"

#include <QTest>

using namespace shardwise;

class TypedInputTest : public QObject {
    Q_OBJECT

private slots:
    void readsASize()
    {
        const QList<std::pair<QString, double>> sizes{
            {"7B", 7e9},  {" 7.5b ", 7.5e9},  {"7,5 B", 7.5e9},       {"350M", 350e6}, {"1T", 1e12},
            {"7e9", 7e9}, {"7 billion", 7e9}, {"7,000,000,000", 7e9}, {"７Ｂ", 7e9},   {"1.1B", 1.1e9}};
        for (const auto& [typed, parameters] : sizes)
            QCOMPARE(io::findModel(typed).value_or(Model()).parameters, parameters);
    }

    void refusesASizeWithItsCause()
    {
        const QList<std::pair<QString, QString>> refusals{{"7", "needs a unit"},
                                                          {"0B", "from 1M"},
                                                          {"-7B", "from 1M"},
                                                          {"1e300", "is larger"},
                                                          {"1,500M", "thousands or decimals"},
                                                          {"lama", "Llama 3 70B"},
                                                          {"", "empty"}};
        for (const auto& [typed, cause] : refusals) {
            const Read<Model> model = io::findModel(typed);
            QVERIFY2(!model, qPrintable(typed));
            VERIFY_CONTAINS(text::describe(model.error()), cause);
        }
    }

    void readsACount()
    {
        for (const char* typed : {"1024", "1,024", " 1 024 ", "1\u202f024"})
            QCOMPARE(io::readCount(typed, allowedGpuCount, "count").value_or(0), 1024);
        QCOMPARE(io::readCount("1048576", allowedGpuCount, "count").value_or(0), mostGpus);
        for (const char* typed :
             {"0", "-8", "1048577", "2.5", "2,5", "4.000", "eight", "", "99999999999999999999", "nan"})
            QVERIFY2(!io::readCount(typed, allowedGpuCount, "count"), typed);
    }

    void aJobsUnitsGiveWholeNumbersInAnyWidth()
    {
        const auto read = [](const char* key, const QString& typed) {
            PlanInputs inputs;
            return io::rowOf(io::jobSettings(inputs), QString(key))->type.read(typed, key).value_or(0);
        };
        QCOMPARE(static_cast<qint64>(read("tokens", "4.1B")), 4'100'000'000);
        QCOMPARE(read("tokens", "１５Ｔ"), 15e12);
        QCOMPARE(read("seq_len", "４ｋ"), 4096);
    }

    void aCommaGroupsThousandsOnlyWhereItCan()
    {
        const QList<std::pair<QString, double>> numbers{
            {"1,250", 1250},        {"1'250.5", 1250.5}, {"12,5", 12.5},   {"0,250", 0.25},
            {"1234,567", 1234.567}, {"1,25", 1.25},      {"1,2500", 1.25}, {"-3", -3}};
        for (const auto& [typed, value] : numbers)
            QCOMPARE(io::readNumber(typed, {-9, 1e9}, "number").value_or(0), value);
        for (const char* typed : {"1 5", "1,2,3", "12 34 56", "1.250,5"})
            QVERIFY2(!io::readNumber(typed, {.most = 1e9}, "number"), typed);
    }

    /// Scripts rely on these, so a GPU that joins the catalogue must leave them as they are.
    void findsAGpuByTheNamesThatPeopleUse()
    {
        const QMap<QString, QStringList> names{
            {"V100-32GB", {"V100", "Tesla V100-SXM2-32GB"}},
            {"A100-40GB", {"NVIDIA A100-SXM4-40GB", "a100 40"}},
            {"A100-80GB", {"A100", "A100 SXM", "NVIDIA A100-SXM4-80GB", "a100 80g"}},
            {"A100-80GB-PCIe", {"NVIDIA A100 80GB PCIe", "a100-pcie"}},
            {"H100-80GB", {"h100", "h100 80gb", "H100 SXM", "NVIDIA H100 80GB HBM3", "DGX H100"}},
            {"H100-80GB-PCIe", {"NVIDIA H100 PCIe"}},
            {"H100-NVL-94GB", {"NVIDIA H100 NVL"}},
            {"A100-40GB-PCIe", {"NVIDIA A100-PCIE-40GB"}},
            {"T4-16GB", {"t4", "Tesla T4"}},
            {"V100-16GB", {"V100 16GB"}},
            {"A10-24GB", {"a10"}},
            {"A10G-24GB", {"a10g"}},
            {"A40-48GB", {"A40"}},
            {"L20-48GB", {"L20"}},
            {"L40-48GB", {"L40"}},
            {"A5000-24GB", {"RTX A5000"}},
            {"RTX6000Ada-48GB", {"RTX 6000 Ada"}},
            {"RTX3060-12GB", {"3060"}},
            {"RTX4080-16GB", {"RTX 4080"}},
            {"RTX5080-16GB", {"5080"}},
            {"GB10-128GB", {"GB10", "DGX Spark"}},
            {"MI250X-64GB", {"MI250X"}},
            {"H200-141GB", {"H200", "NVIDIA H200"}},
            {"B200-180GB", {"B200"}},
            {"GB200-186GB", {"GB200", "GB200 NVL72"}},
            {"L40S-48GB", {"L40S", "NVIDIA L40S"}},
            {"RTX4090-24GB", {"4090", "RTX4090", "NVIDIA GeForce RTX 4090"}},
            {"MI300X-192GB", {"MI300X", "AMD Instinct MI300X OAM"}}};
        for (const QString& name : names.keys()) {
            for (const QString& typed : names[name])
                QVERIFY2(io::findGpu(typed).value_or(GpuType()).name == name.toStdString(),
                         qPrintable(typed));
        }
        QCOMPARE(io::gpuChoiceNote("h100"),
                 "\"h100\" is taken for H100-80GB. The catalogue also has H100-80GB-PCIe and H100-NVL-94GB.");
        QCOMPARE(io::gpuChoiceNote("H100-80GB") + io::gpuChoiceNote("4090"), "");
        VERIFY_CONTAINS(io::gpuChoiceNote("MI250X 128GB"), "one of a card's 2 dies");
    }

    void anotherFormOfAChipIsNotTakenForIt()
    {
        QCOMPARE(text::describe(io::findGpu("H20 141GB").error()),
                 "H20 141GB: the catalogue has this GPU only as H20-96GB.");
        for (const char* typed : {"RTX 3060 Ti", "RTX 4090 D"})
            VERIFY_CONTAINS(text::describe(io::findGpu(typed).error()), "only as");
        for (const char* typed : {"A1000", "L400", "H1000", "NVIDIA", ""})
            VERIFY_CONTAINS(text::describe(io::findGpu(typed).error()), "not in the catalogue");
    }

    void everyGpuOfTheCatalogueIsComplete()
    {
        QCOMPARE(io::gpuCatalogue().size(), 42U);
        for (const GpuType& gpu : io::gpuCatalogue()) {
            const Interconnect& wires = gpu.usualInterconnect;
            QVERIFY(QString::fromStdString(gpu.name).contains(QString("-%1GB").arg(gpu.memory / gibibyte)));
            QVERIFY(gpu.peakFlops > 0 && gpu.sustainedShare > 0 && wires.pcieBandwidth > 0
                    && wires.nodeNetworkBandwidth > 0);
            QCOMPARE(wires.fastGroup == 1, wires.link == GpuLink::Pcie);
        }
    }

    void readsADescribedGpu()
    {
        QStringList typed{"32", "100", "2", "50", "4", "100"};
        const GpuType gpu = io::readGpuDescription("Lab card", typed).value();
        QCOMPARE(gpu.memory, 32 * gibibyte);
        QCOMPARE(gpu.usualInterconnect.fastGroup, 2);
        QCOMPARE(gpu.usualInterconnect.nodeNetworkBandwidth, 12.5 * gigabyte);

        // Stored workspaces may have described a GPU under what is now a short name.

        QCOMPARE(io::readGpuDescription("H100", typed)->memory, 32 * gibibyte);

        typed[2] = "0";
        VERIFY_CONTAINS(text::describe(io::readGpuDescription("H100", typed).error()),
                        "GPUs on NVLink: give a whole number");

        VERIFY_CONTAINS(text::describe(io::readGpuDescription("h100-80gb", typed).error()),
                        "has a GPU of this name");
    }
};

const test::Suite<TypedInputTest> typedInputSuite;
#include "TypedInputTest.moc"
