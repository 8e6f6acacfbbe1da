#include "viewmodels/learn/Progress.h"

#include <QSettings>

#include <array>

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

QString lessonKey(const QString& lesson, QStringView field)
{
    // QSettings would read a slash as a group.
    return u"progress/lessons/%1/%2"_s.arg(QString(lesson).replace(u'/', u'_').replace(u'\\', u'_'), field);
}

QString storedName(Skill skill)
{
    static constexpr std::array names{"groups", "largestTp",   "memory",      "crossSocket", "sizing",
                                      "state",  "activations", "collectives", "overlap",     "zero",
                                      "layer",  "pipeline",    "context",     "experts",     "adapters"};
    static_assert(names.size() == skillCount);
    return QString::fromLatin1(names.at(static_cast<int>(skill)));
}

QString answerKey(const QString& lesson, int step, QStringView field)
{
    return lessonKey(lesson, u"answers/%1/%2"_s.arg(step).arg(field));
}

QString skillKey(Skill skill, QStringView field)
{
    return u"progress/skills/%1/%2"_s.arg(storedName(skill), field);
}

} // namespace

Progress::Progress(QSettings& settings, QObject* parent) : QObject(parent), m_settings(settings) {}

int Progress::stepOf(const QString& lesson) const
{
    return std::max(0, m_settings.value(lessonKey(lesson, u"step")).toInt());
}

bool Progress::isFinished(const QString& lesson) const
{
    return m_settings.value(lessonKey(lesson, u"finished")).toBool();
}

void Progress::reach(const QString& lesson, int step)
{
    store(lessonKey(lesson, u"step"), step);
}

void Progress::finish(const QString& lesson)
{
    m_settings.remove(lessonKey(lesson, u"answers"));
    reach(lesson, 0);
    store(lessonKey(lesson, u"finished"), true);
}

std::optional<text::FirstAnswer> Progress::firstAnswer(const QString& lesson, int step) const
{
    if (!m_settings.contains(answerKey(lesson, step, u"right")))
        return std::nullopt;
    return text::FirstAnswer{.text = m_settings.value(answerKey(lesson, step, u"text")).toString(),
                             .right = m_settings.value(answerKey(lesson, step, u"right")).toBool()};
}

void Progress::keepFirstAnswer(const QString& lesson, int step, const text::FirstAnswer& answer)
{
    if (firstAnswer(lesson, step))
        return;
    store(answerKey(lesson, step, u"text"), answer.text);
    store(answerKey(lesson, step, u"right"), answer.right);
}

Progress::Tally Progress::tallyOf(Skill skill) const
{
    const int asked = std::clamp(m_settings.value(skillKey(skill, u"asked")).toInt(), 0, 1'000'000);
    return {.right = std::clamp(m_settings.value(skillKey(skill, u"right")).toInt(), 0, asked),
            .asked = asked};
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

void Progress::store(const QString& key, const QVariant& value)
{
    m_settings.setValue(u"progress/version"_s, 1);
    m_settings.setValue(key, value);
    emit changed();
}

} // namespace shardwise
