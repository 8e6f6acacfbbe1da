// A libFuzzer target for every reader of pastes and configs, and for the wording of what they give.

#include "io/ClusterReport.h"
#include "io/GpuCatalogue.h"
#include "io/JsonReport.h"
#include "io/JsonText.h"
#include "io/ModelConfig.h"
#include "io/TextFile.h"
#include "io/cluster/ClusterSource.h"
#include "text/ErrorText.h"

using namespace shardwise;

namespace {

void require(bool holds)
{
    if (!holds)
        std::abort();
}

void readAsCluster(const QString& text)
{
    const Read<Cluster> cluster = io::readCluster(text, "paste");
    if (!cluster) {
        require(!text::describe(cluster.error()).isEmpty());
        return;
    }
    const GpuType gpu = io::listedGpuType(*cluster).value_or(io::gpuCatalogue().front());
    const Interconnect wires = interconnectOf(*cluster, gpu);
    require(wires.fastGroup > 0 && wires.gpusPerNode > 0 && wires.linkBandwidth > 0
            && wires.nodeNetworkBandwidth > 0);
    require(!io::toJson(*cluster, gpu).isEmpty());
}

void readAsConfig(const QString& text)
{
    if (const Read<QJsonObject> config = io::readJsonObject(text, "config")) {
        const Read<Model> model = io::readModelConfig(*config, "config");
        require(model ? model->parameters > 0 && !io::toJson(*model).isEmpty()
                      : !text::describe(model.error()).isEmpty());
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const QString text = io::decodeText(QByteArray(data, static_cast<qsizetype>(size)));
    readAsCluster(text);
    readAsConfig(text);
    return 0;
}
