#include "text/learn/ResultText.h"

#include "text/Tr.h"

namespace shardwise::text {

QString resultScore(const Result& result)
{
    if (result.entries.isEmpty())
        return Tr::tr("It asked no questions.");
    const auto right = std::ranges::count_if(
        result.entries, [](const Result::Entry& entry) { return entry.first && entry.first->right; });
    return Tr::tr("%1 of %2 right at the first try.").arg(right).arg(result.entries.size());
}

QString entryOutcome(const Result::Entry& entry)
{
    if (!entry.first)
        return Tr::tr("Skipped.");
    if (entry.first->right)
        return entry.first->text.isEmpty() ? Tr::tr("Right.")
                                           : Tr::tr("Right. First answer: %1.").arg(entry.first->text);
    return paragraph({entry.first->text.isEmpty() ? Tr::tr("Not answered.")
                                                  : Tr::tr("Wrong. First answer: %1.").arg(entry.first->text),
                      Tr::tr("The answer: %1.").arg(rightAnswer(entry.question))});
}

QString resultCaveat()
{
    return Tr::tr("This record is not tamper-proof: anyone can edit the file, or start again.");
}

} // namespace shardwise::text
