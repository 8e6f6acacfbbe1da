#pragma once

#include <QUndoStack>

#include <functional>
#include <optional>
#include <utility>

namespace shardwise {

/// The part of History that does not depend on the value type.
class AbstractHistory {
public:
    virtual ~AbstractHistory() = default;

    [[nodiscard]] virtual bool canUndo() const = 0;
    [[nodiscard]] virtual bool canRedo() const = 0;
    /// Both return whether there was anything to do.
    virtual bool undo() = 0;
    virtual bool redo() = 0;
    /// All changes made while on hold become one undo step, or none if the value ends up unchanged.
    virtual void setOnHold(bool onHold) = 0;
    virtual void forget() = 0;
};

/// Undo and redo for a value that is small enough to keep whole.
template <typename Value>
class History : public AbstractHistory {
public:
    /// `apply` makes a value the current one.
    explicit History(std::function<void(const Value&)> apply) : m_apply(std::move(apply))
    {
        m_stack.setUndoLimit(100);
    }

    [[nodiscard]] const Value& current() const { return m_current; }
    [[nodiscard]] bool canUndo() const override { return !m_held && m_stack.canUndo(); }
    [[nodiscard]] bool canRedo() const override { return !m_held && m_stack.canRedo(); }

    bool undo() override { return canUndo() && moveBy(-1); }
    bool redo() override { return canRedo() && moveBy(1); }
    void forget() override { m_stack.clear(); }

    void startFrom(const Value& value)
    {
        m_current = value;
        m_stack.clear();
    }

    /// Does nothing if the value is already current, so a change that an undo caused may be recorded too.
    void record(const Value& value)
    {
        if (value == m_current)
            return;
        if (m_held)
            m_apply(m_current = value);
        else
            m_stack.push(new Change(*this, value));
    }

    /// Makes the change part of the last one.
    void amend(const Value& value) { m_apply(m_current = value); }

    void setOnHold(bool onHold) override
    {
        if (onHold && !m_held)
            m_held = m_current;
        else if (!onHold && m_held)
            record(std::exchange(m_current, *std::exchange(m_held, std::nullopt)));
    }

private:
    bool moveBy(int steps)
    {
        m_stack.setIndex(m_stack.index() + steps);
        return true;
    }

    class Change : public QUndoCommand {
    public:
        Change(History& history, Value value) : m_history(history), m_other(std::move(value)) {}

        void undo() override { redo(); }
        void redo() override
        {
            std::swap(m_history.m_current, m_other);
            m_history.m_apply(m_history.m_current);
        }

    private:
        History& m_history;
        Value m_other;
    };

    std::function<void(const Value&)> m_apply;
    Value m_current;
    std::optional<Value> m_held;
    QUndoStack m_stack;
};

} // namespace shardwise
