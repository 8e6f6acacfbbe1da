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

/// One of a screen's figures at one step, as a slide shows it.
struct Frame {
    QString name;       ///< Its QML file is NAMESlide.qml, beside the screen's, and takes the `viewModel`.
    int step = 0;       ///< The step of the screen's playback that it shows.
    QString speech;     ///< Announced if the step does not change, since a new step announces itself.
    bool aside = false; ///< Skipped in a deck, where every slide of the screen would repeat it.

    bool operator==(const Frame& other) const { return name == other.name && step == other.step; }
};

/// What the window, slides, lessons and the presenter need of a screen. Its view model implements this.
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
    /// The screen's QML file: a PlayScreen that takes the `session` and this `viewModel`.
    [[nodiscard]] virtual QUrl source() const = 0;
    /// A short description of what the screen shows in a scene, used to name slides and work set aside.
    [[nodiscard]] virtual QString titleOf(const Scene& scene) const { return scene.scenario.title(); }
    /// Describes what the screen shows, in full sentences.
    [[nodiscard]] Q_INVOKABLE virtual QString summary() const = 0;
    /// About a dozen words on the screen's state and what to do next, announced on arrival.
    [[nodiscard]] virtual QString brief() const { return summary(); }

    /// Why the current step or result is as it is.
    [[nodiscard]] virtual QString reason() const { return summary(); }

    /// These save and restore the screen's own state. The director handles the scenario and the step.
    virtual void capture(Scene& /*scene*/) const {}
    virtual void restore(const Scene& /*scene*/) {}
    /// Whether typed input is still being processed, so that `capture` would miss it.
    [[nodiscard]] virtual bool isPending() const { return false; }

    /// Whether a search is running, on which the screen's figures wait.
    [[nodiscard]] virtual bool isBusy() const { return false; }

    /// Each returns null if the screen has none. Without its own undo, a screen uses the scenario's.
    [[nodiscard]] virtual Playback* playback() { return nullptr; }
    [[nodiscard]] virtual Round* round() { return nullptr; }
    [[nodiscard]] virtual Undoable* undoable() { return nullptr; }
    /// The layout that the screen recommends, for Plan to open.
    [[nodiscard]] virtual std::optional<FitCheck> pick() const { return std::nullopt; }
    /// Whether that is for the weights alone, so that Plan opens on serving instead.
    [[nodiscard]] virtual bool sizesForServing() const { return false; }

    /// These name and resume an unfinished round. The name is empty if the screen cannot resume it.
    [[nodiscard]] virtual QString nameOf(const KeptRound& /*round*/) const { return {}; }
    virtual void goOn(const KeptRound& /*round*/) {}

    /// The frames in order. Empty if the screen cannot be presented.
    [[nodiscard]] virtual QList<Frame> frames() const { return {}; }
    /// The QML file of the named slide.
    [[nodiscard]] QUrl sourceOf(const QString& slide) const
    {
        return source().resolved(QUrl(slide + QStringLiteral("Slide.qml")));
    }
    /// The frame that shows `part`, or if `part` is empty, the screen's current state.
    [[nodiscard]] virtual Frame frameFor(const QString& part, int step) const;

    /// A screen announces and searches only while it is shown, and is quiet while it shows what a lesson has
    /// set.
    virtual void setShown(bool /*shown*/) {}
    virtual void setQuiet(bool /*quiet*/) {}
    /// Rebuilds all text in the installed language, and changes nothing else.
    virtual void retranslate() {}

signals:
    /// What `capture` or `isPending` gives may have changed.
    void stateChanged();
    void retranslated();

protected:
    /// The first of the named frames that exists at this step, or else the screen's first frame.
    [[nodiscard]] Frame firstFrameOf(const QStringList& names, int step) const;
};

} // namespace shardwise
