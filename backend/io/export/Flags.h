#pragma once

#include "io/export/PlannedRun.h"
#include "io/settings/SettingTable.h"

#include <QVariantMap>

namespace shardwise::io {

struct Flag;

/// What a framework's flags say of a job, as far as they have been read.
class FlagReader {
public:
    FlagReader(QVariantMap given, int gpus);
    Q_DISABLE_COPY_MOVE(FlagReader)

    [[nodiscard]] int gpus() const { return m_gpus; }
    /// Null for a flag that is not given.
    [[nodiscard]] QVariant given(const QString& flag) const { return m_given.value(flag); }
    /// The same as a divisor: at least 1.
    [[nodiscard]] qint64 count(const QString& flag) const { return std::max(1LL, given(flag).toLongLong()); }

    /// A setting of `planSettings`, from a number or the key of a choice. The first that is refused is kept.
    void set(QStringView setting, const QVariant& value);
    /// The global batch, from the steps of accumulation and the flag that has the micro-batch.
    void setBatch(const QVariant& accumulation, qint64 replicas, const QString& microBatchFlag);
    /// A setting from one of the framework's own spellings, as `flag::choice` takes them.
    void choose(QStringView setting, const QVariant& value, const QVariantList& spellings);

private:
    friend Read<PlanInputs> readFlags(const QList<Flag>& table, const QVariantMap& given, int gpus);

    QVariantMap m_given;
    int m_gpus;
    PlanInputs m_inputs;
    SettingTable m_settings;
    QString m_flag; ///< The one that is being read.
    Read<void> m_outcome;
};

/// One flag or key of a framework's settings, both ways. A dot in its name leads into a section.
struct Flag {
    using Condition = std::function<bool(const PlannedRun&)>;

    QString name;
    /// Null leaves the flag out.
    std::function<QVariant(const PlannedRun&)> write;
    /// It gets null for a flag that is left out. A flag that only follows from others has no reader.
    std::function<void(const QVariant&, FlagReader&)> read;
    QString remark; ///< For a format that has comments.

    /// The same flag, left out unless the condition holds.
    [[nodiscard]] Flag when(const Condition& condition) const;
    [[nodiscard]] Flag reading(decltype(read) reader) const;
    [[nodiscard]] Flag remarking(const QString& text) const;
};

/// They are written and read in this order.
using FlagTable = QList<Flag>;

struct FlagValue {
    QString name;
    QVariant value;
    QString remark;
};
using FlagValues = QList<FlagValue>;

namespace flag {

/// Its value is that of a setting of `planSettings`.
[[nodiscard]] Flag number(const char* name, const char* setting);
/// It has a spelling for each choice of a setting. Null stands for leaving it out, which is then read as the
/// first such choice.
[[nodiscard]] Flag choice(const char* name, const char* setting, const QVariantList& spellings);
[[nodiscard]] Flag fixed(const char* name, const QVariant& value);
[[nodiscard]] Flag derived(const char* name, decltype(Flag::write) write);
/// True if the condition holds, and otherwise left out.
[[nodiscard]] Flag on(const char* name, const Flag::Condition& condition);

} // namespace flag

[[nodiscard]] FlagValues writeFlags(const FlagTable& table, const PlannedRun& run);

/// What the flags say of a job on so many GPUs. A setting that they do not settle stays unset, or at its
/// default.
[[nodiscard]] Read<PlanInputs> readFlags(const FlagTable& table, const QVariantMap& given, int gpus);

} // namespace shardwise::io
