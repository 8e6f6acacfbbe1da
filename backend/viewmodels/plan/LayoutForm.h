#pragma once

#include "core/plan/Pins.h"
#include "viewmodels/common/Form.h"

namespace shardwise {

/// A layout's settings: the pins of a search, each of which may be left empty, or one layout being edited.
class LayoutForm : public Form {
    Q_OBJECT

public:
    using Form::Form;

    [[nodiscard]] QList<FormField> fields() const override;
    [[nodiscard]] const Pins& values() const { return m_values; }
    void setValues(const Pins& values);

signals:
    void edited();

private:
    void apply(const Edit& edit) override;
    [[nodiscard]] io::SettingTable tableOf(Pins& pins) const;

    Pins m_values;
};

} // namespace shardwise
