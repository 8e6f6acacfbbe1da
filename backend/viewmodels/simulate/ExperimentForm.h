#pragma once

#include "io/topics/Topics.h"
#include "viewmodels/common/Form.h"

namespace shardwise {

/// The settings of one experiment. It refuses combinations that are invalid.
class ExperimentForm : public Form {
    Q_OBJECT

public:
    explicit ExperimentForm(QObject* parent) : Form(false, parent) {}

    [[nodiscard]] QList<FormField> fields() const override
    {
        return fieldsOf(m_experiment->copy()->settings());
    }
    void show(const io::Experiment& experiment);

signals:
    void edited(const shardwise::io::Experiment& experiment, const QString& key);

private:
    void apply(const Edit& edit) override;

    io::Experiment m_experiment = io::topics().constFirst();
};

} // namespace shardwise
