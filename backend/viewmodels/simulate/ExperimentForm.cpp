#include "viewmodels/simulate/ExperimentForm.h"

namespace shardwise {

void ExperimentForm::show(const io::Experiment& experiment)
{
    m_experiment = experiment;
    emit changed();
}

void ExperimentForm::apply(const Edit& edit)
{
    std::unique_ptr<io::Topic> topic = m_experiment->copy();
    const io::SettingTable table = topic->settings();
    const io::SettingRow* row = edit(table);
    if (row == nullptr)
        return;
    if (const QString problem = topic->problem(); !problem.isEmpty())
        refuse(text::describe({.source = row->label, .cause = problem}));
    else
        emit edited(std::move(topic), row->key);
}

} // namespace shardwise
