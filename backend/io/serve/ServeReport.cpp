#include "io/serve/ServeReport.h"

#include "io/JsonValues.h"
#include "io/plan/PlanKeys.h"
#include "io/serve/ServeSettings.h"
#include "io/serve/ServingAccuracy.h"
#include "text/ScenarioText.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

/// The options that apply the remedy.
QJsonObject optionsOfRemedy(const ServingRemedy& remedy, const ServingModel& before)
{
    Workload old = before.workload();
    Workload changed = remedy.workload;
    QJsonObject options = changedRows(workloadSettings(old), workloadSettings(changed));
    if (remedy.gpus != before.hardware().gpus)
        options.insert(u"gpus", remedy.gpus);
    return options;
}

} // namespace

QJsonObject toJson(const ServingModel& served, const ServingEstimate& estimate)
{
    const auto& [tp, pp, dp, ep] = estimate.layout;
    const ServingMemory& memory = estimate.memory;
    const ServingSpeed& speed = estimate.speed;
    const auto likely = [](double value, const ServingError& error) {
        return QJsonArray{value / error.factor, value * error.factor};
    };
    return {{u"tp"_s, tp},
            {u"pp"_s, pp},
            {u"dp"_s, dp},
            {u"ep"_s, ep},
            {u"verdict"_s, keyOf(estimate.verdict)},
            {u"may_not_fit"_s, estimate.verdict == FitVerdict::MayNotFit},
            {u"weights_bytes"_s, whole(memory.weights)},
            {u"working_bytes"_s, whole(memory.working)},
            {u"kv_cache_bytes"_s, whole(std::max(0.0, memory.cache()))},
            {u"request_bytes"_s, whole(memory.perRequest)},
            {u"bytes_to_start"_s, whole(memory.toStart)},
            {u"max_users"_s, estimate.usersHeld},
            {u"max_users_at_max_len"_s, estimate.longestHeld},
            {u"max_tokens"_s, estimate.usersHeld * served.workload().length()},
            {u"max_seqs"_s, estimate.mostRequests},
            {u"running_users"_s, speed.running},
            {u"ttft_seconds"_s, speed.firstToken},
            {u"tpot_seconds"_s, speed.perToken},
            {u"request_seconds"_s, speed.request},
            {u"tokens_per_second"_s, speed.tokensPerSecond},
            {u"likely_ttft_seconds"_s, likely(speed.firstToken, servingAccuracy().firstToken)},
            {u"likely_tpot_seconds"_s, likely(speed.perToken, servingAccuracy().perToken(served.model()))}};
}

QJsonObject toJson(const ServingPlan& plan, const std::vector<ServingRemedy>& remedies)
{
    const ServingModel& served = plan.served;
    Workload used = served.workload();
    used.weights = served.weights().format;
    used.context = served.context();
    used.mostTokens = served.mostTokens();
    QJsonArray layouts;
    for (const ServingEstimate& estimate : plan.layouts)
        layouts << toJson(served, estimate);
    QJsonArray changes;
    for (const ServingRemedy& remedy : remedies)
        changes << optionsOfRemedy(remedy, served);
    return {{u"model"_s, text::modelName(served.model())},
            {u"gpu"_s, text::gpuName(served.hardware().gpu)},
            {u"gpus"_s, served.hardware().gpus},
            {u"workload"_s, toJson(workloadSettings(used))},
            {u"layouts"_s, layouts},
            {u"best"_s, layouts.at(plan.recommended)},
            {u"remedies"_s, changes}};
}

} // namespace shardwise::io
