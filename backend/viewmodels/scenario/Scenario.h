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

    /// A choice as it was made: the size, name or path that would make it again.
    [[nodiscard]] QString modelKey() const { return m_state.model.key; }
    [[nodiscard]] QString gpuKey() const { return m_state.gpu.key; }
    [[nodiscard]] int gpuCount() const { return m_state.gpus; }

    [[nodiscard]] const std::optional<Model>& model() const { return m_state.model.value; }
    [[nodiscard]] const std::optional<GpuType>& gpu() const { return m_state.gpu.value; }
    [[nodiscard]] std::optional<Hardware> hardware() const { return m_state.hardware(); }
    [[nodiscard]] const Cluster& cluster() const { return m_state.inputs.cluster; }
    [[nodiscard]] const ClusterOverrides& clusterOverrides() const { return m_state.typed; }
    /// Whether anything of the wiring was read or typed.
    [[nodiscard]] bool knowsCluster() const
    {
        return cluster() != Cluster() || clusterOverrides() != ClusterOverrides();
    }
    /// Where the job goes beyond what the cluster tells. Often empty.
    [[nodiscard]] QString clusterCaution() const;

    [[nodiscard]] const ScenarioState& state() const { return m_state; }
    void restore(const ScenarioState& state);

    /// Also takes the GPU type and the total that the cluster names, where these are news.
    void setCluster(const io::ClusterInputs& inputs);
    void setClusterOverrides(const ClusterOverrides& facts);
    void setPlan(const PlanInputs& inputs);

    /// These take what `modelKey` and the others give. Neither a file nor a description is asked for twice.
    bool setModel(const QString& key);
    bool setGpu(const QString& key);
    bool setGpuCount(int count);

    /// For a model that was read elsewhere.
    bool adoptModel(const QString& key, const Model& model);

    /// These take what a user typed or picked, so nothing is no answer and a file is read afresh.
    Q_INVOKABLE bool chooseModel(const QString& typed);
    Q_INVOKABLE bool openModel(const QUrl& file);
    Q_INVOKABLE void pickModelFile(shardwise::FilePicker* picker);
    Q_INVOKABLE bool chooseGpuCount(const QString& typed);
    Q_INVOKABLE bool chooseGpu(const QString& typed);
    Q_INVOKABLE bool describeGpu(const QString& name, QStringList figures);
    /// The figures that it takes.
    [[nodiscard]] Q_INVOKABLE static QList<shardwise::FormField> gpuFields();

    /// Always false.
    bool refuse(const InputError& error);
    [[nodiscard]] const std::optional<InputError>& error() const { return m_problem; }
    [[nodiscard]] QString problem() const;
    Q_INVOKABLE void dismissProblem();

    [[nodiscard]] static QStringList usualSizes();
    /// Those whose names have every word.
    [[nodiscard]] Q_INVOKABLE static QList<shardwise::Listing> presetsMatching(const QString& typed);
    /// Those whose name or facts have every word.
    [[nodiscard]] Q_INVOKABLE static QList<shardwise::Listing> gpusMatching(const QString& typed);
    [[nodiscard]] static QString mostGpusText();

signals:
    void modelChanged();
    void gpuCountChanged();
    void gpuChanged();
    void clusterChanged();
    void planChanged();
    void modelFileOpened();
    /// Comes before the signal of the choice itself.
    void changed();
    /// The same, but not for a change to the job alone.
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
