#pragma once

#include "core/decide/FitCheck.h"
#include "scenes/ScreenFormat.h"

#include <QObject>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace shardwise {

class Playback;
class Round;
class Undoable;
struct KeptRound;

/// One picture of a presentation.
struct Slide {
    QString name;   ///< Its QML is NAMESlide.qml, beside the screen's, and takes the screen's `viewModel`.
    int step = 0;   ///< Of the screen's playback.
    QString speech; ///< For arriving without a step, which would speak for itself.
    bool aside = false; ///< Left out among bookmarks, where it would come again and again.

    bool operator==(const Slide& other) const { return name == other.name && step == other.step; }
};

/// What the window, bookmarks, lessons and the presenter need of a screen. Its view model implements this.
/// qmllint follows a base class only if it is named with its namespace.
class Screen : public QObject {
    Q_OBJECT
    // Qt Quick has a Screen of its own.
    QML_NAMED_ELEMENT(ScreenViewModel)
    QML_UNCREATABLE("The director provides it.")
    Q_PROPERTY(QString name READ name NOTIFY retranslated)
    Q_PROPERTY(QUrl source READ source CONSTANT)

public:
    using QObject::QObject;

    [[nodiscard]] virtual QString name() const = 0;
    /// Its QML: a PlayScreen that takes the `session` and this `viewModel`.
    [[nodiscard]] virtual QUrl source() const = 0;
    /// A few words on what it shows in a scene, to name and to list a bookmark by.
    [[nodiscard]] virtual QString titleOf(const Scene& scene) const { return scene.scenario.title(); }
    /// What it shows, in sentences.
    [[nodiscard]] Q_INVOKABLE virtual QString summary() const = 0;
    /// Its state and what to do, in a dozen words, for arriving on it.
    [[nodiscard]] virtual QString brief() const { return summary(); }

    /// Of its own state. The director sees to the scenario and the step.
    virtual void capture(Scene& /*scene*/) const {}
    virtual void restore(const Scene& /*scene*/) {}
    /// Whether something that was typed has yet to reach that state.
    [[nodiscard]] virtual bool isPending() const { return false; }

    /// Each is null where it has none. Undo is then the scenario's.
    [[nodiscard]] virtual Playback* playback() { return nullptr; }
    [[nodiscard]] virtual Round* round() { return nullptr; }
    [[nodiscard]] virtual Undoable* undoable() { return nullptr; }
    /// The layout that it arrives at, for Plan to open.
    [[nodiscard]] virtual std::optional<FitCheck> pick() const { return std::nullopt; }

    /// For a round of this screen that was left unfinished. It has no name if the screen cannot go on with
    /// it.
    [[nodiscard]] virtual QString nameOf(const KeptRound& /*round*/) const { return {}; }
    virtual void goOn(const KeptRound& /*round*/) {}

    /// In order. None if it cannot be presented.
    [[nodiscard]] virtual QList<Slide> slides() const { return {}; }
    /// The QML of one of them.
    [[nodiscard]] QUrl sourceOf(const QString& slide) const
    {
        return source().resolved(QUrl(slide + QStringLiteral("Slide.qml")));
    }
    /// The one that shows this part, or without a part the screen as it stands.
    [[nodiscard]] virtual Slide slideFor(const QString& part, int step) const;

    /// A screen speaks and searches only while it is up, and leaves the talking to a lesson that has borrowed
    /// it.
    virtual void setShown(bool /*shown*/) {}
    virtual void setBorrowed(bool /*borrowed*/) {}
    /// Words everything again in the installed language, and changes nothing else.
    virtual void retranslate() {}

signals:
    /// What `capture` or `isPending` gives may have changed.
    void stateChanged();
    void retranslated();

protected:
    /// The first of these slides that there is at this step, or else the first of all.
    [[nodiscard]] Slide firstSlideOf(const QStringList& names, int step) const;
};

} // namespace shardwise
