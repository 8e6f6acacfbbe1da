#include "viewmodels/deck/Formula.h"

#include "text/Tr.h"

#include <QFontMetricsF>
#include <QHash>
#include <QPainter>

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

constexpr int deepestFormula = 4;

/// Takes a group in braces, or else one character, off the front.
QStringView takeGroup(QStringView& rest)
{
    qsizetype end = std::min<qsizetype>(1, rest.size());
    for (int open = rest.startsWith(u'{') ? 1 : 0; open > 0 && end < rest.size(); ++end)
        open += rest[end] == u'{' ? 1 : rest[end] == u'}' ? -1 : 0;
    const QStringView group = std::exchange(rest, rest.sliced(end)).first(end);
    return end > 1 ? group.sliced(1).chopped(group.endsWith(u'}') ? 1 : 0) : group;
}

/// Takes a command of TeX that stands for one sign off the front. Empty if there is none.
QString takeSign(QStringView& rest)
{
    static const QHash<QString, QString> signs = [] {
        const QStringList pairs = u"alpha α beta β gamma γ delta δ epsilon ε eta η theta θ lambda λ mu μ pi "
                                  u"π rho ρ sigma σ tau τ phi φ "
                                  "psi ψ omega ω Delta Δ Theta Θ Phi Φ Psi Ψ Omega Ω sum Σ prod Π nabla ∇ "
                                  "partial ∂ infty ∞ cdot · times × div ÷ "
                                  "pm ± le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ approx ≈ propto ∝ in ∈ to → "
                                  "leftarrow ← top ⊤ ldots … sqrt √ "
                                  "log log min min max max exp exp"_s.split(u' ');
        QHash<QString, QString> all;
        for (qsizetype index = 0; index < pairs.size(); index += 2)
            all.insert(u'\\' + pairs[index], pairs[index + 1]);
        return all;
    }();
    if (!rest.startsWith(u'\\'))
        return {};
    const auto length =
        std::find_if_not(rest.begin() + 1, rest.end(), [](QChar each) { return each.isLetter(); })
        - rest.begin();
    QString sign = signs.value(rest.first(length).toString());
    if (!sign.isEmpty())
        rest = rest.sliced(length);
    return sign;
}

QFont scaledFont(QFont font, double factor)
{
    font.setPixelSize(std::max(1, static_cast<int>(factor * font.pixelSize())));
    return font;
}

} // namespace

// Formulas nest, but no deeper than `deepestFormula`.
// NOLINTBEGIN(misc-no-recursion)
Formula::Formula(QStringView source, int depth)
{
    using enum Part::Kind;
    while (!source.isEmpty()) {
        const QChar first = source.front();
        const bool divides = source.startsWith(uR"(\frac{)");
        if (depth < deepestFormula && (divides || first == u'_' || first == u'^')) {
            source = source.sliced(divides ? 5 : 1);
            const Part::Kind script = first == u'_' ? Lower : Upper;
            Part part{divides ? Fraction : script};
            part.inner.push_back(Formula(takeGroup(source), depth + 1));
            if (divides)
                part.inner.push_back(Formula(takeGroup(source), depth + 1));
            m_parts.push_back(std::move(part));
            continue;
        }
        addText(source, depth);
    }
}

void Formula::addText(QStringView& source, int depth)
{
    if (m_parts.empty() || m_parts.back().kind != Part::Kind::Text)
        m_parts.emplace_back();
    const QString sign = takeSign(source);
    if (sign.isEmpty()) {
        m_parts.back().text += source.front() == u'-' ? u'−' : source.front();
        source = source.sliced(1);
        return;
    }
    m_parts.back().text += sign;
    if (sign == u"√" && depth < deepestFormula) {
        const QStringView under = takeGroup(source);
        Formula radicand(under.size() > 1 ? u"(%1)"_s.arg(under) : under.toString(), depth + 1);
        std::ranges::move(radicand.m_parts, std::back_inserter(m_parts));
    }
}

