#include "client/modules/cards/script.h"

namespace othismos {

TableView::TableView(const MatchView& view) {
  for (const auto& [id, entity] : view.entities()) {
    if (entity.has_card_table()) table = entity.card_table();
  }
  while (table.cells_size() < 9) table.add_cells();
  while (table.hands_size() < 2) table.add_hands();
}

Timing CardsScript::begin(const Cue& cue, Shown& view) {
  if (cue.has_captured()) return {0.55F, 0.5F};
  // The last move is left to be taken in before the verdict comes.
  if (!cue.has_placed()) return {1.6F, 1};
  // The card leaves the hand as it sets out for its cell.
  auto& hand = *view.table.mutable_hands(cue.side() & 1);
  const auto held = std::ranges::find(hand.cards(), cue.placed().card());
  if (held != hand.cards().end()) hand.mutable_cards()->erase(held);
  hand.set_size(hand.size() - 1);
  view.table.set_turn(cue.side());
  return {0.55F, 0.7F};
}

void CardsScript::land(const Cue& cue, Shown& view, Shown&) {
  wire::CardTable& table = view.table;
  const auto known = [&](int cell) { return cell >= 0 && cell < table.cells_size(); };
  if (cue.has_placed() && known(cue.placed().cell())) {
    table.mutable_cells(cue.placed().cell())->set_card(cue.placed().card());
    table.mutable_cells(cue.placed().cell())->set_side(cue.side());
  }
  for (const int cell : cue.captured().cells()) {
    if (known(cell)) table.mutable_cells(cell)->set_side(cue.side());
    for (const int side : {0, 1})
      table.mutable_hands(side)->set_score(table.hands(side).score() +
                                           (side == cue.side() ? 1 : -1));
  }
}

}  // namespace othismos
