#include "client/modules/cards/card_choice.h"

#include <fmt/format.h>

#include "client/modules/common/words.h"

namespace othismos {

void CardChoice::step_card(int steps, int held) {
  if (held > 0) card_ = ((card(held) + steps) % held + held) % held;
}

void CardChoice::step_cell(int across, int down) {
  constexpr int centre = 4;
  cell_ = cell_ ? std::clamp(*cell_ % 3 + across, 0, 2) + 3 * std::clamp(*cell_ / 3 + down, 0, 2)
                : centre;
}

const CardChoice::Move* CardChoice::planned(const wire::CardTable::Hand& hand,
                                            const wire::List<Move>& moves) const {
  if (hand.cards().empty()) return nullptr;
  for (const Move& move : moves) {
    if (move.command().card() == hand.cards(card(hand.cards_size())) &&
        move.command().cell() == cell_)
      return &move;
  }
  return nullptr;
}

wire::Command command_for(const wire::CardsCommand& move, bool wager) {
  wire::Command command;
  *(wager ? command.mutable_campaign()->mutable_town()->mutable_card() : command.mutable_cards()) =
      move;
  return command;
}

const char* cause_of(const wire::Capture& capture) {
  constexpr std::array causes{"rank", "Same", "Plus", "chain"};
  return name_in(causes, capture.cause());
}

std::string capture_in_words(const wire::Capture& capture) {
  return fmt::format("{} by {}", capture.cells_size(), cause_of(capture));
}

std::string forecast_of(const CardChoice::Move& move) {
  std::vector<std::string> taken;
  for (const wire::Capture& capture : move.captures()) taken.push_back(capture_in_words(capture));
  return taken.empty() ? "Takes nothing" : fmt::format("Takes {}", fmt::join(taken, ", "));
}

}  // namespace othismos
