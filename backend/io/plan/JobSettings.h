#pragma once

#include "core/plan/PlanInputs.h"
#include "text/Format.h"
#include "text/InputError.h"

#include <QJsonObject>

namespace shardwise::io {

/// One setting of a job. Its option, its JSON, its place in a workspace and its field in the form all follow
/// from this. A choice's value is its index.
struct JobSetting {
    struct Choice {
        QString key;
        QString label;
    };

    /// Where Plan shows it.
    enum class Place { Dialog, Panel };

    /// Setting nothing brings the default back.
    struct Member {
        std::optional<double> (*get)(const PlanInputs&);
        void (*set)(PlanInputs&, std::optional<double>);
    };

    QString key; ///< In JSON. The option has hyphens for the underscores.
    QString label;
    QString help;
    Member member;
    QList<Choice> choices;  ///< In the order of their enumeration. None for a number.
    bool automatic = false; ///< Left unset, the choice follows from the framework and the layout.

    Range allowed;
    QString hint;
    QString unit;
    QString placeholder = QStringLiteral("N"); ///< For the value, in --help.
    Place place = Place::Dialog;
    Read<double> (*reader)(const QString& typed,
                           const QString& source) = nullptr; ///< Without one, it is a count.
    QString (*spelling)(double) = text::number;

    [[nodiscard]] QStringList choiceKeys() const;
    [[nodiscard]] Read<double> read(const QString& typed, const QString& source) const;
    /// Null where it is unset.
    [[nodiscard]] QJsonValue jsonIn(const PlanInputs& inputs) const;
};

[[nodiscard]] QList<JobSetting> jobSettings();

/// Each setting of `inputs` that differs from `before`, under its key.
void addChangedSettings(QJsonObject& options, const PlanInputs& before, const PlanInputs& inputs);

} // namespace shardwise::io
