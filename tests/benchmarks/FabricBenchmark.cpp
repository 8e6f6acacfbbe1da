// Shows how the time to read ibnetdiscover's output grows with the fabric.

#include "benchmarks/Timing.h"
#include "io/cluster/ClusterSource.h"
#include "support/Pastes.h"

#include <QCoreApplication>
#include <QTextStream>

using namespace shardwise;

namespace {

constexpr int rounds = 21;

double timeReading(int adapters)
{
    const QString text = test::printFabric(adapters);
    return test::medianMilliseconds(rounds, [&] {
        if (const Read<Cluster> cluster = test::readCluster(text);
            !cluster || cluster->hostAdapters != adapters)
            qFatal("The fabric was misread");
    });
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    const double small = timeReading(400);
    const double large = timeReading(4000);
    QTextStream(stdout) << QString::asprintf(
        "fabric, medians of %d reads\n  400 adapters %.1f ms   4,000 adapters %.1f ms (%.1fx)\n", rounds,
        small, large, large / small);
    return 0;
}
