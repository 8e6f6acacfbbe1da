#pragma once

#include "core/SeededRandom.h"
#include "io/settings/SettingTable.h"
#include "text/learn/Fact.h"
#include "text/simulate/RealSizeText.h"

#include <memory>

namespace shardwise::io {

/// `shardwise-cli simulate NAME`.
struct TopicCommand {
    struct Report {
        QJsonObject json;
        QStringList lines;
    };

    QString name;
    SettingTable settings; ///< They refer to a value that `run` keeps alive.
    /// It fails with the cause if the settings do not go together.
    std::function<std::expected<Report, QString>(int seed)> run;
};

/// A topic of Simulate, with the values of its settings. It has all that is particular to the topic, except
/// for its figure.
class Topic {
public:
    virtual ~Topic() = default;

    /// As workspaces and --topic spell it.
    [[nodiscard]] virtual QString key() const = 0;
    [[nodiscard]] virtual QString name() const = 0;
    /// The first is what the topic is about.
    [[nodiscard]] virtual SettingTable settings() = 0;
    /// Why the settings do not go together. Empty if they do.
    [[nodiscard]] virtual QString problem() const { return {}; }
    /// Whether a setting only highlights a part of the run, so that changing it keeps the step.
    [[nodiscard]] virtual bool onlyHighlights(QStringView /*key*/) const { return false; }
    /// Changes the usual settings into those of a challenge, which are small enough to work out in the head.
    /// A seed has to give the same ones in every release.
    virtual void draw(SeededRandom& random) = 0;

    [[nodiscard]] virtual int gpuCount() const = 0;
    /// "ZeRO-3".
    [[nodiscard]] virtual QString subject() const = 0;
    /// What to look out for, in a few words.
    [[nodiscard]] virtual QString remark() const { return {}; }
    [[nodiscard]] virtual text::AtRealSize atRealSize(const Model& model, const Hardware& hardware) const = 0;

    /// What a lesson can quote of its run. Each name starts with "run_", and `facts` has their values in the
    /// same order.
    [[nodiscard]] virtual QStringList factNames() const { return {}; }
    [[nodiscard]] virtual QList<Fact> facts(int /*seed*/) const { return {}; }
    [[nodiscard]] virtual std::optional<TopicCommand> command() const { return std::nullopt; }

    [[nodiscard]] virtual std::unique_ptr<Topic> copy() const = 0;
    [[nodiscard]] virtual bool equals(const Topic& other) const = 0;
};

/// The base of a topic whose settings are a struct.
template <typename Self, typename Settings>
class TopicWith : public Topic, public Settings {
public:
    explicit TopicWith(const Settings& values = {}) : Settings(values) {}

    [[nodiscard]] std::unique_ptr<Topic> copy() const final
    {
        return std::make_unique<Self>(static_cast<const Settings&>(*this));
    }
    [[nodiscard]] bool equals(const Topic& other) const final
    {
        const auto* values = dynamic_cast<const Settings*>(&other);
        return values != nullptr && *values == static_cast<const Settings&>(*this);
    }
};

/// A topic with its settings, as a value that is cheap to copy. To change it, change a `copy` of its topic.
class Experiment {
public:
    template <std::derived_from<Topic> Kind>
    Experiment(std::unique_ptr<Kind> topic) : m_topic(std::move(topic))
    {
    }

    const Topic* operator->() const { return m_topic.get(); }
    template <typename Settings>
    [[nodiscard]] const Settings& as() const
    {
        return dynamic_cast<const Settings&>(*m_topic);
    }
    /// "ZeRO-3 on 4 GPUs".
    [[nodiscard]] QString title() const;

    bool operator==(const Experiment& other) const { return m_topic->equals(*other.m_topic); }

private:
    std::shared_ptr<const Topic> m_topic;
};

} // namespace shardwise::io
