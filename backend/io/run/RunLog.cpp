#include "io/run/RunLog.h"

#include "io/TextFile.h"
#include "io/run/ServerLog.h"

#include <QTime>

#include <cmath>
#include <numeric>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

constexpr qsizetype longestLogLine = 4'000;
constexpr qsizetype longestMessage = 1'500;
constexpr std::size_t mostSamples = 100'000;
/// A traceback that is further up belongs to something else.
constexpr int longestTraceback = 60;

/// The number that follows these words, perhaps with commas.
std::optional<double> numberAfter(QStringView line, QStringView words)
{
    const qsizetype place = line.indexOf(words);
    if (place < 0)
        return std::nullopt;
    const QStringView rest = line.sliced(place + words.size()).trimmed();
    const auto end = std::ranges::find_if(
        rest, [](QChar each) { return !each.isDigit() && each != u'.' && each != u','; });
    bool valid = false;
    const double value = rest.first(end - rest.begin()).toString().remove(u',').toDouble(&valid);
    return valid ? std::optional(value) : std::nullopt;
}

/// Each amount that matches the pattern, in which @ stands for an amount.
QList<Bytes> amountsIn(const QString& message, const QString& pattern)
{
    static const QStringList units{u"bytes"_s, u"KiB"_s, u"MiB"_s, u"GiB"_s};
    QList<Bytes> amounts;
    const QRegularExpression whole(QString(pattern).replace(u'@', uR"((\d+(?:\.\d+)?) (bytes|[KMG]iB))"_s));
    for (const QRegularExpressionMatch& match : whole.globalMatch(message))
        amounts << match.captured(1).toDouble()
                       * std::pow(1024.0, static_cast<double>(units.indexOf(match.captured(2))));
    return amounts;
}

std::optional<OutOfMemory> withFigures(OutOfMemory failure, const QString& message)
{
    const auto first = [&](const QString& pattern) { return amountsIn(message, pattern).value(0); };
    failure.tried = first(u"Tried to allocate @"_s);
    failure.capacity = std::max(first(u"total capaci?ty of @"_s), first(u"@ total capacity"_s));
    failure.allocated =
        std::max(first(u"allocated memory @ is allocated"_s), first(u"@ already allocated"_s));
    failure.unallocated = std::max({first(u"@ is reserved by PyTorch but"_s), first(u"@ cached"_s),
                                    first(u"@ reserved in total"_s) - failure.allocated});
    // In a container, this process is listed by a number like the others. It is the least that could hold
    // what PyTorch has.
    QList<Bytes> processes = amountsIn(message, uR"(Process \d+ has @)"_s);
    std::ranges::sort(processes);
    const auto own = std::ranges::lower_bound(processes, 0.99 * (failure.allocated + failure.unallocated));
    if (!message.contains(u"this process has") && own != processes.end())
        processes.erase(own);
    failure.ofOthers = std::reduce(processes.begin(), processes.end(), 0.0);
    // The older wordings list no processes. What they leave unexplained includes this one's CUDA context.
    if (const QList<Bytes> free = amountsIn(message, u"@ free;"_s); !free.isEmpty())
        failure.ofOthers = std::max(0.0, failure.capacity - failure.allocated - failure.unallocated
                                             - free.first() - (2 * gibibyte));
    return failure.tried > 0 && failure.capacity > 0 ? std::optional(failure) : std::nullopt;
}

double medianOf(std::vector<double> values)
{
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

/// The first step that is timed has the warm-up in it.
double typicalStepOf(const std::vector<double>& steps)
{
    return medianOf({steps.begin() + (steps.size() > 1 ? 1 : 0), steps.end()});
}

} // namespace

void LogReader::add(QStringView piece)
{
    for (qsizetype start = 0; start < piece.size();) {
        // A progress bar redraws its line after a carriage return.
        const QStringView rest = piece.sliced(start);
        const qsizetype end =
            std::ranges::find_if(rest, [](QChar each) { return each == u'\n' || each == u'\r'; })
            - rest.begin();
        m_open += rest.first(std::min(end, longestLogLine - m_open.size()));
        if (end < rest.size()) {
            readLine(m_open);
            m_open.resize(0);
            m_line += rest[end] == u'\n' ? 1 : 0;
        }
        start += end + 1;
    }
}

void LogReader::readLine(QStringView line)
{
    QString plain;
    if (std::ranges::any_of(
            line, [](QChar each) { return each == u'\x1B' || each == u'\u00A0' || each == u'\u200B'; })) {
        static const QRegularExpression colour(u"\x1B\\[[0-9;]*m"_s);
        line = plain = plainText(line.toString().remove(colour));
    }
    line = line.trimmed();
    if (line.isEmpty() || line.startsWith(u'#'))
        return;
    readFailure(line);
    readSettings(line);
    readSteps(line);
    for (const auto& [key, value] : serverKeysIn(line))
        state(key, value);
}

