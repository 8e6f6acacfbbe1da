#include "io/GpuCatalogue.h"
#include "io/ModelSource.h"
#include "io/TypedText.h"
#include "support/Samples.h"
#include "text/ErrorText.h"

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

    void findsAGpuOnlyWhereTheNameIsClear()
    {
        QCOMPARE(io::findGpu("h100 80gb")->name, "H100-80GB");
        QCOMPARE(io::findGpu("B200")->name, "B200-180GB");
        VERIFY_CONTAINS(text::describe(io::findGpu("A100").error()), "A100-40GB, A100-80GB");
    }

    void everyGpuOfTheCatalogueIsComplete()
    {
        QCOMPARE(io::gpuCatalogue().size(), 12U);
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
        io::GpuDescription typed{"Lab card", "32", "100", "2", "50", "4", "100"};
        const GpuType gpu = io::readGpuDescription(typed).value();
        QCOMPARE(gpu.memory, 32 * gibibyte);
        QCOMPARE(gpu.usualInterconnect.fastGroup, 2);
        QCOMPARE(gpu.usualInterconnect.nodeNetworkBandwidth, 12.5 * gigabyte);

        typed.fastGroup = "0";
        VERIFY_CONTAINS(text::describe(io::readGpuDescription(typed).error()),
                        "GPUs on NVLink: give a whole number");
        typed.name = "h100-80gb";
        VERIFY_CONTAINS(text::describe(io::readGpuDescription(typed).error()), "has a GPU of this name");
    }
};

QTEST_GUILESS_MAIN(TypedInputTest)
#include "TypedInputTest.moc"
