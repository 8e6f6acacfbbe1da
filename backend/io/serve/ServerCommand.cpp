#include "io/serve/ServerCommand.h"

#include "io/export/PlannedRun.h"
#include "io/model/ModelPresets.h"
#include "io/serve/ServeText.h"
#include "text/Format.h"
#include "text/Notes.h"
#include "text/ScenarioText.h"
#include "text/Tr.h"

#include <QRegularExpression>

#include <cmath>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

constexpr int firstPort = 8000;

/// The release that the commands are written for.
QString engineRelease(Engine engine)
{
    return engine == Engine::Vllm ? u"0.36"_s : u"1.0"_s;
}

text::Note flagIf(bool wanted, const char* name, double value)
{
    return {wanted, u"--%1 %2"_s.arg(QLatin1StringView(name), QString::number(value, 'g', 10))};
}

QStringList vllmLayoutFlags(const ServingLayout& layout)
{
    return text::applicable({flagIf(layout.tp > 1, "tensor-parallel-size", layout.tp),
                             flagIf(layout.pp > 1, "pipeline-parallel-size", layout.pp),
                             flagIf(layout.dp > 1, "data-parallel-size", layout.dp),
                             {layout.ep > 1, u"--enable-expert-parallel"_s}});
}

bool lacksSglangPipeline(const QString& family)
{
    static const QRegularExpression families(
        uR"(\A(gpt2|gemma[23]|olmoe|olmo2|granite|qwen3_next|llama4)(_text)?\z)"_s);
    return family.contains(families);
}

QString objectionTo(const ServingModel& served, const ServingEstimate& estimate)
{
    const GpuType& gpu = served.hardware().gpu;
    const Workload& workload = served.workload();
    const QString family = QString::fromStdString(served.model().family);
    if (const std::optional<ServingFault> fault = faultOf(served, estimate.layout))
        return faultSentence(*fault);
    if (!estimate.starts())
        return servingOutcome(served, estimate);
    if (served.context() > served.checkpoint().longestContext.value_or(served.context()))
        return servingWarnings(served).first();
    return text::applicable(
               {{workload.utilization > usualUtilization,
                 Tr::tr("Servers have run out of memory in their warm-up with a share above %1.")
                     .arg(text::number(usualUtilization))},
                {served.mostTokens() < estimate.mostRequests,
                 Tr::tr("A step needs at least as many tokens as requests, here %1.")
                     .arg(text::number(estimate.mostRequests))},
                {gpu.architecture == Architecture::Volta,
                 Tr::tr("The engines' builds no longer run on this GPU.")},
                {!gpu.hasBf16()
                     && QStringList{u"gemma2"_s, u"gemma3"_s, u"glm4"_s}.contains(family.section(u'_', 0, 0))
                     && !served.model().shape.hasExperts(),
                 Tr::tr("This model overflows in FP16, and this GPU has no BF16.")},
                {workload.engine == Engine::Sglang && estimate.layout.pp > 1 && lacksSglangPipeline(family),
                 Tr::tr("It has no pipeline for this model. Set PP to 1, or take vLLM.")},
                {workload.engine == Engine::Sglang && served.mostTokens() % 128 != 0,
                 Tr::tr("The most tokens in a step have to be a multiple of 128.")},
                {!gpu.hasBf16()
                     && (workload.cache == CacheFormat::Fp8
                         || served.weights().format == WeightFormat::Mxfp4),
                 Tr::tr("This GPU has no kernels for an FP8 cache or for MXFP4.")}})
        .value(0);
}

/// One command, on each of the nodes that it is started on.
class ServerWriter {
public:
    ServerWriter(const ServingModel& served, const ServingEstimate& estimate)
        : m_served(served), m_workload(served.workload()), m_estimate(estimate), m_layout(estimate.layout)
    {
        const int onNode = served.hardware().gpusOnOneNode();
        if (!m_layout.sharesExperts())
            m_layout.dp = std::max(1, onNode / m_layout.gpusPerCopy());
        m_nodes = divideRoundingUp(m_layout.gpus(), onNode);
    }

