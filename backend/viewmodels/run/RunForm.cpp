#include "viewmodels/run/RunForm.h"

#include "io/run/RunSettings.h"

using namespace Qt::StringLiterals;

namespace shardwise {

void RunForm::show(const io::Reading& run, const QStringList& missing)
{
    m_facts = run.facts;
    m_missing = missing;
    m_serves = run.tool->serves;
    m_asked += QSet(m_missing.begin(), m_missing.end());
    emit changed();
    dismissProblem();
}

io::SettingTable RunForm::tableOf(Values& values) const
{
    static const QStringList main{
        u"method"_s,   u"seq_len"_s, u"micro_batch"_s, u"global_batch"_s, u"typical_len"_s,
        u"kv_cache"_s, u"max_len"_s, u"utilization"_s, u"step_seconds"_s, u"tokens_per_second_per_gpu"_s};
    // Each row is rebound to an optional in `values`, since the files may not give it.
    io::RunValues unused;
    io::SettingTable table = io::runSettings(unused);
    for (io::SettingRow& row : table) {
        const Read<double> value =
            row.type.read(io::asSetting(row.key, m_facts.value(row.key).value), row.key);
        row.value = io::bindTo(values[row.key] = value ? std::optional(*value) : std::nullopt);
        row.tucked = !main.contains(row.key) && !m_asked.contains(row.key);
        row.hint = m_missing.contains(row.key) ? tr("Your files do not say.") : QString();
        if (!row.tucked || value)
            row.unsetLabel.clear();
    }
    // The choices come first, so that the boxes pair up.
    std::ranges::stable_partition(table,
                                  [](const io::SettingRow& row) { return !row.type.choices.isEmpty(); });
    return table;
}

QList<FormField> RunForm::fields() const
{
    Values values;
    QList<FormField> all = fieldsOf(tableOf(values));
    for (FormField& field : all) {
        field.applies = io::appliesTo(field.key, m_serves);
        field.remark = field.placeholder = m_missing.contains(field.key) ? tr("missing") : QString();
        if (m_missing.contains(field.key))
            field.unit.clear();
    }
    return all;
}

void RunForm::apply(const Edit& edit)
{
    Values values;
    const io::SettingTable table = tableOf(values);
    if (const io::SettingRow* row = edit(table))
        emit told(row->key, row->typed());
}

} // namespace shardwise
