#include "viewmodels/puzzle/CardList.h"

#include "io/TextFile.h"
#include "text/Format.h"
#include "text/puzzle/CardText.h"
#include "viewmodels/simulate/TrainingView.h"

namespace shardwise {

void CardList::show(const QString& text, const io::PuzzleRules& rules, const io::ParsedProgram& parsed,
                    const sim::Attempt& attempt)
{
    m_lines = text.isEmpty() ? QStringList() : io::plainText(text).split(u'\n');
    m_rules = rules;
    m_parsed = parsed;
    m_stage = std::min(m_stage, rules.setup.pp - 1);
    m_blamed.clear();
    std::ranges::transform(attempt.stops, std::back_inserter(m_blamed), &sim::Stop::place);
    if (attempt.failure && attempt.failure->place)
        m_blamed.push_back(*attempt.failure->place);
    m_reached.assign(rules.setup.pp, 0);
    for (const sim::Event& event : attempt.run.replay.trace().events)
        m_reached[event.operation.stage] = event.operation.card + 1;
    refresh();
}

void CardList::refresh()
{
    resize(static_cast<int>(cards().size()));
    emit changed();
}

QVariant CardList::data(const QModelIndex& index, int /*role*/) const
{
    const int number = index.row();
    if (number >= std::ssize(cards()))
        return QVariant::fromValue(CardRow());
    const sim::Card& card = cards()[number];
    CardRow row{.title = titleOf(card),
                .hue = hueOf(card.axis(), m_rules.setup),
                .travels = card.travels(),
                .varies = m_rules.variantsOf(card.kind, m_stage).size() > 1,
                .blamed = std::ranges::count(m_blamed, sim::CardPlace{m_stage, number}) > 0};
    row.skipped = number >= m_reached[m_stage] && !row.blamed;
    row.speech = text::paragraph({tr("%1: %2.").arg(text::number(number + 1), row.title),
                                  row.blamed ? tr("It goes wrong here.") : QString()});
    return QVariant::fromValue(row);
}

QStringList CardList::stages() const
{
    QStringList names;
    for (int stage = 1; stage <= m_rules.setup.pp; ++stage)
        names << text::number(stage);
    return names;
}

void CardList::setStage(int stage)
{
    if (stage == m_stage || stage < 0 || stage >= m_rules.setup.pp)
        return;
    m_stage = stage;
    refresh();
}

void CardList::setCurrent(int current)
{
    if (has(current) && std::exchange(m_current, current) != current)
        emit changed();
}

QString CardList::titleOf(const sim::Card& card) const
{
    return text::cardTitle(card, m_rules.setup);
}

std::vector<sim::Card::Kind> CardList::usableKinds() const
{
    std::vector<sim::Card::Kind> kinds = m_rules.kinds;
    std::erase_if(kinds,
                  [this](sim::Card::Kind kind) { return layersFor(kind, m_rules.setup, m_stage).empty(); });
    return kinds;
}

QList<Listing> CardList::kinds() const
{
    QList<Listing> rows;
    for (const sim::Card::Kind kind : usableKinds())
        rows << Listing{text::cardName(kind), text::cardMeaning(kind)};
    return rows;
}

QList<int> CardList::special() const
{
    using enum sim::Card::Kind;
    constexpr int mostButtons = 5;
    QList<int> indices;
    for (int index = 0; const sim::Card::Kind kind : usableKinds()) {
        if (kind == Recompute || kind > Update)
            indices << index;
        ++index;
    }
    return indices.size() <= mostButtons ? indices : QList<int>();
}

/// The variant that the program has least often. Ties go to the chosen card's micro-batch, then its layer.
sim::Card CardList::likeliest(sim::Card::Kind kind) const
{
    const sim::Card before = has(current()) ? cards()[current()] : sim::Card();
    return std::ranges::min(m_rules.variantsOf(kind, m_stage), {}, [&](const sim::Card& card) {
        return std::tuple(std::ranges::count(cards(), card), card.microBatch != before.microBatch,
                          card.layer != before.layer);
    });
}

void CardList::add(int kind)
{
    const std::vector<sim::Card::Kind> kinds = usableKinds();
    if (kind < 0 || kind >= std::ssize(kinds))
        return;
    const sim::Card card = likeliest(kinds[kind]);
    QStringList lines = m_lines;
    qsizetype after = has(current()) ? lineAt(current()) : m_parsed.headings[m_stage];
    if (after < 0 && m_stage > 0) {
        after = lines.size();
        lines << io::headingOf(m_stage);
    }
    lines.insert(after + 1, io::lineOf(card, m_rules.setup));
    m_current = current() + 1;
    emit edited(lines.join(u'\n'),
                tr("Added %1 as card %2.").arg(titleOf(card), text::number(m_current + 1)));
}

void CardList::move(int from, int to)
{
    if (!has(from) || from == to)
        return;
    if (!has(to)) {
        emit said(to < 0 ? tr("This is the first.") : tr("This is the last."));
        return;
    }
    QStringList lines = m_lines;
    lines.move(lineAt(from), lineAt(to));
    m_current = to;
    const QString news =
        (to < from ? tr("Moved before %1.") : tr("Moved after %1.")).arg(titleOf(cards()[to]));
    emit edited(lines.join(u'\n'), news);
    // Two equal cards can swap places without any change to the text.
    emit changed();
}

void CardList::remove(int index)
{
    if (!has(index))
        return;
    QStringList lines = m_lines;
    lines.removeAt(lineAt(index));
    emit edited(lines.join(u'\n'), tr("Removed %1.").arg(titleOf(cards()[index])));
}

void CardList::vary(int index, int direction)
{
    if (!has(index))
        return;
    const sim::Cards variants = m_rules.variantsOf(cards()[index].kind, m_stage);
    const auto count = std::ssize(variants);
    if (count == 1) {
        emit said(tr("This card has no number to change."));
        return;
    }
    const sim::Card card =
        variants[(std::ranges::find(variants, cards()[index]) - variants.begin() + direction + count)
                 % count];
    QStringList lines = m_lines;
    QString& line = lines[lineAt(index)];
    const qsizetype comment = line.indexOf(u'#');
    line = io::lineOf(card, m_rules.setup) + (comment < 0 ? QString() : u' ' + line.sliced(comment));
    emit edited(lines.join(u'\n'), text::closed(titleOf(card)));
}

} // namespace shardwise