    [[nodiscard]] QString text() const
    {
        const QString heading =
            comment(u"%1, %2, %3 %4"_s
                        .arg(text::scenarioTitle(m_served.model(), m_served.hardware()),
                             servingLayoutName(m_estimate.layout), engineName(m_workload.engine),
                             engineRelease(m_workload.engine))
                        .replace(u'×', u'x'));
        const QStringList words = m_workload.engine == Engine::Vllm ? vllmWords() : sglangWords();
        if (!needsOwnServers())
            return heading + u'\n' + words.join(u" \\\n    ") + u" --port %1"_s.arg(firstPort);
        QStringList lines{heading, u"server=(%1)"_s.arg(words.join(u"\n    "))};
        for (int copy = 0; copy < m_layout.dp; ++copy) {
            QStringList gpus;
            for (int gpu = 0; gpu < m_layout.gpusPerCopy(); ++gpu)
                gpus << QString::number((copy * m_layout.gpusPerCopy()) + gpu);
            lines << u"CUDA_VISIBLE_DEVICES=%1 \"${server[@]}\" --port %2 &"_s.arg(gpus.join(u','))
                         .arg(firstPort + copy);
        }
        return (lines << u"wait"_s).join(u'\n');
    }

    [[nodiscard]] QStringList notes() const
    {
        const int groups = divideRoundingUp(m_estimate.layout.dp, m_layout.dp);
        return text::applicable(
            {{repository().isEmpty(),
              Tr::tr("Set MODEL to the Hub name or the folder of a checkpoint in %1.")
                  .arg(formatName(quantisesOnLoading() ? WeightFormat::Bf16 : m_served.weights().format))},
             {m_nodes > 1,
              Tr::tr("Start it on each of %1 nodes, with HEAD set to the address of the first, and NODE_RANK "
                     "to 0, 1 and so on. The nodes trust one another, so keep them on a private network.")
                  .arg(text::number(m_nodes))},
             {groups > 1,
              (m_nodes > 1
                   ? Tr::tr("Do that for each of the %1 copies, and put a load balancer in front of them.")
                   : Tr::tr("Start it on each of %1 nodes, and put a load balancer in front of them."))
                  .arg(text::number(groups))},
             {groups > 1 && !m_workload.isPublic,
              Tr::tr("For a load balancer on another machine, let the network connect (--listen network).")},
             {m_estimate.layout.dp % m_layout.dp != 0,
              Tr::tr("The last node has room for only %1 of these copies.")
                  .arg(m_estimate.layout.dp % m_layout.dp)},
             {needsOwnServers(),
              Tr::tr("Each copy is a server on a port of its own, so spread the users over those.")},
             {m_workload.isPublic,
              Tr::tr("Anyone on the network can use this server. Add --api-key, or put it behind a proxy.")},
             {!m_workload.isPublic,
              needsOwnServers() ? Tr::tr("They listen on this machine only, at ports %1 to %2.")
                                      .arg(firstPort)
                                      .arg(firstPort + m_layout.dp - 1)
                                : Tr::tr("It listens on this machine only, at port %1.").arg(firstPort)},
             {m_estimate.verdict != FitVerdict::Fits,
              Tr::tr("It is tight, and a first start can lose 1 GiB to compiling. If it fails, start it "
                     "again or shorten the context.")},
             {true, Tr::tr("A model that comes with code of its own needs --trust-remote-code, which runs "
                           "that code.")}});
    }

private:
    /// vLLM's DP always shares the experts between its copies, and SGLang's does not go with PP.
    [[nodiscard]] bool needsOwnServers() const
    {
        return m_layout.dp > 1 && !m_layout.sharesExperts()
               && (m_workload.engine == Engine::Vllm ? m_served.model().shape.hasExperts() : m_layout.pp > 1);
    }

    [[nodiscard]] bool quantisesOnLoading() const
    {
        return m_served.checkpoint().format == WeightFormat::Bf16
               && m_served.weights().format == WeightFormat::Fp8;
    }

    /// Empty unless the checkpoint is known by a name that is safe in a shell.
    [[nodiscard]] QString repository() const
    {
        static const QRegularExpression hubName(uR"(\A\w[\w.-]*/\w[\w.-]*\z)"_s);
        const QString preset = publishedOf(m_served.model()).repository;
        const QString name = preset.isEmpty() ? QString::fromStdString(m_served.model().name) : preset;
        const bool asStored =
            m_served.weights().format == m_served.checkpoint().format || quantisesOnLoading();
        return asStored && name.contains(hubName) ? name : QString();
    }

