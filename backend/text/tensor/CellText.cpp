#include "text/tensor/CellText.h"

#include "text/Format.h"
#include "text/Sums.h"
#include "text/Tr.h"

using namespace Qt::StringLiterals;

namespace shardwise::text {
namespace {

QString spokenProducts(const std::vector<Product>& products)
{
    QStringList terms;
    for (const Product product : products)
        terms << Tr::tr("%1 times %2").arg(integer(product.weight), integer(product.input));
    return terms.join(Tr::tr(", plus "));
}

QString cellName(const ShardedPass& pass, Cell cell)
{
    const QString name = operandName(cell.operand, pass.shape.split);
    switch (cell.operand) {
    case Operand::Partials: return Tr::tr("GPU %1, row %2").arg(number(pass.gpuOf(cell)), number(cell.row));
    case Operand::W:
    case Operand::W2: return u"%1[%2, %3]"_s.arg(name, number(cell.row), number(cell.column));
    case Operand::Hidden:
    case Operand::Activated: return Tr::tr("%1, row %2").arg(name, number(cell.row));
    default: return u"%1[%2]"_s.arg(name, number(cell.row));
    }
}

} // namespace

QString operandName(Operand operand, Split split)
{
    switch (operand) {
    case Operand::X: return u"x"_s;
    case Operand::W: return u"W"_s;
    case Operand::Hidden: return u"W x"_s;
    case Operand::Activated: return u"ReLU"_s;
    case Operand::W2: return u"W2"_s;
    case Operand::Partials: return split == Split::Rows ? Tr::tr("Slices") : Tr::tr("Partials");
    case Operand::Y: break;
    }
    return u"Y"_s;
}

QString cellEquation(const ShardedPass& pass, Cell cell)
{
    const Derivation derivation = derivationOf(pass, cell);
    QStringList sides{cellName(pass, cell)};
    if (cell.operand == Operand::Activated) {
        sides << u"max(0, %1)"_s.arg(integer(pass.at(derivation.sources.front())));
    } else if (derivation.products.size() == 1) {
        sides << writtenProducts(derivation.products.front());
    } else if (!derivation.products.empty()) {
        QStringList brackets;
        for (const auto& products : derivation.products)
            brackets << u"[%1]"_s.arg(writtenProducts(products));
        if (pass.shape.cutLength() <= mostProductsWritten)
            sides << brackets.join(u" + "_s);
        sides << sumOf(pass[Operand::Partials].row(cell.row));
    }
    return (sides << integer(pass.at(cell))).join(u"  =  "_s);
}

QString cellPlace(const ShardedPass& pass, Cell cell)
{
    const bool matrix = cell.operand == Operand::W || cell.operand == Operand::W2;
    const QString place = matrix ? Tr::tr("Row %1, column %2").arg(number(cell.row), number(cell.column))
                                 : Tr::tr("Row %1").arg(number(cell.row));
    const int gpu = pass.gpuOf(cell);
    return gpu < 0 || pass.shape.gpus == 1 ? place : Tr::tr("%1, on GPU %2").arg(place, number(gpu));
}

QString cellSpeech(const ShardedPass& pass, Cell cell)
{
    const Derivation derivation = derivationOf(pass, cell);
    QStringList sentences{Tr::tr("%1: %2.").arg(cellPlace(pass, cell), integer(pass.at(cell)))};
    if (cell.operand == Operand::Activated) {
        sentences
            << Tr::tr("It is the larger of 0 and %1.").arg(integer(pass.at(derivation.sources.front())));
    } else if (derivation.products.size() == 1) {
        sentences << Tr::tr("It is %1.").arg(spokenProducts(derivation.products.front()));
    } else if (!derivation.products.empty()) {
        sentences << Tr::tr("It is %1: one partial from each GPU.")
                         .arg(integers(pass[Operand::Partials].row(cell.row)).join(Tr::tr(", plus ")));
    }
    if (cell.operand == Operand::Y && pass.shape.gpus > 1)
        sentences << Tr::tr("Unsharded, it is %1.").arg(integer(pass.unsharded[cell.row]));
    return paragraph(sentences);
}

} // namespace shardwise::text
