// The other hand is hidden, so the AI guesses it several times and looks ahead under each guess.
#include "server/ai/cards/choose.h"

#include "server/ai/at_random.h"

namespace othismos::cards {
namespace {

constexpr int card_worth = 40;  // In ranks left open.
constexpr int beyond_any = 10'000;

class LookAhead {
 public:
  LookAhead(const Rules& rules, BySide<Cards> hands) : rules_(rules), hands_(std::move(hands)) {}

  // To `side`, if it makes this move and both play their best for `depth` more. A worth under
  // `floor` is of no use to the caller, and need not be exact.
  int worth(Board board, Side side, int card, int cell, int depth, int floor = -beyond_any) {
    const Card* played = std::exchange(hands_[side][card], nullptr);
    place(board, rules_, cell, {played, side});
    const bool last = depth == 0 || std::ranges::all_of(board, &Cell::card);
    const int result = last ? standing(board, side) : -best(board, other(side), depth - 1, -floor);
    hands_[side][card] = played;
    return result;
  }

 private:
  int best(const Board& board, Side side, int depth, int enough) {
    int most = -beyond_any;
    for (int card = 0; card < count(hands_[side]); ++card) {
      for (int cell = 0; cell < cell_count && hands_[side][card] && most < enough; ++cell) {
        if (!board[cell].card) most = std::max(most, worth(board, side, card, cell, depth, most));
      }
    }
    return most;
  }

  static int standing(const Board& board, Side side) {
    int sum = 0;
    for (int cell = 0; cell < cell_count; ++cell) {
      if (board[cell].card)
        sum += (card_worth - exposure_of(board, cell)) * (board[cell].owner == side ? 1 : -1);
    }
    return sum;
  }

  Rules rules_;
  BySide<Cards> hands_;
};

Cards guess_hand(const State& known, Side side, Dice& whim) {
  Cards hand = deal(*known.content, whim);
  while (hand.size() > known.hands[side].size()) hand.erase(hand.begin() + whim.pick(count(hand)));
  return hand;
}

}  // namespace

wire::Command choose(const State& known, Seat seat, const Tactics& tactics, Dice& whim) {
  if (tactics.level == wire::RANDOM_AI) return ai::at_random(prompt_for(known, seat), whim);
  if (tactics.level == wire::EASY_AI) return house_move(known, whim);
  const auto [guesses, depth] = tactics.level == wire::HARD_AI ? std::pair{8, 3} : std::pair{6, 1};

  const Cards& hand = known.hands[known.turn];
  std::map<std::pair<int, int>, int> totals;
  for (int guess = 0; guess < guesses; ++guess) {
    BySide<Cards> hands = known.hands;
    hands[other(known.turn)] = guess_hand(known, other(known.turn), whim);
    LookAhead ahead(known.rules, hands);
    for (int card = 0; card < count(hand); ++card) {
      for (int cell = 0; cell < cell_count; ++cell) {
        if (known.board[cell].card) continue;
        // Other things being equal, it keeps its better cards back.
        totals[{card, cell}] +=
            ahead.worth(known.board, known.turn, card, cell, depth) - 4 * hand[card]->tier;
      }
    }
  }
  const auto [card, cell] =
      std::ranges::max_element(totals, {}, [](auto& move) { return move.second; })->first;
  return move_of(*hand[card], cell);
}

double estimate(const State& state) {
  constexpr int games = 40;
  SecretDice whim = SecretDice::seeded(0, 0);
  double won = 0;
  for (int game = 0; game < games; ++game) {
    State tried = state;
    for (const Side side : both_sides) tried.hands[side] = guess_hand(state, side, whim);
    for (Cues untold; !tried.over();)
      apply(Play{tried, whim, untold}, tried.seats[tried.turn], house_move(tried, whim));
    const Audience winner = tried.result.value().winner;
    won += !winner ? 0.5 : winner == Side::first ? 1 : 0;
  }
  return won / games;
}

}  // namespace othismos::cards
