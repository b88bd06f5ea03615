// Ostraka as a match sees it: check, apply, prompt and project. Its only secrets are the hands.
#pragma once

#include "server/rules/cards/board.h"
#include "server/rules/content.h"
#include "server/rules/delta.h"
#include "server/rules/prompt.h"
#include "server/rules/refusal.h"

namespace othismos::cards {

struct Result {
  std::optional<Side> winner;
  bool conceded = false;
  bool operator==(const Result&) const = default;
};

struct State {
  const Content* content = nullptr;
  Rules rules;
  BySide<Seat> seats;
  BySide<Cards> hands;
  Side turn = Side::first;
  Board board{};
  std::optional<Result> result;

  bool over() const { return result.has_value(); }
  int score(Side side) const { return cells_of(board, side) + count(hands[side]); }
  bool operator==(const State&) const = default;
};

struct Play {
  State& state;
  Dice& dice;
  Cues& cues;
};

Verdict check_rules(const Rules& rules);
// One card of each tier.
Cards deal(const Content& content, Dice& dice);
// A die says who leads.
State begin(const Content& content, const Rules& rules, const BySide<Seat>& seats,
            const BySide<Cards>& hands, Dice& dice);

Verdict check(const State& state, Seat seat, const wire::Command& command);
// The command must have passed its check.
void apply(const Play& play, Seat seat, const wire::Command& command);
// By agreement.
void end_in_draw(const Play& play);
bool awaits(const State& state, Seat seat);
// For a seat that is awaited.
void offer(const State& state, Seat seat, wire::Prompt& out);

wire::CardTable table_of(const State& state, Sight sight);
void project(const State* before, const State& after, Sight sight, wire::Update& update);
inline std::optional<wire::Cue> redact(const State&, const wire::Cue& cue, Sight) { return cue; }
// With a null for each card in the other hand.
State known_to(const State& state, Side side);

// How a tavern's regulars play: they take the most, and then leave the least open. It looks at no
// other hand and never ahead, so it is a rule and no AI.
wire::Command house_move(const State& state, Dice& dice);

wire::Command move_of(const Card& card, int cell);
wire::Card face_of(const Card& card);

}  // namespace othismos::cards
