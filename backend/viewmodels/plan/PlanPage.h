#pragma once

#include "viewmodels/screen/Screen.h"

namespace shardwise {

/// What Plan asks of each of its pages.
class PlanPage {
public:
    virtual ~PlanPage() = default;

    [[nodiscard]] virtual QString brief() const = 0;
    [[nodiscard]] virtual QString summary() const = 0;
    [[nodiscard]] virtual QString reason() const { return summary(); }
    /// The name of the slide that shows a part of the page, or with no part, its current state.
    [[nodiscard]] virtual QString slide(const QString& part) const = 0;
    [[nodiscard]] virtual QList<Frame> frames() const { return {{.name = slide({}), .speech = summary()}}; }
    [[nodiscard]] virtual std::optional<FitCheck> pick() const { return std::nullopt; }
    [[nodiscard]] virtual bool isBusy() const = 0;
    /// A page works only while it is shown.
    virtual void setShown(bool shown) = 0;
    virtual void evaluate() = 0;
    virtual void step(int /*offset*/) {}
    virtual void reset() = 0;
    virtual void retranslate() = 0;
};

} // namespace shardwise
