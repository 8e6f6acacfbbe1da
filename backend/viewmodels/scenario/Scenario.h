#pragma once

#include "core/cluster/Wiring.h"
#include "scenes/ScenarioState.h"
#include "viewmodels/common/Form.h"
#include "viewmodels/common/Listing.h"
#include "viewmodels/shell/FilePicker.h"

#include <QHash>
#include <QList>
#include <QObject>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

#include <optional>

namespace shardwise {

/// The model and the hardware that every screen shows. Each choice may be unset: empty, or 0.
/// A refused choice leaves the current one in place and sets `problem`.
class Scenario : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString problem READ problem NOTIFY problemChanged)

    Q_PROPERTY(QString mostGpus READ mostGpusText CONSTANT)

public:
    using QObject::QObject;

    /// A key is the size, name or path that selects the same model or GPU again.
    [[nodiscard]] QString modelKey() const { return m_state.model.key; }
    [[nodiscard]] QString gpuKey() const { return m_state.gpu.key; }
    [[nodiscard]] int gpuCount() const { return m_state.gpus; }

    [[nodiscard]] const std::optional<Model>& model() const { return m_state.model.value; }
    [[nodiscard]] const std::optional<GpuType>& gpu() const { return m_state.gpu.value; }
    [[nodiscard]] std::optional<Hardware> hardware() const { return m_state.hardware(); }
    [[nodiscard]] const Cluster& cluster() const { return m_state.inputs.cluster; }
    [[nodiscard]] const ClusterOverrides& clusterOverrides() const { return m_state.typed; }
    /// Whether any of the cluster's topology was read or typed.
    [[nodiscard]] bool knowsCluster() const
    {
        return cluster() != Cluster() || clusterOverrides() != ClusterOverrides();
    }
    /// Warns where the job and the known cluster disagree. It is often empty.
    [[nodiscard]] QString clusterCaution() const;

    [[nodiscard]] const ScenarioState& state() const { return m_state; }
    void restore(const ScenarioState& state);

    /// Also adopts the cluster's GPU type and count, if they differ from the previous cluster's.
    void setCluster(const io::ClusterInputs& inputs);
    void setClusterOverrides(const ClusterOverrides& facts);
    void setPlan(const PlanInputs& inputs);
    void setPages(const PlanPages& pages);

    /// These take what the getters return. A key seen before reuses its cached model or GPU description.
    bool setModel(const QString& key);
    bool setGpu(const QString& key);
    bool setGpuCount(int count);

    /// For a model that was read elsewhere.
    bool adoptModel(const QString& key, const Model& model);

    /// These take user input, so empty text is an error and a file is always read again.
    Q_INVOKABLE bool chooseModel(const QString& typed);
    Q_INVOKABLE bool openModel(const QUrl& file);
    Q_INVOKABLE void pickModelFile(shardwise::FilePicker* picker);
    Q_INVOKABLE bool chooseGpuCount(const QString& typed);
    Q_INVOKABLE bool chooseGpu(const QString& typed);
    Q_INVOKABLE bool describeGpu(const QString& name, QStringList figures);
    /// The fields for the `figures` of `describeGpu`.
    [[nodiscard]] Q_INVOKABLE static QList<shardwise::FormField> gpuFields();

    /// Sets `problem` and returns false.
    bool refuse(const InputError& error);
    [[nodiscard]] const std::optional<InputError>& error() const { return m_problem; }
    [[nodiscard]] QString problem() const;
    Q_INVOKABLE void dismissProblem();

    [[nodiscard]] static QStringList usualSizes();
    /// The model presets whose names contain every typed word.
    [[nodiscard]] Q_INVOKABLE static QList<shardwise::Listing> presetsMatching(const QString& typed);
    /// The GPUs whose name or facts contain every typed word.
    [[nodiscard]] Q_INVOKABLE static QList<shardwise::Listing> gpusMatching(const QString& typed);
    [[nodiscard]] static QString mostGpusText();

signals:
    void modelChanged();
    void gpuCountChanged();
    void gpuChanged();
    void clusterChanged();
    void planChanged();
    void modelFileOpened();
    /// Emitted for any change, before the specific signal.
    void changed();
    /// Like `changed`, but not emitted if only the job or Plan's pages changed.
    void modelOrHardwareChanged();
    void problemChanged();
    void refused(const QString& problem);

private:
    [[nodiscard]] static QList<Listing> gpus();
    template <typename Value>
    bool accept(Value& current, const Value& chosen, void (Scenario::*notify)());

    ScenarioState m_state;
    QHash<QString, Model> m_readModels;
    QHash<QString, GpuType> m_describedGpus;
    std::optional<InputError> m_problem;
};

} // namespace shardwise
