#include "server/rules/cards/board.h"

#include <bitset>

#include "server/rules/tile.h"

namespace othismos::cards {
namespace {

using CellSet = std::bitset<cell_count>;

// Calls `visit(neighbour, own rank, its facing rank)` for each card that touches the cell's.
void for_touching(const Board& board, int cell, const auto& visit) {
  for (const Facing facing : facings) {
    const auto next = neighbour(cell, facing);
    if (next && board[*next].card)
      visit(*next, board[cell].card->ranks[facing], board[*next].card->ranks[(facing + 2) % 4]);
  }
}

CellSet outranked_by(const Board& board, const CellSet& cells) {
  CellSet lower;
  for (int cell = 0; cell < cell_count; ++cell) {
    if (!cells[cell]) continue;
    for_touching(board, cell, [&](int next, int ours, int theirs) {
      if (ours > theirs) lower.set(next);
    });
  }
  return lower;
}

CellSet same_as(const Board& board, int cell, bool wall) {
  CellSet equal;
  for_touching(board, cell, [&](int next, int ours, int theirs) { equal[next] = ours == theirs; });
  const auto walls = std::ranges::count_if(facings, [&](Facing facing) {
    return wall && !neighbour(cell, facing) && board[cell].card->ranks[facing] == top_rank;
  });
  return equal.count() + walls >= 2 ? equal : CellSet{};
}

CellSet plus_with(const Board& board, int cell) {
  std::array<CellSet, 2 * top_rank + 1> by_sum;
  for_touching(board, cell,
               [&](int next, int ours, int theirs) { by_sum[ours + theirs].set(next); });
  CellSet paired;
  for (const CellSet& cells : by_sum) {
    if (cells.count() >= 2) paired |= cells;
  }
  return paired;
}

}  // namespace

Rules from_wire(const wire::CardsOptions& options) {
  return {options.same(), options.plus(), options.wall()};
}

wire::CardsOptions to_wire(const Rules& rules) {
  const auto& [same, plus, wall] = rules;
  wire::CardsOptions options;
  options.set_same(same);
  options.set_plus(plus);
  options.set_wall(wall);
  return options;
}

std::optional<int> neighbour(int cell, int facing) {
  const Tile next = Tile{cell % 3, cell / 3} + step(facings[facing]);
  if (next.x < 0 || next.y < 0 || next.x > 2 || next.y > 2) return std::nullopt;
  return 3 * next.y + next.x;
}

void place(Board& board, const Rules& rules, int cell, const Cell& piece,
           std::vector<wire::Capture>* captures) {
  board[cell] = piece;
  // Returns those that were the enemy's.
  const auto turn = [&](CellSet cells, wire::Capture::Cause cause) {
    for (int one = 0; one < cell_count; ++one)
      cells[one] = cells[one] && std::exchange(board[one].owner, piece.owner) != piece.owner;
    if (!captures || cells.none()) return cells;
    captures->emplace_back().set_cause(cause);
    for (int one = 0; one < cell_count; ++one) {
      if (cells[one]) captures->back().add_cells(one);
    }
    return cells;
  };

  CellSet links;
  if (rules.same) links |= turn(same_as(board, cell, rules.wall), wire::Capture::SAME);
  if (rules.plus) links |= turn(plus_with(board, cell), wire::Capture::PLUS);
  turn(outranked_by(board, CellSet().set(cell)), wire::Capture::RANK);
  while (links.any()) links = turn(outranked_by(board, links), wire::Capture::CHAIN);
}

int cells_of(const Board& board, Side side) {
  return static_cast<int>(std::ranges::count_if(
      board, [&](const Cell& cell) { return cell.card && cell.owner == side; }));
}

int exposure_of(const Board& board, int cell) {
  int exposure = 0;
  for (const Facing facing : facings) {
    const auto next = neighbour(cell, facing);
    if (next && !board[*next].card) exposure += top_rank - board[cell].card->ranks[facing];
  }
  return exposure;
}

}  // namespace othismos::cards
