#include "viewmodels/learn/SelfCheck.h"

#include "core/tensor/TensorSetup.h"
#include "io/TextFile.h"
#include "io/TypedText.h"
#include "io/learn/ExerciseSheet.h"
#include "text/ErrorText.h"
#include "text/ExerciseText.h"

#include <QFileInfo>
#include <QRandomGenerator>

namespace shardwise {
namespace {

/// Short enough to write on a board.
int freshSeed()
{
    return QRandomGenerator::global()->bounded(1000, 10'000);
}

} // namespace

SelfCheck::SelfCheck(Progress& progress, Announcer& announcer, FilePicker* picker, QObject* parent)
    : QObject(parent), m_announcer(announcer), m_picker(picker), m_seed(freshSeed())
{
    connect(&m_asker, &Asker::settled, this, [this, &progress] {
        m_outcomes[m_index] = m_asker.outcome();
        progress.count(static_cast<Skill>(m_exercises[m_index].index()), m_asker.outcome() == Asker::Right);
        emit changed();
    });
    connect(&m_asker, &Asker::said, this,
            [this](const QString& sentence) { m_announcer.announce(text::paragraph({sentence, score()})); });
}

QString SelfCheck::heading() const
{
    if (!active())
        return {};
    return tr("Exercise %1 of %2: %3")
        .arg(text::number(m_index + 1), text::number(static_cast<double>(m_exercises.size())),
             text::skillName(static_cast<Skill>(m_exercises[m_index].index())));
}

void SelfCheck::chooseSeed(const QString& typed)
{
    const Read<int> seed = io::readCount(io::fromLocalNumbers(typed), allowedSeed, tr("Seed"));
    if (!seed) {
        m_announcer.complain(text::describe(seed.error()));
        return;
    }
    m_seed = *seed;
    m_announcer.dismissProblem();
    m_announcer.announce(tr("Seed %1.").arg(m_seed));
    emit changed();
}

void SelfCheck::start()
{
    m_exercises = exercisesOf(m_seed);
    m_outcomes.fill(Asker::Open, std::ssize(m_exercises));
    m_index = 0;
    ask();
}

void SelfCheck::next()
{
    if (!active() || !m_asker.isSettled())
        return;
    if (const QString result = score(); !result.isEmpty()) {
        m_seed = freshSeed();
        stop();
        m_announcer.announce(result);
        return;
    }
    ++m_index;
    ask();
}

void SelfCheck::stop()
{
    m_exercises.clear();
    m_outcomes.clear();
    m_asker.ask({});
    emit changed();
}

void SelfCheck::ask()
{
    const NodeTopology* node = nodeOf(m_exercises[m_index]);
    m_node.show(node != nullptr ? std::optional(*node) : std::nullopt, std::nullopt);
    m_asker.ask(text::wordExercise(m_exercises[m_index]));
    emit changed();
    m_announcer.announce(text::paragraph({tr("%1.").arg(heading()), m_asker.given(), m_asker.prompt(),
                                          node != nullptr ? tr("F6 moves to the matrix.") : QString()}));
}

void SelfCheck::saveSheet(bool answers)
{
    m_picker->pickToSave(answers ? tr("Save the answer key") : tr("Save the exercises"),
                         tr("Web pages (*.html)"),
                         (answers ? tr("self-check-%1-key.html") : tr("self-check-%1.html")).arg(m_seed),
                         this, [this, page = io::exerciseSheet(m_seed, answers)](const QString& path) {
                             if (const Read<void> written = io::writeFile(path, page))
                                 m_announcer.announce(tr("Saved %1.").arg(QFileInfo(path).fileName()));
                             else
                                 m_announcer.complain(text::describe(written.error()));
                         });
}

} // namespace shardwise
