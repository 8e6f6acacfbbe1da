#include "viewmodels/learn/Progress.h"

#include "scenes/learn/LessonFile.h"

#include <QSettings>

#include <array>

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

constexpr int progressVersion = 2;

/// Replaces slashes, which QSettings would read as group separators.
QString asGroup(QString name)
{
    return name.replace(u'/', u'_').replace(u'\\', u'_');
}

QString placeKey(const Lesson& lesson, QStringView field)
{
    return u"places/%1/%2"_s.arg(asGroup(lesson.key), field);
}

QString storedName(Skill skill)
{
    static constexpr std::array names{
        "groups",  "largestTp", "memory", "crossSocket", "sizing",  "state",   "activations", "collectives",
        "overlap", "zero",      "layer",  "pipeline",    "context", "experts", "adapters",    "serving"};
    static_assert(names.size() == skillCount);
    return QString::fromLatin1(names.at(static_cast<int>(skill)));
}

QString answerKey(const Lesson& lesson, int step)
{
    return u"answers/%1/%2"_s.arg(asGroup(lesson.id), lesson.steps[step].questionKey);
}

QString skillKey(Skill skill, QStringView field)
{
    return u"skills/%1/%2"_s.arg(storedName(skill), field);
}

QString inProgress(const QString& key)
{
    return u"progress/"_s + key;
}

} // namespace

Progress::Progress(QSettings& settings, QObject* parent) : QObject(parent), m_settings(settings) {}

void Progress::migrate(const Lesson& lesson)
{
    const QString old = u"lessons/"_s + asGroup(lesson.id);
    if (!value(old + u"/step"_s).isValid() && !value(old + u"/finished"_s).isValid())
        return;
    // Block signals, because the list of lessons calls this while it is being built.
    const QSignalBlocker quiet(this);
    reach(lesson, value(old + u"/step"_s).toInt());
    store(placeKey(lesson, u"finished"), value(old + u"/finished"_s).toBool());
    for (int step = 0; step < lesson.steps.size(); ++step) {
        const QString answer = u"%1/answers/%2/"_s.arg(old, QString::number(step));
        if (const QVariant right = value(answer + u"right"_s);
            right.isValid() && !lesson.steps[step].questionKey.isEmpty())
            keepFirstAnswer(lesson, step, {value(answer + u"text"_s).toString(), right.toBool()});
    }
    remove(old);
}

int Progress::stepOf(const Lesson& lesson) const
{
    return std::max(0, value(placeKey(lesson, u"step")).toInt());
}

bool Progress::isFinished(const Lesson& lesson) const
{
    return value(placeKey(lesson, u"finished")).toBool();
}

void Progress::reach(const Lesson& lesson, int step)
{
    store(placeKey(lesson, u"step"), step);
}

void Progress::finish(const Lesson& lesson)
{
    for (int step = 0; step < lesson.steps.size(); ++step) {
        if (!lesson.steps[step].questionKey.isEmpty())
            remove(answerKey(lesson, step));
    }
    reach(lesson, 0);
    store(placeKey(lesson, u"finished"), true);
}

std::optional<text::FirstAnswer> Progress::firstAnswer(const Lesson& lesson, int step) const
{
    const QVariant right = value(answerKey(lesson, step) + u"/right"_s);
    if (!right.isValid())
        return std::nullopt;
    return text::FirstAnswer{.text = value(answerKey(lesson, step) + u"/text"_s).toString(),
                             .right = right.toBool()};
}

void Progress::keepFirstAnswer(const Lesson& lesson, int step, const text::FirstAnswer& answer)
{
    if (firstAnswer(lesson, step))
        return;
    store(answerKey(lesson, step) + u"/text"_s, answer.text);
    store(answerKey(lesson, step) + u"/right"_s, answer.right);
}

Progress::Tally Progress::tallyOf(Skill skill) const
{
    const int asked = std::clamp(value(skillKey(skill, u"asked")).toInt(), 0, 1'000'000);
    return {.right = std::clamp(value(skillKey(skill, u"right")).toInt(), 0, asked), .asked = asked};
}

void Progress::count(Skill skill, bool right)
{
    const Tally before = tallyOf(skill);
    store(skillKey(skill, u"asked"), before.asked + 1);
    store(skillKey(skill, u"right"), before.right + (right ? 1 : 0));
}

void Progress::clear()
{
    m_settings.remove(u"progress"_s);
    emit changed();
}

QVariant Progress::value(const QString& key) const
{
    return m_settings.value(inProgress(key));
}

QStringList Progress::keysIn(const QString& group) const
{
    m_settings.beginGroup(inProgress(group));
    QStringList keys = m_settings.childKeys();
    m_settings.endGroup();
    keys.sort();
    for (QString& key : keys)
        key.prepend(group + u'/');
    return keys;
}

void Progress::store(const QString& key, const QVariant& value)
{
    m_settings.setValue(inProgress(u"version"_s), progressVersion);
    m_settings.setValue(inProgress(key), value);
    emit changed();
}

void Progress::remove(const QString& key)
{
    m_settings.remove(inProgress(key));
    emit changed();
}

} // namespace shardwise
