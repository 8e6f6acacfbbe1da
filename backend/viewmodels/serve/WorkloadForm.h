#pragma once

#include "viewmodels/scenario/Scenario.h"

namespace shardwise {

/// What is served, and to how many. The scenario keeps it.
class WorkloadForm : public shardwise::Form {
    Q_OBJECT

public:
    WorkloadForm(Scenario& scenario, QObject* parent);

    /// An unset field shows what the model gives it.
    [[nodiscard]] QList<FormField> fields() const override;

private:
    void apply(const Edit& edit) override;

    Scenario& m_scenario;
};

} // namespace shardwise
