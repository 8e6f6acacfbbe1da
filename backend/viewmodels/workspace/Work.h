#pragma once

#include "scenes/WorkspaceFile.h"

#include <QObject>

namespace shardwise {

class Director;

/// The scenes that the user has made. A slide or a lesson only borrows the screens: the user's own scene
/// is kept to be restored, and changes to a borrowed scene are set aside when the next scene is shown.
class Work : public QObject {
    Q_OBJECT

public:
    enum class Borrower { Slide, Lesson };

    Work(Director& director, QObject* parent) : QObject(parent), m_director(director) {}

    /// Replaces everything with the file's contents, and shows its scene.
    void load(const WorkspaceFile& file);
    /// The file opens on the user's own scene, unless they have edited a slide's scene or have none.
    [[nodiscard]] WorkspaceFile contents() const;
    /// Like `contents`, but during a lesson the file opens on its scene, which then counts as the user's.
    [[nodiscard]] WorkspaceFile contentsToSave();

    /// Every scene that would be lost with the workspace, other than those of its slides.
    [[nodiscard]] QList<Scene> scenes() const;
    [[nodiscard]] bool isAmong(const Scene& scene, const QList<Scene>& scenes) const;

    [[nodiscard]] Deck& deck() { return m_deck; }

    /// Shows a slide's or a lesson's scene. Returns whether any of the user's work was set aside.
    bool lend(const Scene& scene, Borrower borrower);
    void giveBack();
    [[nodiscard]] bool isLent() const { return m_loan.has_value(); }

    /// The scenes that are not on the screens, the user's own first.
    [[nodiscard]] QList<Scene> waiting() const;
    /// Makes a waiting scene the user's own, and sets aside the scene that it replaces.
    void bringBack(const Scene& scene);
    void discard(const Scene& scene);

signals:
    void changed();

private:
    struct Loan {
        Borrower borrower = Borrower::Slide;
        Scene own;
        Scene lent; ///< The borrower's scene, before any edits.
    };

    [[nodiscard]] bool isSame(const Scene& one, const Scene& other) const;
    /// Whether the scene differs from the default scene and from every slide.
    [[nodiscard]] bool isWork(const Scene& scene) const;
    /// The scene on borrowed screens, if the user has changed it.
    [[nodiscard]] std::optional<Scene> changedLoan() const;
    /// Builds a file that opens on `front` and has `others` set aside.
    [[nodiscard]] WorkspaceFile fileOf(const Scene& front, const QList<Scene>& others) const;
    void removeFrom(QList<Scene>& scenes, const Scene& scene) const;
    void setAside(const Scene& scene);

    Director& m_director;
    Deck m_deck;
    QList<Scene> m_aside;
    std::optional<Loan> m_loan;
};

} // namespace shardwise