    [[nodiscard]] QString modelWord() const
    {
        return repository().isEmpty() ? u"\"${MODEL:?}\""_s : repository();
    }
    [[nodiscard]] QString hostFlag() const
    {
        return m_workload.isPublic ? u"--host 0.0.0.0"_s : u"--host 127.0.0.1"_s;
    }

    [[nodiscard]] QStringList vllmWords() const
    {
        ServingLayout own = m_layout;
        own.dp = needsOwnServers() ? 1 : own.dp;
        return QStringList{u"vllm serve "_s + modelWord()} + vllmLayoutFlags(own)
               + text::applicable(
                   {{m_nodes > 1,
                     u"--nnodes %1 --node-rank \"${NODE_RANK:?}\" --master-addr \"${HEAD:?}\""_s.arg(
                         m_nodes)},
                    {m_nodes > 1, u"$([ \"$NODE_RANK\" = 0 ] || echo --headless)"_s},
                    {quantisesOnLoading(), u"--quantization fp8_per_tensor"_s},
                    {m_workload.cache == CacheFormat::Fp8, u"--kv-cache-dtype fp8"_s},
                    {!m_served.hardware().gpu.hasBf16(), u"--dtype half"_s},
                    flagIf(true, "max-model-len", m_served.context()),
                    flagIf(true, "max-num-seqs", m_estimate.mostRequests),
                    flagIf(true, "max-num-batched-tokens", m_served.mostTokens()),
                    flagIf(true, "gpu-memory-utilization", m_workload.utilization),
                    {true, hostFlag()}});
    }

    [[nodiscard]] QStringList sglangWords() const
    {
        // SGLang's memory share covers only the weights and the cache, and its tp-size includes attention's
        // DP.
        const ServingMemory& memory = m_estimate.memory;
        const double share =
            std::floor(100 * (memory.usable - memory.working) / m_served.hardware().gpu.reportedMemory) / 100;
        const int together = m_layout.sharesExperts() ? m_layout.dp : 1;
        return text::applicable(
            {{true, u"python3 -m sglang.launch_server --model-path "_s + modelWord()},
             flagIf(m_layout.tp * together > 1, "tp-size", m_layout.tp * together),
             flagIf(m_layout.pp > 1, "pp-size", m_layout.pp),
             flagIf(m_layout.dp > 1 && !needsOwnServers(), together > 1 ? "attn-dp-size" : "dp-size",
                    m_layout.dp),
             flagIf(m_layout.ep > 1, "ep-size", m_layout.ep),
             {m_nodes > 1,
              u"--nnodes %1 --node-rank \"${NODE_RANK:?}\" --dist-init-addr \"${HEAD:?}:29500\""_s.arg(
                  m_nodes)},
             {quantisesOnLoading(), u"--quantization fp8"_s},
             {m_workload.cache == CacheFormat::Fp8, u"--kv-cache-dtype fp8_e4m3"_s},
             {!m_served.hardware().gpu.hasBf16(), u"--dtype half"_s},
             flagIf(true, "context-length", m_served.context()),
             flagIf(true, "max-running-requests", 1.0 * m_estimate.mostRequests * together),
             flagIf(true, "chunked-prefill-size", 1.0 * m_served.mostTokens() * together),
             flagIf(true, "mem-fraction-static", share),
             {true, hostFlag()}});
    }

    const ServingModel& m_served;
    const Workload& m_workload;
    const ServingEstimate& m_estimate;
    ServingLayout m_layout; ///< With only the copies that one command starts.
    int m_nodes = 1;
};

} // namespace

Read<ServerCommand> serverCommand(const ServingModel& served, const ServingEstimate& estimate)
{
    if (const QString objection = objectionTo(served, estimate); !objection.isEmpty())
        return refuse(engineName(served.workload().engine), objection);
    const ServerWriter writer(served, estimate);
    return ServerCommand{writer.text(), writer.notes()};
}

} // namespace shardwise::io
