#include "io/frameworks/Rules.h"

#include "io/JsonText.h"
#include "text/plan/LayoutText.h"

#include <QJsonArray>

namespace shardwise::io {

FamilyList::FamilyList(QStringView key)
{
    static const QJsonObject lists = builtInCatalogue(QStringLiteral("frameworks"));
    Q_ASSERT(lists.contains(key));
    for (const QJsonValue family : lists[key].toArray())
        m_families.insert(family.toString().toStdString());
}

namespace rule {

void needsKnownFamily(Rules& rules)
{
    rules.refuse(rules.costs().model().origin == Model::Origin::UnknownFamily, [] {
        return Tr::tr("Shardwise does not know this model's family, so settings for %1 would be guesswork. "
                      "Transformers can train it from its checkpoint.");
    });
}

void noAdaptersOrDpo(Rules& rules)
{
    rules.refuse(rules.technique().adapts(),
                 [] { return Tr::tr("%1 has no LoRA or QLoRA. Transformers and DeepSpeed have them."); });
    rules.refuse(rules.technique().objective == Objective::Dpo,
                 [] { return Tr::tr("%1 has no DPO. TRL has it, on Transformers or DeepSpeed."); });
}

void onlyOptimizers(Rules& rules, std::initializer_list<Optimizer> optimizers)
{
    rules.refuse(std::ranges::count(optimizers, rules.technique().optimizer) == 0, [] {
        return Tr::tr("The export for %1 has no such optimizer. Use 32-bit Adam, or Transformers.");
    });
}

void offloadsAllOrNothing(Rules& rules)
{
    rules.refuse(rules.technique().offload == Offload::Optimizer,
                 [] { return Tr::tr("%1 offloads everything or nothing."); });
}

void noChunkedLoss(Rules& rules)
{
    rules.refuse(rules.technique().loss == Loss::Chunked,
                 [] { return Tr::tr("The export for %1 has no chunked loss."); });
}

void cutsSequenceInto(Rules& rules, int pieces)
{
    const int tokens = rules.job().sequenceLength;
    rules.refuse(tokens % pieces != 0, [&] {
        return Tr::tr("%1 cuts a sequence into %2 equal pieces, which %3 tokens do not make.")
            .arg(rules.name(), text::number(pieces), text::number(tokens));
    });
}

void wholeKeyValueHeads(Rules& rules)
{
    const int tp = rules.layout().tp();
    for (const LayerKind& layer : rules.shape().kinds) {
        const auto* attention = layer.find<Attention>();
        rules.refuse(attention != nullptr && attention->keyValueHeads % tp != 0, [&] {
            return Tr::tr("%1 needs the KV heads, here %2, to divide by TP %3.")
                .arg(rules.name(), text::number(attention->keyValueHeads), text::number(tp));
        });
    }
}

void noZeroOne(Rules& rules)
{
    rules.refuse(rules.layout().dataGroup().size > 1 && rules.layout().zero() == ZeroStage::Optimizer, [] {
        return Tr::tr("%1 has no ZeRO-1: it replicates the state or shards it as ZeRO-2 and ZeRO-3 do.");
    });
}

void noShardedPipeline(Rules& rules, ZeroStage zero)
{
    rules.refuse(zero >= ZeroStage::Gradients && rules.layout().pp() > 1,
                 [] { return Tr::tr("%1 runs no pipeline with ZeRO-2 or ZeRO-3."); });
}

void noSelectiveRecompute(Rules& rules)
{
    rules.refuse(rules.layout().recompute() == Recompute::Selective,
                 [] { return Tr::tr("%1 recomputes whole layers or nothing."); });
}

void offloadsOnlyShards(Rules& rules)
{
    const Layout& layout = rules.layout();
    const Offload offload = rules.technique().offload;
    const ZeroStage least = offload == Offload::All ? ZeroStage::Weights : ZeroStage::Optimizer;
    rules.refuse(offload != Offload::None && layout.dataGroup().size > 1 && layout.zero() < least, [&] {
        return Tr::tr("%1 offloads this only under %2 or above.")
            .arg(rules.name(), text::zeroStageName(least));
    });
}

} // namespace rule
} // namespace shardwise::io
