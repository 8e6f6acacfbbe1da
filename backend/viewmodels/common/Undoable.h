#pragma once

namespace shardwise {

/// An object with its own undo history. `undo` and `redo` announce what they did.
class Undoable {
public:
    Undoable() = default;
    virtual ~Undoable() = default;
    Undoable(const Undoable&) = delete;
    Undoable& operator=(const Undoable&) = delete;

    virtual void undo() = 0;
    virtual void redo() = 0;
    /// All changes made while on hold become one undo step, or none if the state ends up unchanged.
    virtual void setOnHold(bool onHold) = 0;
    /// Clears the history and keeps the current state.
    virtual void forgetHistory() = 0;
};

} // namespace shardwise
