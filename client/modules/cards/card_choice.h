// The card and the cell that the player has in mind. Both can be tried while the other side thinks.
#pragma once

#include <optional>

#include "proto/wire.h"

namespace othismos {

inline constexpr int cells_on_table = 9;
inline constexpr int cards_in_hand = 5;

class CardChoice {
 public:
  using Move = wire::CardsPrompt::Move;

  // A place in a hand that holds that many.
  int card(int held) const { return std::clamp(card_, 0, std::max(0, held - 1)); }
  void choose_card(int place) { card_ = place; }
  // It goes round.
  void step_card(int steps, int held);

  std::optional<int> cell() const { return cell_; }
  void point_at(std::optional<int> cell) { cell_ = cell; }
  // The first step is to the centre, and none leaves the board.
  void step_cell(int across, int down);

  // The one of the server's moves that puts that card on that cell. Null if there is none.
  const Move* planned(const wire::CardTable::Hand& hand, const wire::List<Move>& moves) const;

 private:
  int card_ = 0;
  std::optional<int> cell_;
};

// A wager is played through its campaign.
wire::Command command_for(const wire::CardsCommand& move, bool wager);

// "Plus"
const char* cause_of(const wire::Capture& capture);
// "2 by Plus"
std::string capture_in_words(const wire::Capture& capture);
// "Takes 1 by rank, 2 by Plus"
std::string forecast_of(const CardChoice::Move& move);

}  // namespace othismos
