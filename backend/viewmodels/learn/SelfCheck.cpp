#include "viewmodels/learn/SelfCheck.h"

#include "core/SeededRandom.h"
#include "io/TypedText.h"
#include "io/learn/ExerciseSheet.h"
#include "text/Format.h"
#include "text/InputError.h"
#include "text/learn/ExerciseText.h"
#include "viewmodels/shell/Saving.h"

#include <QRandomGenerator>

namespace shardwise {
namespace {

constexpr QLatin1StringView seedKey("selfCheck/seed");
constexpr QLatin1StringView topicKey("selfCheck/topic");

/// A four-digit seed, short enough to write on a board.
int freshSeed()
{
    return QRandomGenerator::global()->bounded(1000, 10'000);
}

std::optional<Subject> subjectNamed(const QString& word)
{
    const qsizetype place = subjectWords().keys().indexOf(word);
    return place < 0 ? std::nullopt : std::optional(subjectWords().at(static_cast<int>(place)));
}

} // namespace

SelfCheck::SelfCheck(Progress& progress, Announcer& announcer, FilePicker* picker, QObject* parent)
    : QObject(parent),
      m_progress(progress),
      m_announcer(announcer),
      m_picker(picker),
      m_round(
          {.question = [this](int turn) { return text::wordExercise(m_exercises[turn]); }, .title = nameOf},
          progress.records(), this, Round::Ending::Results),
      m_seed(io::readCount(progress.value(seedKey).toString(), allowedSeed, {}).value_or(freshSeed())),
      m_subject(subjectNamed(progress.value(topicKey).toString()).value_or(Subject::Mixed))
{
    connect(this, &SelfCheck::changed, this, &SelfCheck::begunChanged);
    connect(&progress, &Progress::changed, this, &SelfCheck::begunChanged);
    connect(&m_round, &Round::asked, this, [this] {
        showNode();
        emit asked();
    });
    connect(&m_round, &Round::said, &announcer, &Announcer::announce);
    connect(&m_round, &Round::settled, this, [this, &progress] {
        progress.count(skillOf(exercise()), m_round.asker()->outcome() == Asker::Right);
    });
    connect(&m_round, &Round::finished, this, [this](const text::Result& result) {
        stop();
        emit finished(result);
    });
}

QStringList SelfCheck::subjects()
{
    QStringList names;
    for (int subject = 0; subject < subjectCount; ++subject)
        names << text::subjectName(static_cast<Subject>(subject));
    return names;
}

void SelfCheck::setSubject(int subject)
{
    m_subject = static_cast<Subject>(std::clamp(subject, 0, subjectCount - 1));
    rememberChoice();
    emit changed();
}

void SelfCheck::rememberChoice()
{
    const QString topic = subjectWords()[m_subject];
    if (m_progress.value(seedKey).toString() == QString::number(m_seed)
        && m_progress.value(topicKey) == topic)
        return;
    m_progress.store(seedKey, m_seed);
    m_progress.store(topicKey, topic);
}

KeptRound SelfCheck::chosen() const
{
    return {.screen = learnFormat().key, .topic = subjectWords()[m_subject], .seed = m_seed};
}

bool SelfCheck::begun() const
{
    return m_progress.records().placeIn(chosen()) != RoundState();
}

QString SelfCheck::nameOf(const KeptRound& round)
{
    const std::optional<Subject> subject = subjectNamed(round.topic);
    return subject ? text::selfCheckTitle(round.seed, *subject) : QString();
}

void SelfCheck::goOn(const KeptRound& round)
{
    m_seed = round.seed;
    m_subject = subjectNamed(round.topic).value_or(m_subject);
    rememberChoice();
    begin(round.state);
}

QString SelfCheck::title() const
{
    return text::selfCheckTitle(m_seed, m_subject);
}

QString SelfCheck::heading() const
{
    if (!active())
        return {};
    return tr("Exercise %1 of %2: %3")
        .arg(text::number(m_round.turn() + 1), text::number(static_cast<double>(m_exercises.size())),
             text::skillName(skillOf(exercise())));
}

void SelfCheck::chooseSeed(const QString& typed)
{
    const Read<int> seed = io::readCount(io::fromLocalNumbers(typed), allowedSeed, tr("Round"));
    if (!seed) {
        m_announcer.complain(text::describe(seed.error()));
        return;
    }
    m_seed = *seed;
    rememberChoice();
    m_announcer.dismissProblem();
    m_announcer.announce(tr("Round %1.").arg(m_seed));
    emit changed();
}

void SelfCheck::drawSeed()
{
    chooseSeed(QString::number(freshSeed()));
}

void SelfCheck::start()
{
    rememberChoice();
    begin(std::nullopt);
}

void SelfCheck::begin(const std::optional<RoundState>& from)
{
    m_exercises = exercisesOf(m_seed, m_subject);
    m_round.start(static_cast<int>(m_exercises.size()), chosen(), from);
}

void SelfCheck::stop()
{
    m_round.stop();
    emit changed();
}

LearnState SelfCheck::state() const
{
    return active() ? LearnState{.selfCheckSeed = m_seed, .subject = m_subject, .round = m_round.state()}
                    : LearnState();
}

void SelfCheck::restore(const LearnState& state)
{
    if (state == this->state())
        return;
    m_seed = state.selfCheckSeed.value_or(m_seed);
    if (state.selfCheckSeed) {
        m_subject = state.subject;
        begin(state.round);
    } else {
        stop();
    }
}

void SelfCheck::retranslate()
{
    m_round.retranslate();
    if (active())
        showNode();
    emit changed();
}

void SelfCheck::showNode()
{
    const NodeTopology* node = nodeOf(exercise());
    m_node.show(node != nullptr ? std::optional(*node) : std::nullopt, std::nullopt);
    emit changed();
}

QString SelfCheck::summary() const
{
    const Asker* asker = m_round.asker();
    return text::paragraph({tr("%1.").arg(heading()), asker->given(), asker->prompt(),
                            m_node.gpuCount() > 0 ? tr("F6 moves to the matrix.") : QString()});
}

void SelfCheck::saveSheet(bool answers)
{
    const QString label = QString::number(m_seed)
                          + (m_subject == Subject::Topology ? QString() : u'-' + subjectWords()[m_subject]);
    m_picker->pickToSave(answers ? tr("Save the answer key") : tr("Save the exercises"),
                         tr("Web pages (*.html)"),
                         (answers ? tr("self-check-%1-key.html") : tr("self-check-%1.html")).arg(label), this,
                         [this, page = io::exerciseSheet(m_seed, m_subject, answers)](const QString& path) {
                             saveAndSay(m_announcer, path, page);
                         });
}

} // namespace shardwise
