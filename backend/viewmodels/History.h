#pragma once

#include <QUndoStack>

#include <functional>

namespace shardwise {

/// Undo and redo for a value that is small enough to keep whole.
template <typename Value>
class History {
public:
    /// `apply` makes a value the current one.
    explicit History(std::function<void(const Value&)> apply) : m_apply(std::move(apply))
    {
        m_stack.setUndoLimit(100);
    }

    [[nodiscard]] const Value& current() const { return m_current; }
    [[nodiscard]] QUndoStack& stack() { return m_stack; }
    [[nodiscard]] const QUndoStack& stack() const { return m_stack; }

    void startFrom(const Value& value)
    {
        m_current = value;
        m_stack.clear();
    }

    /// Does nothing for the current value, so it can be told of every change, its own too.
    void record(const Value& value)
    {
        if (value != m_current)
            m_stack.push(new Change(*this, value));
    }

private:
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
    QUndoStack m_stack;
};

} // namespace shardwise
