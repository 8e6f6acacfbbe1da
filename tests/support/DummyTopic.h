#pragma once

#include "io/topics/Topics.h"

/// A whole topic that the application knows nothing of but its registration. tests/qml/Extended.h has its
/// view.
namespace shardwise::test {

struct RelaySettings {
    int runners = 3;

    bool operator==(const RelaySettings&) const = default;
};

/// GPUs hand a number on, one after another.
class RelayTopic : public io::TopicWith<RelayTopic, RelaySettings> {
public:
    using TopicWith::TopicWith;

    [[nodiscard]] QString key() const override { return "relay"; }
    [[nodiscard]] QString name() const override { return "Relay"; }
    [[nodiscard]] io::SettingTable settings() override
    {
        return {{.key = "runners",
                 .value = io::bindTo(runners),
                 .type = io::SettingType::count({2, 9}),
                 .label = "Runners",
                 .help = "For a relay: the GPUs."}};
    }
    [[nodiscard]] QString problem() const override { return runners == 7 ? "seven is unlucky." : ""; }
    void draw(SeededRandom& random) override { runners = random.between(2, 4); }

    [[nodiscard]] int gpuCount() const override { return runners; }
    [[nodiscard]] QString subject() const override { return "A relay"; }
    [[nodiscard]] text::AtRealSize atRealSize(const Model& model, const Hardware& hardware) const override
    {
        return text::collectiveAtRealSize(sim::Action::Broadcast, runners, model, hardware);
    }

    [[nodiscard]] QStringList factNames() const override { return {"run_hand_overs"}; }
    [[nodiscard]] QList<Fact> facts(int /*seed*/) const override { return {Fact::count(runners - 1)}; }

    [[nodiscard]] std::optional<io::TopicCommand> command() const override
    {
        const auto given = std::make_shared<RelayTopic>();
        return io::TopicCommand{.name = key(), .settings = given->settings(), .run = [given](int /*seed*/) {
                                    return io::TopicCommand::Report{
                                        .json = {{"hand_overs", given->runners - 1}}};
                                }};
    }
};

} // namespace shardwise::test
