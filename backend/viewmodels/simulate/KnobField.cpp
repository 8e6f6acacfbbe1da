#include "viewmodels/simulate/KnobField.h"

#include "text/simulate/ExperimentText.h"

namespace shardwise {

QVariantList knobFieldsOf(const sim::Experiment& experiment, bool tucked)
{
    QVariantList fields;
    for (const sim::KnobRule& rule : knobsOf(experiment.topic())) {
        if (rule.tucked == tucked) {
            fields << QVariant::fromValue(
                KnobField{.knob = static_cast<int>(rule.knob),
                          .name = text::knobName(rule.knob),
                          .hint = text::knobHint(rule.knob),
                          .choices = text::knobChoices(rule.knob),
                          .titled = rule.knob != sim::Knob::Collective && rule.knob != sim::Knob::Schedule,
                          .isFlag = isFlag(rule.knob),
                          .value = experiment[rule.knob]});
        }
    }
    return fields;
}

} // namespace shardwise
