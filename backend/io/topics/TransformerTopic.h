#pragma once

#include "core/plan/PlanInputs.h"
#include "core/simulate/Generation.h"
#include "core/simulate/LayerDiagram.h"
#include "io/topics/Topic.h"

namespace shardwise::io {

struct TransformerSettings {
    int tp = 8;
    bool sequenceParallel = true;
    int cp = 1;
    int ep = 8;
    bool zero3 = false;
    int replicas = 8; ///< Those that ZeRO-3 shards over.
    bool recompute = false;
    bool selective = false;
    bool lora = false;
    bool quantised = false;
    int sequenceLength = 4096;
    int microBatch = 1;
    int layer = 0; ///< Among the model's kinds of layer, from the commonest down.
    int gpu = 2;
    bool generates = false; ///< It answers prompts of `sequenceLength` tokens, and does not train.
    int users = 8;
    PlanInputs job{.textbook = true}; ///< Only its technique and its framework count.
    QString example;                  ///< A challenge's own model, which is the same for a whole class.

    /// The settings that show a layer of this layout.
    [[nodiscard]] static TransformerSettings like(const Layout& layout, const Job& job);
    bool operator==(const TransformerSettings&) const = default;
};

/// One layer of the scenario's model as one GPU sees it, or the whole model writing an answer.
class TransformerTopic : public TopicWith<TransformerTopic, TransformerSettings> {
public:
    using TopicWith::TopicWith;

    [[nodiscard]] QString key() const override { return QStringLiteral("transformer"); }
    [[nodiscard]] QString name() const override;
    [[nodiscard]] SettingTable settings() override;
    [[nodiscard]] QString problem() const override;
    [[nodiscard]] bool onlyHighlights(QStringView key) const override { return key == u"gpu"; }
    void draw(SeededRandom& random) override;
    [[nodiscard]] bool followsScenario() const override { return true; }
    void adopt(const std::optional<CostModel>& scenario) override;

    [[nodiscard]] int gpuCount() const override { return static_cast<int>(gpusNeeded()); }
    [[nodiscard]] QString subject() const override;
    [[nodiscard]] QString remark() const override;
    [[nodiscard]] QStringList factNames() const override;
    [[nodiscard]] QList<Fact> facts(int seed) const override;

    /// The topic has to have adopted a scenario, and to have no problem.
    [[nodiscard]] sim::LayerDiagram diagram() const;
    [[nodiscard]] sim::Generation generation() const { return sim::Generation(served()); }

private:
    [[nodiscard]] double gpusNeeded() const;
    [[nodiscard]] LayoutSettings layoutSettings() const;
    [[nodiscard]] CostModel costs() const;
    [[nodiscard]] ServingModel served() const;
    [[nodiscard]] std::vector<int> kindsByCount() const;
    [[nodiscard]] SettingTable toolbarSettings();
    [[nodiscard]] SettingTable furtherSettings();

    std::shared_ptr<const CostModel> m_scenario;
};

[[nodiscard]] Experiment transformerTopic(const TransformerSettings& settings = {});

} // namespace shardwise::io
