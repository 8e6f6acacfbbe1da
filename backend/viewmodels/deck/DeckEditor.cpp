#include "viewmodels/deck/DeckEditor.h"

#include "io/TextFile.h"
#include "io/TypedText.h"
#include "text/Format.h"
#include "viewmodels/deck/Pictures.h"
#include "viewmodels/deck/Rehearsal.h"
#include "viewmodels/screen/Director.h"
#include "viewmodels/shell/Announcer.h"
#include "viewmodels/shell/FilePicker.h"
#include "viewmodels/workspace/Workspace.h"

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

struct TextField {
    QString key;
    int longest = 0;
    bool required = false;
    QString& (*of)(Deck&, Slide&) = nullptr;
};

template <auto member>
QString& slideText(Deck& /*deck*/, Slide& slide)
{
    return slide.*member;
}

const QList<TextField>& textFields()
{
    static const QList<TextField> all{
        {u"deck"_s, Slide::longestTitle, false, [](Deck& deck, Slide&) -> QString& { return deck.title; }},
        {u"title"_s, Slide::longestTitle, true, slideText<&Slide::title>},
        {u"section"_s, Slide::longestTitle, false, slideText<&Slide::section>},
        {u"point"_s, Slide::longestLine, false, slideText<&Slide::point>},
        {u"notes"_s, Slide::longestText, false, slideText<&Slide::notes>},
        {u"text"_s, Slide::longestText, false, slideText<&Slide::text>},
        {u"answer"_s, Slide::longestText, false, slideText<&Slide::answer>},
        {u"description"_s, Slide::longestLine, true,
         [](Deck&, Slide& slide) -> QString& { return slide.picture.description; }}};
    return all;
}

QString inMinutes(double minutes)
{
    return DeckEditor::tr("%1 min").arg(text::number(minutes));
}

} // namespace

DeckEditor::DeckEditor(Workspace& workspace, Director& director, Rehearsal& rehearsal, Announcer& announcer,
                       FilePicker* picker, QObject* parent)
    : GrowingList(parent),
      m_workspace(workspace),
      m_director(director),
      m_rehearsal(rehearsal),
      m_announcer(announcer),
      m_picker(picker)
{
    connect(&workspace, &Workspace::changed, this, &DeckEditor::refresh);
    connect(&workspace, &Workspace::opened, this, [this] {
        m_current = 0;
        m_adjusting = false;
        refresh();
        emit openChanged();
    });
}

const Deck& DeckEditor::deck() const
{
    return m_workspace.deck();
}

const Slide& DeckEditor::slide() const
{
    static const Slide none{.kind = Slide::Kind::Text};
    return deck().has(current()) ? deck().slides[current()] : none;
}

void DeckEditor::refresh()
{
    m_typedKey.clear();
    resize(deck().size());
    emit changed();
}

QVariant DeckEditor::data(const QModelIndex& index, int /*role*/) const
{
    const int number = index.row();
    if (!deck().has(number))
        return QVariant::fromValue(OutlineRow());
    const Slide& slide = deck().slides[number];
    QStringList facts{slide.kind == Slide::Kind::Figure ? tr("Figure")
                      : slide.kind == Slide::Kind::Text ? tr("Text")
                                                        : tr("Question")};
    if (slide.minutes > 0)
        facts << inMinutes(slide.minutes);
    if (slide.optional)
        facts << tr("long path only");
    OutlineRow row{.title = slide.title, .facts = facts.join(u" · "), .section = slide.section};
    if (!slide.section.isEmpty()) {
        const int end = deck().sectionStarts().value(deck().sectionOf(number) + 1, deck().size());
        const double minutes = deck().minutesBefore(end, false) - deck().minutesBefore(number, false);
        row.sectionMinutes = minutes > 0 ? inMinutes(std::round(100 * minutes) / 100) : QString();
    }
    row.speech = text::paragraph(
        {slide.section.isEmpty() ? QString() : text::closed(tr("Section: %1").arg(slide.section)),
         text::closed(u"%1: %2"_s.arg(text::number(number + 1), slide.title)),
         text::closed(facts.join(u", "))});
    return QVariant::fromValue(row);
}

void DeckEditor::setOpen(bool open)
{
    m_adjusting = false;
    if (open && deck().has(m_workspace.current()))
        m_current = m_workspace.current();
    m_open = open;
    refresh();
    emit openChanged();
    m_announcer.announce(open ? tr("The slides: %1. Esc goes back.").arg(summary()) : m_director.arrival());
}

void DeckEditor::setCurrent(int current)
{
    if (!deck().has(current) || current == m_current)
        return;
    m_current = current;
    m_typedKey.clear();
    m_workspace.choose(current);
    emit changed();
}

