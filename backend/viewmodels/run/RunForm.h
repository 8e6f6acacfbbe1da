#pragma once

#include "io/run/RunCheck.h"
#include "viewmodels/common/Form.h"

namespace shardwise {

/// The settings of a user's run. It shows what was read, and asks for what is missing.
class RunForm : public shardwise::Form {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")

public:
    explicit RunForm(QObject* parent) : Form(true, parent) {}

    void show(const io::Reading& run, const QStringList& missing);
    /// A field that was once asked for stays among the main ones, so that it keeps the focus.
    void forgetAsked() { m_asked.clear(); }
    [[nodiscard]] QList<FormField> fields() const override;

signals:
    /// An empty value means that the files count again.
    void told(const QString& setting, const QString& value);

private:
    using Values = std::map<QString, std::optional<double>>;

    [[nodiscard]] io::SettingTable tableOf(Values& values) const;
    void apply(const Edit& edit) override;

    QMap<QString, io::RunFact> m_facts;
    QStringList m_missing;
    QSet<QString> m_asked;
    bool m_serves = false;
};

} // namespace shardwise
