#include "viewmodels/plan/LayoutForm.h"

#include "io/settings/PlanSettings.h"

namespace shardwise {

io::SettingTable LayoutForm::tableOf(Pins& pins) const
{
    io::SettingTable table = io::layoutSettings(pins);
    if (mayBeEmpty()) {
        for (io::SettingRow& row : table) {
            row.hint = tr("Leave it empty to search it.");
            row.unsetLabel = tr("Any");
        }
    }
    return table;
}

QList<FormField> LayoutForm::fields() const
{
    Pins pins = m_values;
    return fieldsOf(tableOf(pins));
}

void LayoutForm::setValues(const Pins& values)
{
    m_values = values;
    emit changed();
    dismissProblem();
}

void LayoutForm::apply(const Edit& edit)
{
    if (Pins pins = m_values; edit(tableOf(pins)) != nullptr) {
        setValues(pins);
        emit edited();
    }
}

} // namespace shardwise
