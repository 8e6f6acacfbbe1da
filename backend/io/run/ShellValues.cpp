#include "io/run/ShellValues.h"

#include <QRegularExpression>

#include <cmath>

using namespace Qt::StringLiterals;

namespace shardwise::io::shell {
namespace {

constexpr int mostTerms = 200;
/// Integers up to this size are exact as doubles.
constexpr double largestTerm = 1e15;

std::optional<double> applied(const QString& sign, double left, double right)
{
    if ((sign == u"/" || sign == u"%") && right == 0)
        return std::nullopt;
    const QHash<QString, double> results{{u"*"_s, left * right},
                                         {u"/"_s, right == 0 ? 0 : std::trunc(left / right)},
                                         {u"%"_s, right == 0 ? 0 : std::fmod(left, right)},
                                         {u"+"_s, left + right},
                                         {u"-"_s, left - right},
                                         {u"<"_s, left < right},
                                         {u"<="_s, left <= right},
                                         {u">"_s, left > right},
                                         {u">="_s, left >= right},
                                         {u"=="_s, left == right},
                                         {u"!="_s, left != right}};
    return std::abs(results[sign]) <= largestTerm ? std::optional(results[sign]) : std::nullopt;
}

/// Takes an expression off the front of the terms, with operators that bind at least as tightly as `level`.
// NOLINTNEXTLINE(misc-no-recursion): there are at most `mostTerms`.
std::optional<double> takeExpression(QStringList& terms, const Variables& variables, int level = 0)
{
    static const QList<QStringList> levels{
        {u"=="_s, u"!="_s}, {u"<"_s, u"<="_s, u">"_s, u">="_s}, {u"+"_s, u"-"_s}, {u"*"_s, u"/"_s, u"%"_s}};
    if (terms.isEmpty())
        return std::nullopt;
    if (level < levels.size()) {
        std::optional<double> value = takeExpression(terms, variables, level + 1);
        while (value && levels[level].contains(terms.value(0))) {
            const QString sign = terms.takeFirst();
            const std::optional<double> right = takeExpression(terms, variables, level + 1);
            value = right ? applied(sign, *value, *right) : std::nullopt;
        }
        return value;
    }
    const QString term = terms.takeFirst();
    if (term == u"(") {
        const std::optional<double> value = takeExpression(terms, variables);
        return !terms.isEmpty() && terms.takeFirst() == u")" ? value : std::nullopt;
    }
    bool valid = false;
    const auto number = static_cast<double>(variables.value(term, {term}).value(0).toLongLong(&valid));
    return valid && std::abs(number) <= largestTerm ? std::optional(number) : std::nullopt;
}

Truth compared(const QString& left, const QString& sign, const QString& right)
{
    static const QHash<QString, QString> numeric{{u"-eq"_s, u"=="_s}, {u"-ne"_s, u"!="_s},
                                                 {u"-lt"_s, u"<"_s},  {u"-le"_s, u"<="_s},
                                                 {u"-gt"_s, u">"_s},  {u"-ge"_s, u">="_s}};
    if (numeric.contains(sign))
        return arithmetic(left + numeric[sign] + right, {}).transform([](qint64 value) {
            return value != 0;
        });
    if (right.contains(u'*') || (sign != u"=" && sign != u"==" && sign != u"!="))
        return std::nullopt;
    return (left == right) != (sign == u"!=");
}

QStringList wordsIn(const QStringList& elements)
{
    return elements.join(u' ').simplified().split(u' ', Qt::SkipEmptyParts);
}

} // namespace

std::optional<qint64> arithmetic(const QString& expression, const Variables& variables)
{
    static const QRegularExpression term(uR"(\w+|[<>=!]=|\S)"_s);
    QStringList terms;
    for (auto each = term.globalMatch(expression); each.hasNext() && terms.size() <= mostTerms;)
        terms << each.next().captured();
    const std::optional<double> value =
        terms.size() <= mostTerms ? takeExpression(terms, variables) : std::nullopt;
    return value && terms.isEmpty() ? std::optional(static_cast<qint64>(*value)) : std::nullopt;
}

Truth test(QStringList words)
{
    words.replaceInStrings(argument, QString());
    const bool negated = words.value(0) == u"!";
    if (negated)
        words.removeFirst();
    Truth truth;
    if (!std::ranges::all_of(words, isKnown))
        return std::nullopt;
    if (words.size() <= 1)
        truth = !words.value(0).isEmpty() && words.value(0) != u"-n";
    else if (words.size() == 2 && (words[0] == u"-z" || words[0] == u"-n"))
        truth = words[1].isEmpty() == (words[0] == u"-z");
    else if (words.size() == 3)
        truth = compared(words[0], words[1], words[2]);
    return truth.transform([negated](bool holds) { return holds != negated; });
}

QStringList either(const QStringList& one, const QStringList& other)
{
    const QStringList first = wordsIn(one);
    const QStringList second = wordsIn(other);
    const qsizetype shared = std::ranges::mismatch(first, second).in1 - first.begin();
    QStringList words = first.first(shared);
    // A flag keeps its name, so that its setting is unknown rather than left at its default.
    for (const QString& word : first.sliced(shared) + second.sliced(shared))
        words << (word.startsWith(unknown) ? word : unknown + word);
    return one.size() > 1 || other.size() > 1 ? words : QStringList{words.join(u' ')};
}

} // namespace shardwise::io::shell
