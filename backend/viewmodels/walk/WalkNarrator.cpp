#include "viewmodels/walk/WalkNarrator.h"

#include "text/Format.h"
#include "text/Tr.h"

namespace shardwise {

void narrate(WalkStepper::Move move, const Walk& walk, const WalkStepper& stepper, Announcer& announcer)
{
    const int answered = stepper.answeredCount();
    const text::WordedCheck last = answered > 0 ? walk.step(answered - 1).words : text::WordedCheck();
    const int active = stepper.activeQuestion();
    const QString question =
        active < 0 ? QString()
                   : text::numberedQuestion(active, walk.questionCount(), walk.step(active).words.title);
    const QString atStart = Tr::tr("Back at the start.");

    using enum WalkStepper::Move;
    switch (move) {
    case Started: announcer.announce(Tr::tr("Evaluating.")); break;
    case Ticked: announcer.append(last.brief); break;
    case Forward: announcer.announce(text::paragraph({last.answer, question})); break;
    case Back: announcer.announce(active < 0 ? atStart : question); break;
    case Paused: announcer.announce(text::paragraph({Tr::tr("Paused."), question})); break;
    case Resumed: announcer.announce(Tr::tr("Going on.")); break;
    case Reset: announcer.announce(atStart); break;
    case Reloaded: break;
    }
    if (stepper.phase() == WalkStepper::Result)
        announcer.append(walk.spokenVerdict());
}

QString reasonOf(const Walk& walk, const WalkStepper& stepper)
{
    if (stepper.phase() == WalkStepper::Result)
        return walk.spokenVerdict();
    if (stepper.answeredCount() == 0)
        return Tr::tr("No question has been answered yet.");
    const text::WordedCheck last = walk.step(stepper.answeredCount() - 1).words;
    return text::paragraph({last.title, last.answer});
}

QString whyStuck(const WalkStepper& stepper)
{
    return stepper.step() == 0 ? Tr::tr("No question has been asked yet.")
                               : Tr::tr("That was the last question.");
}

} // namespace shardwise
