#include "server/rules/cards/cards.h"

namespace othismos::cards {
namespace {

wire::CardsCue& tell_table(const Play& play, Side side) {
  wire::CardsCue& cue = *play.cues.emplace_back().mutable_cards();
  cue.set_side(number(side));
  return cue;
}

wire::CardsResult show_result(const Result& result) {
  wire::CardsResult shown;
  if (result.winner) shown.set_winner(number(*result.winner));
  shown.set_conceded(result.conceded);
  return shown;
}

void end_game(const Play& play, Side mover, const Result& result) {
  play.state.result = result;
  *tell_table(play, mover).mutable_ended() = show_result(result);
}

// Calls `visit(card, cell)` for each move of the side whose turn it is.
void for_moves(const State& state, const auto& visit) {
  for (const Card* card : distinct(state.hands[state.turn])) {
    for (int cell = 0; cell < cell_count; ++cell) {
      if (!state.board[cell].card) visit(*card, cell);
    }
  }
}

}  // namespace

Verdict check_rules(const Rules& rules) {
  if (rules.wall && !rules.same) return refuse(Refusal::NOT_ALLOWED, "Wall needs Same.");
  return {};
}

Cards deal(const Content& content, Dice& dice) {
  std::array<Cards, top_tier> tiers;
  for (const auto& [id, card] : content.cards) tiers[card.tier - 1].push_back(&card);
  Cards hand;
  for (const Cards& tier : tiers) hand.push_back(tier[dice.pick(count(tier))]);
  return hand;
}

State begin(const Content& content, const Rules& rules, const BySide<Seat>& seats,
            const BySide<Cards>& hands, Dice& dice) {
  return {&content, rules, seats, hands, side_numbered(dice.pick(2))};
}

Verdict check(const State& state, Seat seat, const wire::Command& command) {
  if (state.over()) return refuse(Refusal::WRONG_TIME, "The game is over.");
  if (command.has_concede()) return {};
  if (!command.has_cards()) return refuse(Refusal::MALFORMED, "That is no move at cards.");
  if (!awaits(state, seat)) return refuse(Refusal::NOT_YOUR_TURN, "It is not your turn.");
  const int cell = command.cards().cell();
  if (!find(state.hands[state.turn], command.cards().card()))
    return refuse(Refusal::NONE_LEFT, "That card is not in your hand.");
  if (cell < 0 || cell >= cell_count) return refuse(Refusal::NOT_FOUND, "There is no such cell.");
  if (state.board[cell].card) return refuse(Refusal::BAD_TARGET, "A card lies there already.");
  return {};
}

void apply(const Play& play, Seat seat, const wire::Command& command) {
  State& state = play.state;
  const Side side = state.seats[Side::first] == seat ? Side::first : Side::second;
  if (command.has_concede()) return end_game(play, side, {other(side), true});

  const Card* card = find(state.hands[side], command.cards().card());
  const int cell = command.cards().cell();
  remove_one(state.hands[side], card);
  *tell_table(play, side).mutable_placed() = move_of(*card, cell).cards();
  std::vector<wire::Capture> captures;
  place(state.board, state.rules, cell, {card, side}, &captures);
  for (const wire::Capture& capture : captures)
    *tell_table(play, side).mutable_captured() = capture;
  state.turn = other(side);

  if (!std::ranges::all_of(state.board, &Cell::card)) return;
  const int lead = state.score(side) - state.score(other(side));
  end_game(play, side, {lead == 0 ? Audience() : Audience(lead > 0 ? side : other(side))});
}

void end_in_draw(const Play& play) { end_game(play, play.state.turn, {}); }

bool awaits(const State& state, Seat seat) {
  return !state.over() && state.seats[state.turn] == seat;
}

void offer(const State& state, Seat, wire::Prompt& out) {
  for_moves(state, [&](const Card& card, int cell) {
    Board board = state.board;
    std::vector<wire::Capture> captures;
    place(board, state.rules, cell, {&card, state.turn}, &captures);
    auto& move = *out.mutable_cards()->add_moves();
    *move.mutable_command() = move_of(card, cell).cards();
    move.mutable_captures()->Add(captures.begin(), captures.end());
  });
}

wire::CardTable table_of(const State& state, Sight sight) {
  wire::CardTable table;
  *table.mutable_rules() = to_wire(state.rules);
  for (const auto& [card, owner] : state.board) {
    auto& cell = *table.add_cells();
    if (card) cell.set_card(card->id);
    cell.set_side(number(owner));
  }
  for (const Side side : both_sides) {
    auto& hand = *table.add_hands();
    hand.set_size(count(state.hands[side]));
    hand.set_score(state.score(side));
    if (!sight.knows(side)) continue;
    for (const Card* card : state.hands[side]) hand.add_cards(card->id);
  }
  table.set_turn(number(state.turn));
  if (state.result) *table.mutable_result() = show_result(*state.result);
  return table;
}

void project(const State* before, const State& after, Sight sight, wire::Update& update) {
  Delta(before, after, update).add(1, [&](const State& state, wire::Entity& entity) {
    *entity.mutable_card_table() = table_of(state, sight);
  });
}

State known_to(const State& state, Side side) {
  State known = state;
  std::ranges::fill(known.hands[other(side)], nullptr);
  return known;
}

wire::Command house_move(const State& state, Dice& dice) {
  std::map<std::pair<int, int>, std::vector<wire::Command>> by_merit;
  for_moves(state, [&](const Card& card, int cell) {
    Board board = state.board;
    place(board, state.rules, cell, {&card, state.turn});
    by_merit[{cells_of(board, state.turn), -exposure_of(board, cell)}].push_back(
        move_of(card, cell));
  });
  const auto& best = by_merit.rbegin()->second;
  return best[dice.pick(count(best))];
}

wire::Command move_of(const Card& card, int cell) {
  wire::Command command;
  command.mutable_cards()->set_card(card.id);
  command.mutable_cards()->set_cell(cell);
  return command;
}

wire::Card face_of(const Card& card) {
  wire::Card face;
  face.set_id(card.id);
  face.set_name(card.name);
  face.set_text(card.text);
  face.set_art(card.art);
  face.mutable_ranks()->Add(card.ranks.begin(), card.ranks.end());
  face.set_tier(card.tier);
  return face;
}

}  // namespace othismos::cards
