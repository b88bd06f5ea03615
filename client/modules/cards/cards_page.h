// The painting of a game of cards: the table, and what stands beside it.
#pragma once

#include "client/modules/cards/card_choice.h"
#include "client/modules/cards/script.h"
#include "client/state/lore.h"
#include "client/ui/widgets.h"

namespace othismos {

// The game as it is shown in one frame.
struct CardsSight {
  wire::CardTable table;
  const Lore* lore = nullptr;
  int near_side = 0;
  int chosen = 0;  // In the near hand.
  std::optional<int> cursor;
  std::optional<CardChoice::Move> plan;
  std::optional<Scene<CardsScript>::Beat> beat;
  std::array<std::string, cards_in_hand> card_controls;  // What chooses each, if anything does.

  Livery livery_of(int side) const { return side == near_side ? Livery::ours : Livery::theirs; }
};

void paint_card_table(Canvas& canvas, Box stage, const CardsSight& sight);
// "cell:N", and "card:N" for each of a hand that holds that many.
std::vector<Spot> card_table_spots(Box stage, int held);

// The near side's first. They are named "score:ours" and "score:theirs".
Element score_plates(const View& view, const CardsSight& sight,
                     const std::array<std::string, 2>& names_by_side);
// An empty card shows its back.
Element card_portrait(const View& view, const Lore& lore, const wire::Card& card);
// What the planned move would take, over the rules.
Element move_forecast(const CardsSight& sight);
// It is named "verdict".
Element cards_verdict(const std::string& words, bool crowned, const std::string& detail);

}  // namespace othismos
