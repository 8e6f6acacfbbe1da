#include "text/simulate/TokenText.h"

#include "text/Format.h"
#include "text/Sums.h"
#include "text/Tr.h"

using namespace Qt::StringLiterals;

namespace shardwise::text {

QString tokenLetter(int token)
{
    return {1 + (token / 26), QChar(u'A' + (token % 26))};
}

QString tokenList(sim::RowSet tokens)
{
    QStringList letters;
    std::ranges::transform(sim::listed(tokens), std::back_inserter(letters), tokenLetter);
    return listOf(letters);
}

QString tokenRuns(sim::RowSet tokens)
{
    QStringList runs;
    const Numbers firsts = sim::listed(tokens & ~(tokens << 1));
    for (const int last : sim::listed(tokens & ~(tokens >> 1))) {
        const int first = firsts[runs.size()];
        const QString pattern = last - first == 1 && firsts.size() == 1 ? u"%1, %2"_s : u"%1–%2"_s;
        runs << (first == last ? tokenLetter(first) : pattern.arg(tokenLetter(first), tokenLetter(last)));
    }
    return runs.join(u", ");
}

QString vectorText(const Numbers& numbers)
{
    return u"(%1)"_s.arg(integers(numbers).join(u",\u00A0"));
}

QString dotProductText(const Numbers& one, const Numbers& other)
{
    std::vector<Product> products;
    std::ranges::transform(one, other, std::back_inserter(products),
                           [](int left, int right) { return Product{left, right}; });
    return writtenProducts(products);
}

QString outputsCheck(int tokens, int different)
{
    return different == 0
               ? Tr::tr("The outputs of all %1 tokens equal what one GPU computes by itself.")
                     .arg(number(tokens))
               : Tr::tr("The outputs of %1 of %2 tokens differ from what one GPU computes by itself.")
                     .arg(number(different), number(tokens));
}

} // namespace shardwise::text
