#pragma once

#include <QFont>
#include <QRectF>

#include <algorithm>
#include <vector>

class QPainter;

namespace shardwise {

/// What stands between dollar signs: text with `_{}`, `^{}` and `\frac{}{}`. Anything else stays as typed.
class Formula {
public:
    explicit Formula(QStringView source) : Formula(source, 0) {}

    [[nodiscard]] bool hasFraction() const
    {
        return std::ranges::count(m_parts, Part::Kind::Fraction, &Part::kind) > 0;
    }
    /// Its extent, with the origin on the baseline at its left end.
    [[nodiscard]] QRectF boxIn(const QFont& font) const;
    /// Draws it from `origin`, if there is a painter, and returns `boxIn`.
    QRectF draw(QPainter* painter, QPointF origin, const QFont& font) const;
    [[nodiscard]] QString mathMl() const;
    /// In words, for a screen reader.
    [[nodiscard]] QString spoken() const;

private:
    struct Part {
        enum class Kind { Text, Lower, Upper, Fraction };

        Kind kind = Kind::Text;
        QString text;
        std::vector<Formula> inner;
    };

    Formula(QStringView source, int depth);
    static QRectF drawFraction(const Part& fraction, QPainter* painter, QPointF origin, const QFont& font);

    /// Takes one character or sign off the front.
    void addText(QStringView& source, int depth);

    std::vector<Part> m_parts;
};

} // namespace shardwise
