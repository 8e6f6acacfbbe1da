#include "viewmodels/plan/LayoutForm.h"

#include "io/TypedText.h"
#include "io/plan/PlanKeys.h"
#include "text/InputError.h"
#include "text/plan/LayoutText.h"

namespace shardwise {

QVariantList LayoutForm::fields() const
{
    QVariantList list;
    for (const Setting setting : allSettings) {
        const std::optional<int> value = m_values[setting];
        FormField field{
            .name = text::settingName(setting),
            .hint = m_optional ? tr("Leave it empty to search it.") : QString(),
            .placeholder = m_optional ? tr("Any") : QString(),
            .text = value ? QString::number(*value) : QString(),
            .choices = text::settingChoices(setting),
        };
        if (!field.choices.isEmpty())
            field.choice = value.value_or(-1);
        if (m_optional && !field.choices.isEmpty()) {
            field.choices.prepend(tr("Any"));
            ++field.choice;
        }
        list << QVariant::fromValue(field);
    }
    return list;
}

void LayoutForm::setValues(const Pins& values)
{
    m_values = values;
    m_problem.clear();
    emit changed();
}

void LayoutForm::refuse(const QString& problem)
{
    m_problem = problem;
    emit changed();
    emit refused(problem);
}

void LayoutForm::type(int field, const QString& typed)
{
    const Setting setting = allSettings.at(field);
    if (m_optional && typed.trimmed().isEmpty())
        set(setting, std::nullopt);
    else if (const Read<int> value =
                 io::readSetting(setting, io::fromLocalNumbers(typed), text::settingName(setting)))
        set(setting, *value);
    else
        refuse(text::describe(value.error()));
}

void LayoutForm::choose(int field, int choice)
{
    const int value = m_optional ? choice - 1 : choice;
    set(allSettings.at(field), value < 0 ? std::nullopt : std::optional(value));
}

void LayoutForm::set(Setting setting, std::optional<int> value)
{
    m_values[setting] = value;
    setValues(m_values);
    emit edited();
}

} // namespace shardwise
