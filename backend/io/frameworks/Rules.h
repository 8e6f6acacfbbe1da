#pragma once

#include "core/cost/CostModel.h"
#include "core/cost/FrameworkSpec.h"
#include "text/Format.h"
#include "text/Tr.h"

#include <set>

namespace shardwise::io {

/// Evaluates a framework's rules, and keeps the message of the first one that is violated.
class Rules {
public:
    Rules(Framework framework, const RuleQuery& query) : m_framework(framework), m_query(query) {}

    [[nodiscard]] const CostModel& costs() const { return m_query.costs; }
    [[nodiscard]] const Job& job() const { return costs().job(); }
    [[nodiscard]] const Technique& technique() const { return job().technique; }
    [[nodiscard]] const ModelShape& shape() const { return costs().model().shape; }
    [[nodiscard]] const GpuType& gpu() const { return costs().hardware().gpu; }
    [[nodiscard]] const Layout& layout() const { return m_query.layout; }
    [[nodiscard]] int microBatches() const
    {
        return job().globalBatch / layout().dp() / layout().microBatch();
    }
    [[nodiscard]] QString name() const { return QString::fromStdString(m_framework->name); }

    /// `sentence` is called only if the query asks for a message. A remaining %1 becomes the framework's
    /// name.
    void refuse(bool broken, const auto& sentence)
    {
        if (broken && !m_objection)
            m_objection = m_query.worded ? sentence().replace(QLatin1StringView("%1"), name()).toStdString()
                                         : std::string();
    }

    [[nodiscard]] const std::optional<std::string>& objection() const { return m_objection; }

private:
    Framework m_framework;
    const RuleQuery& m_query;
    std::optional<std::string> m_objection;
};

/// Builds a framework's `objection` from one check per rule scope, in the order of the four scopes. Trailing
/// checks may be omitted.
template <Framework (*framework)(), void (*... checks)(Rules&)>
std::optional<std::string> objectionFrom(const RuleQuery& query)
{
    Rules rules(framework(), query);
    int scope = 0;
    ((scope++ == static_cast<int>(query.scope) ? checks(rules) : void()), ...);
    return rules.objection();
}

/// A list of model families from resources/frameworks.json.
class FamilyList {
public:
    explicit FamilyList(QStringView key);

    [[nodiscard]] bool has(const std::string& family) const { return m_families.contains(family); }

private:
    std::set<std::string> m_families;
};

/// Rules that several frameworks have.
namespace rule {

void needsKnownFamily(Rules& rules);
void noAdaptersOrDpo(Rules& rules);
/// The job's optimizer is refused unless it is one of these.
void onlyOptimizers(Rules& rules, std::initializer_list<Optimizer> optimizers);
void offloadsAllOrNothing(Rules& rules);
void noChunkedLoss(Rules& rules);
void cutsSequenceInto(Rules& rules, int pieces);
void wholeKeyValueHeads(Rules& rules);
void noZeroOne(Rules& rules);
void noShardedPipeline(Rules& rules, ZeroStage zero);
void noSelectiveRecompute(Rules& rules);
void offloadsOnlyShards(Rules& rules);

} // namespace rule
} // namespace shardwise::io
