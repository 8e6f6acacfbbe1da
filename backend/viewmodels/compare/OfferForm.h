#pragma once

#include "viewmodels/scenario/Scenario.h"

namespace shardwise {

/// What is compared: the types, the price of each, the deadline and the most GPUs. The scenario keeps them.
/// The key of a price is its type's index.
class OfferForm : public shardwise::Form {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")
    Q_PROPERTY(QStringList chosen READ chosen NOTIFY changed)

public:
    OfferForm(Scenario& scenario, QObject* parent);

    [[nodiscard]] QList<FormField> fields() const override;
    [[nodiscard]] QStringList chosen() const;
    /// The names of the catalogue, after those of any types that the user has described.
    [[nodiscard]] Q_INVOKABLE QStringList types() const;
    Q_INVOKABLE void toggle(const QString& name);

private:
    [[nodiscard]] std::vector<GpuType> knownTypes() const;
    void apply(const Edit& edit) override;

    Scenario& m_scenario;
    std::vector<Offer> m_dropped; ///< So that a type comes back with its price.
};

} // namespace shardwise
