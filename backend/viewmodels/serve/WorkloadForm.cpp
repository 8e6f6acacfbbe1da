#include "viewmodels/serve/WorkloadForm.h"

#include "io/serve/Checkpoints.h"
#include "io/serve/ServeSettings.h"
#include "io/serve/ServeText.h"

namespace shardwise {

WorkloadForm::WorkloadForm(Scenario& scenario, QObject* parent) : Form(true, parent), m_scenario(scenario)
{
    connect(&scenario, &Scenario::changed, this, &Form::changed);
    connect(&scenario, &Scenario::changed, this, &Form::dismissProblem);
}

QList<FormField> WorkloadForm::fields() const
{
    Workload workload = m_scenario.state().pages.workload;
    QString stored;
    if (m_scenario.model()) {
        const ServingModel served = io::servingOf(*m_scenario.model(), {}, workload);
        workload.weights = served.weights().format;
        workload.context = served.context();
        stored = tr("stored in %1").arg(io::formatName(served.checkpoint().format));
    }
    QList<FormField> all = fieldsOf(io::workloadSettings(workload));
    for (FormField& field : all) {
        field.remark = field.key == u"weights"    ? stored
                       : field.key == u"kv_cache" ? tr("the memory of each chat")
                                                  : QString();
    }
    return all;
}

void WorkloadForm::apply(const Edit& edit)
{
    PlanPages pages = m_scenario.state().pages;
    if (edit(io::workloadSettings(pages.workload)) == nullptr)
        return;
    if (const Read<void> checked = io::checkWorkload(pages.workload); !checked) {
        refuse(text::describe(checked.error()));
        return;
    }
    m_scenario.setPages(pages);
    emit changed();
    dismissProblem();
}

} // namespace shardwise
