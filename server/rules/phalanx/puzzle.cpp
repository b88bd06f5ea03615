#include "server/rules/phalanx/puzzle.h"

namespace othismos::phalanx {
namespace {

void place_piece(State& state, const Puzzle::Piece& piece) {
  Character who{.name = piece.name, .side = piece.side, .talent = piece.arete};
  if (piece.trait) who.traits = {piece.trait};
  Man& man = enrol(state, std::move(who));
  man.health = piece.health;
  man.spirit = piece.spirit;
  man.thrown = state.rules().javelins + man.who->perks.javelins - piece.javelins;
  man.acted = piece.acted;
  man.open = piece.open;
  man.prone = piece.prone;

  Wall& wall = state.walls[piece.side];
  man.steeled = wall.order.depth(piece.file) == 0;
  wall.order.reserve.clear();
  wall.order.files[piece.file].push_back(man.id);
  ++wall.fielded;
  if (piece.leads) wall.leader = man.id;
}

// Once the turns that shoves have cost are skipped.
Side next_to_act(const State& state) {
  const Side waiting = other(state.mover);
  return state.walls[state.mover].skips && !state.walls[waiting].skips ? waiting : state.mover;
}

}  // namespace

State set_up(const Content& content, const Puzzle& puzzle, const Seating& seats) {
  State state = empty_ground(content, *puzzle.ground, seats);
  state.puzzle = &puzzle;
  state.phase = wire::Clash::FIGHTING;
  state.lanes = puzzle.lanes;
  for (const Puzzle::Piece& piece : puzzle.men) place_piece(state, piece);
  for (const Side side : both_sides) {
    Wall& wall = state.walls[side];
    wall.order.formation = wire::SQUARE;
    wall.city = puzzle.cities[side];
    if (wall.city) wall.name = wall.city->name;
  }
  return state;
}

int turns_left(const State& state) {
  return state.puzzle ? state.puzzle->turns - state.walls[Side::first].turns : 0;
}

std::optional<Result> outcome_of_puzzle(const State& state) {
  if (!state.puzzle) return std::nullopt;
  const auto won_by = [](Side side) { return Result{side, wire::PhalanxResult::PUZZLE}; };
  const auto stands = [&](int man) { return state.man({man}).standing(); };
  const std::vector<int>& quarry = state.puzzle->quarry;
  if (!std::ranges::all_of(state.puzzle->wards, stands)) return won_by(Side::second);
  if (!quarry.empty() && std::ranges::none_of(quarry, stands)) return won_by(Side::first);
  // A rout decides it, on the last turn as on any other.
  const auto routs = [](const Wall& wall) { return wall.lost >= wall.routs_at(); };
  if (turns_left(state) > 0 || std::ranges::any_of(state.walls.values, routs)) return std::nullopt;
  if (!quarry.empty()) return won_by(Side::second);
  // Wards must also outlast the answer to the last turn.
  if (next_to_act(state) == Side::second) return std::nullopt;
  return won_by(Side::first);
}

wire::Puzzle to_wire(const Puzzle& puzzle) {
  wire::Puzzle out;
  out.set_id(puzzle.id);
  out.set_name(puzzle.name);
  out.set_text(puzzle.text);
  out.set_hint(puzzle.hint);
  out.set_turns(puzzle.turns);
  out.mutable_quarry()->Add(puzzle.quarry.begin(), puzzle.quarry.end());
  out.mutable_wards()->Add(puzzle.wards.begin(), puzzle.wards.end());
  return out;
}

}  // namespace othismos::phalanx