QString DeckEditor::summary() const
{
    const auto minutes = [this](bool shortPath) {
        return inMinutes(std::round(100 * deck().minutesBefore(deck().size(), shortPath)) / 100);
    };
    QStringList parts{tr("%Ln slide(s)", nullptr, deck().size())};
    if (deck().minutesBefore(deck().size(), false) > 0)
        parts << (minutes(true) == minutes(false)
                      ? minutes(false)
                      : tr("%1, or %2 by the short path").arg(minutes(false), minutes(true)));
    return parts.join(u", ");
}

void DeckEditor::change(const std::function<void(Slide&)>& edit, const QString& sentence)
{
    if (!deck().has(current()))
        return;
    Deck other = deck();
    edit(other.slides[current()]);
    m_workspace.change(other, current(), sentence);
}

void DeckEditor::insert(const Slide& slide)
{
    m_workspace.choose(current());
    if (m_workspace.insert(slide))
        setCurrent(m_workspace.current());
}

void DeckEditor::add(Kind kind)
{
    if (kind == Figure)
        insert(m_workspace.slideOfScreen(m_director.title().left(Slide::longestTitle)));
    else
        insert({.kind = static_cast<Slide::Kind>(kind),
                .title = kind == Text ? tr("New slide") : tr("Your turn")});
}

void DeckEditor::duplicate()
{
    Slide copy = slide();
    copy.section.clear();
    if (deck().has(current()))
        insert(copy);
}

void DeckEditor::remove()
{
    const int index = current();
    if (!deck().has(index))
        return;
    Deck other = deck();
    const Slide removed = other.slides.takeAt(index);
    if (other.has(index) && other.slides[index].section.isEmpty())
        other.slides[index].section = removed.section;
    m_workspace.change(other, std::min(index, other.size() - 1), tr("Removed %1.").arg(removed.title));
}

void DeckEditor::removeSection()
{
    const int section = deck().has(current()) ? deck().sectionOf(current()) : -1;
    if (section < 0)
        return;
    const int first = deck().sectionStarts()[section];
    Deck other = deck();
    other.slides.remove(first, deck().sectionStarts().value(section + 1, deck().size()) - first);
    m_current = std::max(0, std::min(first, other.size() - 1));
    m_workspace.change(other, std::min(first, other.size() - 1),
                       tr("Removed %1.").arg(deck().slides[first].section));
}

// A section's name stays at its head. A slide that steps over it changes its section, and keeps its number.
void DeckEditor::move(int offset)
{
    const int from = current();
    const int to = from + offset;
    if (!deck().has(to)) {
        m_announcer.mention(offset < 0 ? tr("This is the first.") : tr("This is the last."));
        return;
    }
    Deck other = deck();
    QList<Slide>& slides = other.slides;
    const int later = std::max(from, to);
    const bool sharesSection = offset > 0 ? slides[from].section.isEmpty()
                                          : other.has(from + 1) && slides[from + 1].section.isEmpty();
    if (!slides[later].section.isEmpty() && sharesSection) {
        std::swap(slides[later].section, slides[later - offset].section);
        m_workspace.change(
            other, from,
            tr("%1 is now in section %2.").arg(slides[from].title, text::number(other.sectionOf(from) + 1)));
        return;
    }
    slides.swapItemsAt(from, to);
    if (slides[later - 1].section.isEmpty())
        std::swap(slides[from].section, slides[to].section);
    m_current = to;
    m_workspace.change(other, to, tr("%1 is now number %2.").arg(slides[to].title, text::number(to + 1)));
}

QVariantMap DeckEditor::fields() const
{
    Deck titled{.title = deck().title};
    Slide shown = slide();
    QVariantMap all{{u"options"_s, shown.options.join(u'\n')},
                    {u"minutes"_s, shown.minutes > 0 ? text::number(shown.minutes) : QString()}};
    for (const TextField& field : textFields())
        all.insert(field.key, field.of(titled, shown));
    return all;
}

