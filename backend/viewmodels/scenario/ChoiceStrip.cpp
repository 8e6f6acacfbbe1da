#include "viewmodels/scenario/ChoiceStrip.h"

#include "io/TypedText.h"

#include <algorithm>

namespace shardwise {

ChoiceStrip::ChoiceStrip(QStringList options, QObject* parent)
    : QObject(parent), m_options(std::move(options))
{
}

int ChoiceStrip::optionIndexOf(const Entry& entry) const
{
    const auto option = std::ranges::find_if(m_options, [&](const QString& each) {
        return io::sameName(each, entry.key) || io::sameName(each, entry.label);
    });
    return option == m_options.end() ? -1 : static_cast<int>(option - m_options.begin());
}

bool ChoiceStrip::hasExtra() const
{
    return !m_extra.key.isEmpty() && optionIndexOf(m_extra) < 0;
}

QStringList ChoiceStrip::labels() const
{
    return hasExtra() ? m_options + QStringList{m_extra.label} : m_options;
}

int ChoiceStrip::currentIndex() const
{
    if (m_current.key.isEmpty())
        return -1;
    const int index = optionIndexOf(m_current);
    return index < 0 ? optionCount() : index;
}

void ChoiceStrip::setOptions(const QStringList& options)
{
    if (options == m_options)
        return;
    m_options = options;
    m_extra = {};
    setCurrent(m_current);
    emit optionsChanged();
}

void ChoiceStrip::setCurrent(const Entry& current)
{
    m_current = current;
    if (currentIndex() == optionCount())
        m_extra = m_current;
    emit changed();
}

void ChoiceStrip::choose(int index)
{
    if (index >= 0 && index < labels().size() && index != currentIndex())
        emit chosen(m_options.value(index, m_extra.key));
}

} // namespace shardwise
