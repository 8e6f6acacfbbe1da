#include "io/TypedText.h"

#include "core/model/Model.h"
#include "io/TextFile.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

/// Folds full-width digits and the like, as an input method types them, and every kind of minus.
QString tidied(const QString& typed)
{
    static const QRegularExpression minus(uR"([\p{Pd}−])"_s);
    return plainText(typed.normalized(QString::NormalizationForm_KC)).replace(minus, u"-"_s).trimmed();
}

std::optional<double> numberIn(QString text)
{
    static const QRegularExpression grouped(uR"(^-?[1-9]\d{0,2}([, _']\d{3})+(\.\d+)?$)"_s);
    static const QRegularExpression separator(u"[, _']"_s);
    if (grouped.match(text).hasMatch())
        text.remove(separator);
    bool valid = false;
    const double value = text.replace(u',', u'.').toDouble(&valid);
    return valid && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

double scaleOf(const QString& unit)
{
    return unit.isEmpty()
               ? 1
               : std::pow(1000.0, static_cast<double>(u"KMBT"_s.indexOf(unit.front().toUpper()) + 1));
}

} // namespace

Read<int> readCount(const QString& typed, Range allowed, const QString& source)
{
    const QString text = tidied(typed);
    const auto value = numberIn(text);
    // "4.000" is four to one reader and four thousand to another.
    if (!value || text.contains(u'.') || *value != std::floor(*value) || !allowed.contains(*value))
        return refuse(source, fault::BadNumber{.found = text.toStdString(), .allowed = allowed});
    return static_cast<int>(*value);
}

Read<double> readNumber(const QString& typed, Range allowed, const QString& source)
{
    const QString text = tidied(typed);
    const auto value = numberIn(text);
    if (!value || !allowed.contains(*value))
        return refuse(source,
                      fault::BadNumber{.found = text.toStdString(), .allowed = allowed, .whole = false});
    return *value;
}

QString fromLocalNumbers(const QString& typed)
{
    if (QLocale().decimalPoint() != u",")
        return typed;
    static const QRegularExpression grouped(uR"((?<![\d.,])[1-9]\d{0,2}(\.\d{3})+(?![\d.]))"_s);
    static const QRegularExpression decimalComma(uR"((?<![\d.,])(\d+),(\d+)(?![\d.,]))"_s);
    QString text = tidied(typed);
    for (auto match = grouped.match(text); match.hasMatch(); match = grouped.match(text))
        text.replace(match.capturedStart(), match.capturedLength(), match.captured().remove(u'.'));
    return text.replace(decimalComma, uR"(\1.\2)"_s);
}

Read<int> readChoice(const QString& typed, const QStringList& choices, const QString& source)
{
    fault::NotOneOf fault{.found = typed.toStdString()};
    for (const QString& choice : choices) {
        if (sameName(typed, choice))
            return static_cast<int>(fault.choices.size());
        fault.choices.push_back(choice.toStdString());
    }
    return refuse(source, fault);
}

std::optional<Read<double>> readParameterCount(const QString& typed)
{
    static const QRegularExpression size(
        uR"(^(?<number>[-+]?[\d.][\d.,_' ]*?(e\+?\d+)?) *(?<unit>[kmbt]|million|billion|trillion)?$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression ambiguous(uR"(^[1-9]\d{0,2},\d{3}$)"_s);

    const QString text = tidied(typed);
    const QRegularExpressionMatch match = size.match(text);
    const QString digits = match.captured(u"number");
    const QString unit = match.captured(u"unit");
    const auto value = numberIn(digits);
    if (!value)
        return std::nullopt;
    if (!unit.isEmpty() && ambiguous.match(digits).hasMatch())
        return refuse(text, fault::AmbiguousComma{});

    const double parameters = std::round(*value * scaleOf(unit));
    if (unit.isEmpty() && *value > 0 && parameters < allowedParameters.least)
        return refuse(text, fault::SizeWithoutUnit{});
    if (!allowedParameters.contains(parameters))
        return refuse(text,
                      fault::ParametersOutOfRange{.parameters = parameters, .allowed = allowedParameters});
    return parameters;
}

QString withoutJoints(const QString& name)
{
    static const QRegularExpression joints(uR"([\s_-])"_s);
    return tidied(name).remove(joints);
}

bool sameName(const QString& one, const QString& other)
{
    return withoutJoints(one).compare(withoutJoints(other), Qt::CaseInsensitive) == 0;
}

} // namespace shardwise::io