QString DeckEditor::type(const QString& key, const QString& text)
{
    Deck other = deck();
    Slide none;
    Slide& edited = other.has(current()) ? other.slides[current()] : none;
    if (key == u"minutes") {
        const Read<double> minutes = io::readNumber(text.isEmpty() ? u"0"_s : io::fromLocalNumbers(text),
                                                    Slide::allowedMinutes, tr("Minutes"));
        if (!minutes)
            return text::describe(minutes.error());
        edited.minutes = *minutes;
    } else if (key == u"options") {
        if (m_typedKey != key)
            m_rightText = edited.options.value(edited.rightOption);
        edited.options = text.split(u'\n');
        edited.options.removeIf([](const QString& option) { return option.trimmed().isEmpty(); });
        if (edited.options.size() > Slide::mostOptions
            || std::ranges::any_of(edited.options,
                                   [](const QString& option) { return option.size() > Slide::longestLine; }))
            return tr("Give up to %1 options of up to %2 characters.")
                .arg(Slide::mostOptions)
                .arg(Slide::longestLine);
        // The mark stays with its words when lines come and go around them.
        if (edited.options.value(edited.rightOption) != m_rightText && edited.options.contains(m_rightText))
            edited.rightOption = static_cast<int>(edited.options.indexOf(m_rightText));
        edited.rightOption =
            std::max(0, std::min(edited.rightOption, static_cast<int>(edited.options.size()) - 1));
    } else {
        const TextField field = *std::ranges::find(textFields(), key, &TextField::key);
        if (text.size() > field.longest)
            return tr("This is %1 characters, and the limit is %2.")
                .arg(text::number(static_cast<double>(text.size())), text::number(field.longest));
        if (field.required && io::plainText(text).trimmed().isEmpty())
            return tr("This cannot be empty.");
        field.of(other, edited) = field.required ? text.trimmed() : text;
    }
    if (other != deck()) {
        m_workspace.change(other, current(), {}, m_typedKey == key);
        m_typedKey = key;
    }
    return {};
}

void DeckEditor::setOptional(bool optional)
{
    change([&](Slide& slide) { slide.optional = optional; });
}

void DeckEditor::setRightOption(int option)
{
    if (option >= 0 && option < optionCount())
        change([&](Slide& slide) { slide.rightOption = option; });
}

void DeckEditor::pickPicture(const QString& description)
{
    m_picker->pickToOpen(tr("Choose a picture"), {tr("Pictures (*.png *.jpg *.jpeg)")}, this,
                         [this, description](const QString& path) { addPicture(path, description); });
}

void DeckEditor::addPicture(const QString& path, const QString& description)
{
    const Read<QByteArray> bytes = readPictureFile(path);
    if (!bytes)
        m_announcer.complain(text::describe(bytes.error()));
    else if (io::plainText(description).trimmed().isEmpty() || description.size() > Slide::longestLine)
        m_announcer.complain(tr("Describe the picture in up to %1 characters, for those who cannot see it.")
                                 .arg(Slide::longestLine));
    else
        change([&](Slide& slide) { slide.picture = {*bytes, description}; },
               tr("The picture is on the slide."));
}

void DeckEditor::removePicture()
{
    change([](Slide& slide) { slide.picture = {}; }, tr("The picture is removed."));
}

QVariantMap DeckEditor::range()
{
    if (slide().kind != Slide::Kind::Figure)
        return {};
    m_rehearsal.show(deck(), current(), 0);
    const SlideStage& stage = m_rehearsal.stage();
    const auto total = static_cast<int>(stage.frames().size());
    const int first = stage.frameIndex() + 1;
    return {{u"first"_s, first},
            {u"last"_s, std::min(total, first - 1 + slide().frames.value_or(total))},
            {u"total"_s, total}};
}

void DeckEditor::setRange(int first, int last)
{
    const int total = range().value(u"total"_s).toInt();
    if (total == 0)
        return;
    first = std::clamp(first, 1, total);
    const Frame frame = m_rehearsal.stage().frames()[first - 1];
    change([&](Slide& slide) {
        slide.scene.step = frame.step;
        slide.figure = frame.name;
        slide.frames = std::min(Slide::mostFrames, std::clamp(last, first, total) - first + 1);
    });
}

void DeckEditor::adjust()
{
    m_workspace.reach(current());
    m_open = false;
    m_adjusting = true;
    m_choosing = false;
    emit openChanged();
    m_announcer.announce(
        tr("%1 Change the figure, and then press Ctrl+D to keep it.").arg(m_director.arrival()));
}

void DeckEditor::chooseFigure()
{
    m_open = false;
    m_adjusting = m_choosing = true;
    emit openChanged();
    m_announcer.announce(
        tr("%1 Show the figure that you want, and then press Ctrl+D to add it.").arg(m_director.arrival()));
}

void DeckEditor::finishAdjusting(bool keep)
{
    const Slide shown = m_workspace.slideOfScreen({});
    setOpen(true);
    if (keep && m_choosing)
        add(Figure);
    if (!keep || m_choosing || slide().kind != Slide::Kind::Figure)
        return;
    change(
        [&](Slide& slide) {
            slide.figure = shown.scene.screen == slide.scene.screen && shown.scene.step == slide.scene.step
                               ? slide.figure
                               : QString();
            slide.scene = shown.scene;
        },
        tr("The slide has the changed figure."));
}

} // namespace shardwise
