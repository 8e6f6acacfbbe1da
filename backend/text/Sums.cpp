#include "text/Sums.h"

#include "text/Format.h"

using namespace Qt::StringLiterals;

namespace shardwise::text {
namespace {

QString term(int value, bool first)
{
    return value < 0 && !first ? u"(%1)"_s.arg(integer(value)) : integer(value);
}

} // namespace

QString writtenProducts(const std::vector<Product>& products)
{
    QStringList terms;
    for (const Product product : products)
        terms << u"%1 × %2"_s.arg(term(product.weight, terms.isEmpty()), term(product.input, false));
    if (terms.size() > mostProductsWritten)
        terms = terms.first(mostProductsWritten - 2) << u"…"_s << terms.last();
    return terms.join(u" + "_s);
}

QString sumOf(const Numbers& terms)
{
    QStringList texts;
    for (const int value : terms)
        texts << term(value, texts.isEmpty());
    return texts.join(u" + "_s);
}

QStringList integers(const Numbers& numbers)
{
    QStringList texts;
    for (const int value : numbers)
        texts << integer(value);
    return texts;
}

QString listOf(const Numbers& numbers)
{
    return listOf(integers(numbers));
}

} // namespace shardwise::text
