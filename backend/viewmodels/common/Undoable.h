#pragma once

namespace shardwise {

/// Something with an undo of its own. Both moves say what they did.
class Undoable {
public:
    Undoable() = default;
    virtual ~Undoable() = default;
    Undoable(const Undoable&) = delete;
    Undoable& operator=(const Undoable&) = delete;

    virtual void undo() = 0;
    virtual void redo() = 0;
    /// All that happens while it is on hold counts as one change, or as none if it ends where it began.
    virtual void setOnHold(bool onHold) = 0;
    /// Forgets all that led to things as they are.
    virtual void forgetHistory() = 0;
};

} // namespace shardwise
