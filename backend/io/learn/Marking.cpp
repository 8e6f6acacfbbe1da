#include "io/learn/Marking.h"

#include "io/TypedText.h"
#include "io/learn/Arithmetic.h"
#include "text/Tr.h"

#include <QRegularExpression>

#include <cmath>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

enum class Dimension { Size, Rate, Time, Share };

struct AnswerUnit {
    QStringList spellings; ///< The symbol first.
    Dimension dimension = Dimension::Size;
    double size = 1;
    QString twin; ///< The unit that this one is often confused with.
};

std::optional<AnswerUnit> answerUnitOf(const QString& written)
{
    using enum Dimension;
    const QList<AnswerUnit> units{{{u"B"_s, u"byte"_s, u"bytes"_s}, Size, 1},
                                  {{u"KB"_s}, Size, 1e3},
                                  {{u"KiB"_s}, Size, 1024},
                                  {{u"MB"_s, u"megabytes"_s}, Size, 1e6, u"MiB"_s},
                                  {{u"MiB"_s, u"mebibytes"_s}, Size, mebibyte, u"MB"_s},
                                  {{u"GB"_s, u"gigabytes"_s}, Size, gigabyte, u"GiB"_s},
                                  {{u"GiB"_s, u"gibibytes"_s}, Size, gibibyte, u"GB"_s},
                                  {{u"TB"_s, u"terabytes"_s}, Size, 1e12, u"TiB"_s},
                                  {{u"TiB"_s}, Size, 1024 * gibibyte, u"TB"_s},
                                  {{u"GB/s"_s, u"GBps"_s}, Rate, gigabyte},
                                  {{u"Gb/s"_s, u"Gbit/s"_s, u"Gbps"_s}, Rate, gigabit},
                                  {{u"s"_s, u"seconds"_s}, Time, 1, u"ms"_s},
                                  {{u"ms"_s, u"milliseconds"_s}, Time, 1e-3, u"s"_s},
                                  {{u"%"_s, u"percent"_s}, Share, 0.01}};
    // Match case-sensitively first, since only case tells Gb/s from GB/s.
    for (const Qt::CaseSensitivity cases : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const AnswerUnit& unit : units) {
            if (unit.spellings.contains(written, cases))
                return unit;
        }
    }
    return std::nullopt;
}

/// The factor of a leading word such as "thousand" or "M", or 1 without one. It knows those of every
/// language, since the teacher's may not be the student's.
double multiplierIn(const QString& words)
{
    const QString word = words.section(u' ', 0, 0);
    const auto isOneOf = [&word](const QStringList& spellings) {
        return spellings.contains(word, Qt::CaseInsensitive);
    };
    if (isOneOf({u"k"_s, u"thousand"_s, u"Tausend"_s, u"千"_s}))
        return 1e3;
    if (isOneOf({u"万"_s}))
        return 1e4;
    if (isOneOf({u"亿"_s}))
        return 1e8;
    if (isOneOf({u"billion"_s, u"Milliarden"_s, u"十亿"_s}))
        return 1e9;
    return isOneOf({u"M"_s, u"million"_s, u"Millionen"_s, u"百万"_s}) ? 1e6 : 1;
}

/// Compares with the question's tolerance, scaled by `wanted` ÷ its answer.
bool isNear(double value, double wanted, const text::Question& question)
{
    const double scale = question.answer == 0 ? 1 : std::abs(wanted / question.answer);
    return std::abs(value - wanted) <= (question.tolerance * scale) + 1e-9;
}

QString slipBehind(double value, const text::Question& question)
{
    for (const text::Slip& slip : question.slips) {
        if (isNear(value, slip.answer, question))
            return slip.remark;
    }
    const auto isOutBy = [&](double factor) {
        return isNear(value, factor * question.answer, question)
               || isNear(value, question.answer / factor, question);
    };
    if (!question.options.isEmpty())
        return {};
    if (isOutBy(-1))
        return Tr::tr("Check the sign.");
    if (isOutBy(1000))
        return Tr::tr("That is out by a factor of a thousand. Check the units.");
    if (question.unit.isEmpty())
        return {};
    return isOutBy(2) ? Tr::tr("That is out by a factor of 2. Is something counted twice, or left out?")
                      : QString();
}

} // namespace

std::optional<Quantity> readQuantity(const QString& typed)
{
    // Words, then the arithmetic up to its last digit or bracket, and then the unit. Only what follows the
    // last = is read.
    static const QRegularExpression pattern(uR"(^[\p{L}~≈ ]*+(?<sum>.*\d\)*) *(?<unit>\D*?)\.?$)"_s);
    const QRegularExpressionMatch match = pattern.match(typed.section(u'=', -1));
    const std::optional<double> value = evaluate(match.captured(u"sum"));
    return value ? std::optional(Quantity{*value, match.captured(u"unit").trimmed()}) : std::nullopt;
}

Marking markTyped(const text::Question& question, const QString& typed, const QLocale& typedIn)
{
    using enum Marking::Verdict;
    const std::optional<Quantity> quantity = readQuantity(fromLocalNumbers(typed, typedIn));
    const std::optional<AnswerUnit> asked = answerUnitOf(question.unit);
    const std::optional<AnswerUnit> given = quantity ? answerUnitOf(quantity->unit) : std::nullopt;
    static const QRegularExpression arithmetic(uR"(\d *[-+*/×÷^()]|\( *\d)"_s);
    if (!quantity && typed.contains(arithmetic))
        return {NotYet, Tr::tr("This arithmetic cannot be worked out. Check its brackets and signs.")};
    if (!quantity || (asked && given && asked->dimension != given->dimension)) {
        return {NotYet, question.unit.isEmpty() ? Tr::tr("Type a number, such as 12 or -3.")
                                                : Tr::tr("Type a number, in %1.").arg(question.unit)};
    }
    const double value = quantity->value * (asked && given ? given->size / asked->size : 1);
    const auto isRight = [&](double candidate) { return isNear(candidate, question.answer, question); };
    if (!asked && isRight(value * multiplierIn(quantity->unit)))
        return {Right};
    // A share may be given as a fraction of 1, and a fraction as a percentage.
    if (isRight(value) || (asked && !given && asked->dimension == Dimension::Share && isRight(100 * value))
        || (!asked && given && given->dimension == Dimension::Share && isRight(value / 100)))
        return {Right};
    // Arithmetic on sizes often stops at bytes.
    const QStringList others = !asked || given                       ? QStringList()
                               : asked->dimension == Dimension::Size ? QStringList{asked->twin, u"bytes"_s}
                                                                     : QStringList{asked->twin};
    for (const QString& name : others) {
        if (const auto other = answerUnitOf(name); other && isRight(value * other->size / asked->size))
            return {
                NotYet,
                Tr::tr("That is right in %1. Now give it in %2, or add your unit.").arg(name, question.unit),
                name};
    }
    return {.verdict = Wrong, .remark = slipBehind(value, question), .value = value};
}

Marking markChosen(const text::Question& question, int option)
{
    using enum Marking::Verdict;
    if (option < 0)
        return {NotYet, Tr::tr("Choose an answer first.")};
    return option == question.answer ? Marking{Right} : Marking{Wrong, slipBehind(option, question)};
}

} // namespace shardwise::io
