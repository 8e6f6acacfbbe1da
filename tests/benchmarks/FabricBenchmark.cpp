// Shows how the time to read ibnetdiscover's output grows with the fabric.

#include "io/cluster/ClusterSource.h"
#include "support/Pastes.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTextStream>

#include <algorithm>

using namespace shardwise;

namespace {

constexpr int rounds = 21;

double medianMilliseconds(int adapters)
{
    const QString text = test::printFabric(adapters);
    QList<qint64> times;
    for (int round = 0; round < rounds; ++round) {
        QElapsedTimer clock;
        clock.start();
        if (const Read<Cluster> cluster = test::readCluster(text);
            !cluster || cluster->hostAdapters != adapters)
            qFatal("The fabric was misread");
        times << clock.nsecsElapsed();
    }
    std::ranges::sort(times);
    return static_cast<double>(times[rounds / 2]) / 1e6;
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    const double small = medianMilliseconds(400);
    const double large = medianMilliseconds(4000);
    QTextStream(stdout) << QString::asprintf(
        "fabric, medians of %d reads\n  400 adapters %.1f ms   4,000 adapters %.1f ms (%.1fx)\n", rounds,
        small, large, large / small);
    return 0;
}
