#pragma once

#include <QString>

namespace shardwise {

/// What Plan asks of a page that it shows in place of its search.
class PlanPage {
public:
    virtual ~PlanPage() = default;

    [[nodiscard]] virtual QString brief() const = 0;
    [[nodiscard]] virtual QString summary() const = 0;
    /// The name of its slide.
    [[nodiscard]] virtual QString slide() const = 0;
    [[nodiscard]] virtual bool isBusy() const = 0;
    /// A page works only while it is shown.
    virtual void setShown(bool shown) = 0;
    virtual void evaluate() = 0;
    virtual void step(int /*offset*/) {}
    virtual void reset() = 0;
    virtual void retranslate() = 0;
};

} // namespace shardwise