void LogReader::readFailure(QStringView line)
{
    using enum OutOfMemory::Place;
    if (!m_message.isEmpty()) {
        // A second message is another rank's.
        if (line.contains(u"out of memory"))
            m_message.resize(std::max(m_message.size(), longestMessage), u' ');
        if (m_message.size() < longestMessage)
            m_message += u' ' + line.toString();
    } else if (const qsizetype start = line.indexOf(u"out of memory. "); start >= 0) {
        m_message = line.sliced(start).toString();
        m_failure.place = m_line - m_placeLine <= longestTraceback ? m_failure.place : Unknown;
        m_failure.file = m_file;
        m_failure.line = m_line;
    } else if (line.contains(u"File \"")) {
        const bool loss =
            line.contains(u"/loss") || line.contains(u"cross_entropy") || line.contains(u"log_softmax");
        const bool optimizer = line.contains(u"/optim/") || line.contains(u"/ops/adam");
        // Only the innermost frame tells, since a trainer's own frames name the loss on every path.
        m_failure.place = loss                           ? Loss
                          : optimizer                    ? Optimizer
                          : line.contains(u"/autograd/") ? Backward
                                                         : Unknown;
        m_placeLine = m_line;
    }
}

void LogReader::readSettings(QStringView line)
{
    if (line.contains(u"arguments ---")) {
        m_inArguments = !line.contains(u"end of");
    } else if (const qsizetype dots = m_inArguments ? line.indexOf(u" ...") : -1; dots > 0) {
        const QString value = line.sliced(dots).trimmed().toString().section(u' ', 1);
        state(line.first(dots).toString().section(u' ', -1), value);
    }
    if (!line.contains(u"atch size") && !line.contains(u"steps = "))
        return;
    static const QList<std::pair<QString, QString>> phrases{
        {u"log.micro_batch"_s, u"batch size per device ="_s},
        {u"log.global_batch"_s, u"& accumulation) ="_s},
        {u"log.accumulation"_s, u"Gradient Accumulation steps ="_s},
        {u"log.micro_batch"_s, u"with local batch size"_s},
        {u"log.global_batch"_s, u", global batch size"_s},
        {u"log.accumulation"_s, u"gradient accumulation steps"_s},
        {u"log.seq_len"_s, u", sequence length"_s}};
    for (const auto& [key, words] : phrases) {
        if (const std::optional<double> value = numberAfter(line, words))
            state(key, QString::number(*value, 'f', 0));
    }
    m_totalSteps = numberAfter(line, u"Total optimization steps =").value_or(m_totalSteps);
}

void LogReader::readSteps(QStringView line)
{
    const auto scaled = [](std::optional<double> value, double factor) {
        return value.transform([=](double each) { return each * factor; });
    };
    if (line.contains(u"ps: ") && line.contains(u"step: ")) {
        readTorchtitanStep(line);
    } else if (line.contains(u"it")) {
        note(m_steps, scaled(numberAfter(line, u"elapsed time per iteration (ms):"), 1e-3));
        // Megatron-LM's MB are MiB.
        note(m_peaks, scaled(numberAfter(line, u"max allocated:"), 1.0 / 1024));
        // The total tells Trainer's progress bar from those of loading and evaluating.
        if (const qsizetype rate = line.lastIndexOf(u", ");
            m_totalSteps > 0 && rate > 0 && numberAfter(line, u"/") == m_totalSteps) {
            const std::optional<double> value = numberAfter(line.sliced(rate), u",");
            note(m_steps, value > 0 && line.endsWith(u"it/s]") ? 1 / *value : value);
        }
    }
    if (line.contains(u"(predicted")) {
        note(m_steps, numberAfter(line, u"Step time:"));
        note(m_peaks, numberAfter(line, u"Peak allocated memory:"));
    }
}

void LogReader::readTorchtitanStep(QStringView line)
{
    // Every rank prints each step.
    const std::optional<double> step = numberAfter(line, u"step:");
    if (!step || (m_lastStamp && *step <= m_lastStamp->first))
        return;
    if (*step > 1)
        note(m_rates, numberAfter(line, u" tps:").or_else([&] { return numberAfter(line, u" wps:"); }));
    note(m_peaks, numberAfter(line, u"memory:"));
    constexpr qsizetype stampSize = 12;
    const qsizetype stampEnd = line.indexOf(u" - ");
    const QTime time = stampEnd >= stampSize ? QTime::fromString(line.sliced(stampEnd - stampSize, stampSize),
                                                                 Qt::ISODateWithMs)
                                             : QTime();
    const double seconds = time.isValid() ? time.msecsSinceStartOfDay() / 1e3 : 0;
    if (m_lastStamp && seconds > m_lastStamp->second)
        note(m_steps, (seconds - m_lastStamp->second) / (*step - m_lastStamp->first));
    m_lastStamp = {*step, seconds};
}

void LogReader::note(Series& series, std::optional<double> value) const
{
    if (value > 0 && series.values.size() < mostSamples) {
        series.values.push_back(*value);
        series.line = m_line;
    }
}

void LogReader::state(const QString& key, const QString& value)
{
    if (m_log.keys.size() < mostKeys)
        m_log.keys.insert(key,
                          {{value},
                           value == u"None" || value.isEmpty() ? Given::State::Unset : Given::State::Known,
                           m_file,
                           m_line,
                           Syntax::Log,
                           key});
}

RunLog LogReader::finish()
{
    add(u"\n");
    if (!m_message.isEmpty())
        m_log.failure = withFigures(m_failure, m_message.simplified());
    const auto conclude = [this](const QString& key, const Series& series, const auto& figureOf) {
        m_line = series.line;
        if (!series.values.empty())
            state(key, QString::number(figureOf(series.values), 'g', 8));
    };
    conclude(u"log.step_seconds"_s, m_steps, typicalStepOf);
    conclude(u"log.tokens_per_second_per_gpu"_s, m_rates, medianOf);
    conclude(u"log.peak_gib"_s, m_peaks, std::ranges::max);
    return m_log;
}

} // namespace shardwise::io
