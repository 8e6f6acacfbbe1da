#include "core/tensor/Derivation.h"

namespace shardwise {
namespace {

/// One GPU multiplies these columns of a row of `matrix` by the same rows of `vector`.
void addProducts(Derivation& derivation, const ShardedPass& pass, Operand matrix, int row, Span columns)
{
    const Operand vector = matrix == Operand::W ? Operand::X : Operand::Activated;
    std::vector<Product>& products = derivation.products.emplace_back();
    for (int column = columns.begin; column < columns.end; ++column) {
        const Cell weight{.operand = matrix, .row = row, .column = column};
        const Cell input{.operand = vector, .row = column};
        products.push_back({.weight = pass.at(weight), .input = pass.at(input)});
        derivation.sources.insert(derivation.sources.end(), {weight, input});
    }
}

void addPartial(Derivation& derivation, const ShardedPass& pass, int row, int column)
{
    addProducts(derivation, pass, pass.shape.split == Split::Mlp ? Operand::W2 : Operand::W, row,
                pass.shape.split == Split::Rows ? Span{.end = pass.shape.columns} : pass.shards[column]);
}

} // namespace

Derivation derivationOf(const ShardedPass& pass, Cell cell)
{
    Derivation derivation;
    if (cell.operand == Operand::Hidden) {
        addProducts(derivation, pass, Operand::W, cell.row, {.end = pass.shape.columns});
    } else if (cell.operand == Operand::Activated) {
        derivation.sources.push_back({.operand = Operand::Hidden, .row = cell.row});
    } else if (cell.operand == Operand::Partials) {
        addPartial(derivation, pass, cell.row, cell.column);
    } else if (cell.operand == Operand::Y) {
        for (int column = 0; column < pass[Operand::Partials].columns; ++column) {
            addPartial(derivation, pass, cell.row, column);
            derivation.sources.push_back({.operand = Operand::Partials, .row = cell.row, .column = column});
        }
    }
    return derivation;
}

} // namespace shardwise
