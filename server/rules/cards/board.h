// The nine cells, and what a card captures on them.
#pragma once

#include "server/rules/cards/card.h"
#include "server/rules/values.h"

namespace othismos::cards {

struct Rules {
  bool same = false;
  bool plus = false;
  bool wall = false;
  bool operator==(const Rules&) const = default;
};

Rules from_wire(const wire::CardsOptions& options);
wire::CardsOptions to_wire(const Rules& rules);

struct Cell {
  const Card* card = nullptr;
  Side owner = Side::first;
  bool operator==(const Cell&) const = default;
};

using Board = std::array<Cell, 9>;
constexpr int cell_count = std::tuple_size_v<Board>;

// Nothing at the edge.
std::optional<int> neighbour(int cell, int facing);

// Puts the card on an empty cell, and turns what it captures. `captures` is told of them, in order.
void place(Board& board, const Rules& rules, int cell, const Cell& piece,
           std::vector<wire::Capture>* captures = nullptr);

int cells_of(const Board& board, Side side);
// The ranks of a placed card that face empty cells, each as what it lacks of the top rank.
int exposure_of(const Board& board, int cell);

}  // namespace othismos::cards
