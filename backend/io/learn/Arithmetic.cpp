#include "io/learn/Arithmetic.h"

#include "io/TypedText.h"

#include <QRegularExpression>

#include <cmath>
#include <utility>
#include <vector>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

constexpr char16_t negation = u'~';

int precedenceOf(QChar operation)
{
    if (operation == u'^')
        return 4;
    if (operation == negation)
        return 3;
    return operation == u'(' ? 0 : operation == u'+' || operation == u'-' ? 1 : 2;
}

/// Dijkstra's shunting yard. Each `take` returns false if its token cannot come next.
class Calculator {
public:
    [[nodiscard]] bool takeNumber(double value)
    {
        m_values.push_back(value);
        return std::exchange(m_wantsOperand, false);
    }

    [[nodiscard]] bool takeSign(QChar sign)
    {
        if (m_wantsOperand) {
            if (sign != u'+')
                m_pending += sign == u'-' ? QChar(negation) : sign;
            return sign == u'(' || sign == u'-' || sign == u'+';
        }
        if (sign == u')') {
            reduceFrom(1);
            const bool opened = !m_pending.isEmpty();
            m_pending.chop(1);
            return opened;
        }
        // A power binds to the right.
        reduceFrom(precedenceOf(sign) + (sign == u'^' ? 1 : 0));
        m_pending += sign;
        m_wantsOperand = true;
        return sign != u'(';
    }

    [[nodiscard]] std::optional<double> result()
    {
        if (m_wantsOperand)
            return std::nullopt;
        reduceFrom(1);
        return m_pending.isEmpty() && std::isfinite(m_values.back()) ? std::optional(m_values.back())
                                                                     : std::nullopt;
    }

private:
    void reduceFrom(int precedence)
    {
        for (; !m_pending.isEmpty() && precedenceOf(m_pending.back()) >= std::max(1, precedence);
             m_pending.chop(1)) {
            if (m_pending.back() == negation) {
                m_values.back() = -m_values.back();
                continue;
            }
            const double right = m_values.back();
            m_values.pop_back();
            double& left = m_values.back();
            switch (m_pending.back().unicode()) {
            case u'+': left += right; break;
            case u'-': left -= right; break;
            case u'^': left = std::pow(left, right); break;
            case u'/':
            case u'÷': left /= right; break;
            default: left *= right;
            }
        }
    }

    std::vector<double> m_values;
    QString m_pending; ///< The operations and brackets that wait for their right side.
    bool m_wantsOperand = true;
};

} // namespace

std::optional<double> evaluate(const QString& text)
{
    constexpr Range anyNumber{.least = 0, .most = 1e30};
    static const QRegularExpression token(
        uR"((?<number>[\d.,](?:[\d.,_' ]*\d)?(?:e[-+]?\d+)?)|(?<sign>[-+*x×·/÷^()])|\S)"_s,
        QRegularExpression::CaseInsensitiveOption);
    Calculator calculator;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        if (match.hasCaptured(u"sign")) {
            if (!calculator.takeSign(match.captured().at(0)))
                return std::nullopt;
        } else if (const Read<double> number = readNumber(match.captured(), anyNumber, {});
                   !number || !calculator.takeNumber(*number)) {
            return std::nullopt;
        }
    }
    return calculator.result();
}

} // namespace shardwise::io