QRectF Formula::boxIn(const QFont& font) const
{
    return draw(nullptr, {}, font);
}

QRectF Formula::drawFraction(const Part& fraction, QPainter* painter, QPointF origin, const QFont& font)
{
    const QFont smaller = scaledFont(font, 0.85);
    const double size = font.pixelSize();
    const double bar = -0.3 * size;
    const QRectF over = fraction.inner.front().boxIn(smaller);
    const QRectF under = fraction.inner.back().boxIn(smaller);
    const double width = std::max(over.width(), under.width()) + (0.4 * size);
    const QPointF top((width - over.width()) / 2, bar - (0.08 * size) - over.bottom());
    const QPointF bottom((width - under.width()) / 2, bar + (0.08 * size) - under.top());
    if (painter != nullptr) {
        fraction.inner.front().draw(painter, origin + top, smaller);
        fraction.inner.back().draw(painter, origin + bottom, smaller);
        painter->fillRect(QRectF(origin + QPointF(0.1 * size, bar - (0.03 * size)),
                                 QSizeF(width - (0.2 * size), 0.06 * size)),
                          painter->pen().color());
    }
    return {QPointF(0, top.y() + over.top()), QPointF(width, bottom.y() + under.bottom())};
}

QRectF Formula::draw(QPainter* painter, QPointF origin, const QFont& font) const
{
    const double size = font.pixelSize();
    QRectF whole(0, -0.85 * size, 0, 1.1 * size);
    for (const Part& part : m_parts) {
        const double rise = part.kind == Part::Kind::Upper   ? -0.4 * size
                            : part.kind == Part::Kind::Lower ? 0.2 * size
                                                             : 0;
        const QPointF at = origin + QPointF(whole.width(), rise);
        QRectF box;
        if (part.kind == Part::Kind::Text) {
            box.setWidth(QFontMetricsF(font).horizontalAdvance(part.text));
            if (painter != nullptr) {
                painter->setFont(font);
                painter->drawText(at, part.text);
            }
        } else {
            box = part.kind == Part::Kind::Fraction
                      ? drawFraction(part, painter, at, font)
                      : part.inner.front().draw(painter, at, scaledFont(font, 0.7));
        }
        whole.setCoords(0, std::min(whole.top(), box.top() + rise), whole.right() + box.width(),
                        std::max(whole.bottom(), box.bottom() + rise));
    }
    return whole;
}

QString Formula::mathMl() const
{
    QStringList row;
    for (const Part& part : m_parts) {
        if (part.kind == Part::Kind::Text) {
            // A browser trims plain spaces.
            row << u"<mtext>%1</mtext>"_s.arg(part.text.toHtmlEscaped().replace(u' ', u'\u00A0'));
        } else if (part.kind == Part::Kind::Fraction) {
            row << u"<mfrac>%1%2</mfrac>"_s.arg(part.inner.front().mathMl(), part.inner.back().mathMl());
        } else {
            const QString base = row.isEmpty() ? u"<mrow></mrow>"_s : row.takeLast();
            row << u"<%1>%2%3</%1>"_s.arg(part.kind == Part::Kind::Upper ? u"msup"_s : u"msub"_s, base,
                                          part.inner.front().mathMl());
        }
    }
    return u"<mrow>%1</mrow>"_s.arg(row.join(QString()));
}

QString Formula::spoken() const
{
    QStringList words;
    for (const Part& part : m_parts) {
        const QString first = part.inner.empty() ? part.text : part.inner.front().spoken();
        words << (part.kind == Part::Kind::Fraction
                      ? Tr::tr("%1, over %2,").arg(first, part.inner.back().spoken())
                  : part.kind == Part::Kind::Upper ? Tr::tr("to the power of %1").arg(first)
                                                   : first);
    }
    return words.join(u' ').simplified();
}
// NOLINTEND(misc-no-recursion)

} // namespace shardwise
