#include "server/store/cards_codec.h"

#include "server/store/party_codec.h"

namespace othismos::cards {

stored::CardGame encode(const State& state) {
  const auto& [content, rules, seats, hands, turn, board, result] = state;
  stored::CardGame out;
  *out.mutable_table() = table_of(state, Side::first);
  add_ids(hands[Side::second], *out.mutable_table()->mutable_hands(1)->mutable_cards());
  for (const Seat seat : seats.values) out.add_seats(seat.value);
  return out;
}

State decode(const Content& content, const stored::CardGame& in) {
  const wire::CardTable& table = in.table();
  if (table.cells_size() != cell_count || table.hands_size() != 2 || in.seats_size() != 2)
    throw std::runtime_error("its card table is not whole");
  State state{
      .content = &content, .rules = from_wire(table.rules()), .turn = side_numbered(table.turn())};
  for (const Side side : both_sides) {
    state.seats[side] = {in.seats(number(side))};
    state.hands[side] = stored_ids(content.cards, table.hands(number(side)).cards());
  }
  std::ranges::transform(table.cells(), state.board.begin(), [&](const auto& cell) {
    return Cell{stored_or_none(content.cards, cell.card()), side_numbered(cell.side())};
  });
  if (!table.has_result()) return state;
  const wire::CardsResult& result = table.result();
  state.result = {result.has_winner() ? Audience(side_numbered(result.winner())) : Audience(),
                  result.conceded()};
  return state;
}

}  // namespace othismos::cards
