#include "server/rules/skirmish/walking.h"

#include "server/rules/skirmish/attack.h"
#include "server/rules/skirmish/conditions.h"
#include "server/rules/skirmish/ground.h"
#include "server/rules/skirmish/reactions.h"
#include "server/rules/skirmish/secrets.h"

namespace othismos::skirmish {
namespace {

// Takes the steps of the path from `first` up to `last`.
void take_steps(const Play& play, Unit& unit, const Tiles& path, int first, int last) {
  if (first == last) return;
  auto& moved = play.tell(&Cue::mutable_moved, unit);
  for (int index = first; index < last; ++index) {
    unit.facing = facing_towards(unit.tile, path[index]);
    unit.tile = path[index];
    moved.add_path(play.state.map().cell(unit.tile));
  }
  moved.set_facing(unit.facing);
}

// A move that is final, gone through a step at a time.
class Walk {
 public:
  // The unit stands `shown` steps along the path: at its end, if the move could have been undone.
  Walk(const Play& play, Tile from, const Tiles& path, int shown)
      : play_(play),
        unit_(play.state.active()),
        from_(from),
        path_(path),
        shown_(shown),
        end_(count(path)) {}

  void go_through(const std::vector<FreeAttack>& attacks) {
    const std::size_t first_cue = play_.cues.size();
    for (int step = 0; step < end_; ++step) {
      suffer_attacks(attacks, step);
      if (step >= end_ || !in_peril_at(path_[step])) continue;
      stand_at(step + 1);
      spring_traps(play_, unit_, Footing::careful);
      suffer_hazard(play_, unit_);
      end_ = farthest_after(step + 1);
    }
    if (unit_.standing()) stand_at(end_);
    play_.state.turn().travelled = steps_between(from_, unit_.tile);
    if (unit_.tile != from_) meet_comer(play_, unit_);
    react(play_, first_cue);
  }

 private:
  bool in_peril_at(Tile tile) const {
    return trap_awaits(play_.state, unit_, tile) || hazard_at(play_.state, unit_, tile) != nullptr;
  }

  // It is the attempt that provokes, so all who guard the tile strike, whatever the first does.
  void suffer_attacks(const std::vector<FreeAttack>& attacks, int step) {
    for (const auto& [enemy, before_step, leaving] : attacks) {
      if (before_step != step || !unit_.standing()) continue;
      stand_at(step);
      Unit& foe = play_.state.unit(enemy);
      resolve_attack(play_, foe, unit_, plan_free_attack(play_.state, foe, unit_, leaving));
      end_ = farthest_after(step);
    }
  }

  // The steps to the last free tile that the unit, as it now is, can get to. They are fewer than
  // it has taken if it was stopped while passing an ally.
  int farthest_after(int taken) const {
    int movement = able_to_act(unit_) ? movement_of(unit_) : 0;
    int farthest = 0;
    for (int step = 0; step < count(path_); ++step) {
      movement -=
          play_.state.map().cost_for(unit_.body_at(path_[step]), unit_.figures().gait).value();
      if (step >= taken && movement < 0) break;
      if (play_.state.has_room(unit_, unit_.body_at(path_[step]))) farthest = step + 1;
    }
    return farthest;
  }

  void stand_at(int steps) {
    const int shown = std::exchange(shown_, steps);
    if (shown <= steps) return take_steps(play_, unit_, path_, shown, steps);
    unit_.tile = steps == 0 ? from_ : path_[steps - 1];
    play_.tell(&Cue::mutable_shifted, unit_).set_cell(play_.state.map().cell(unit_.tile));
  }

  const Play& play_;
  Unit& unit_;
  Tile from_;
  const Tiles& path_;
  int shown_;
  int end_;  // The steps that the move will have come to, unless more befalls it.
};

}  // namespace

void walk(const Play& play, const Route& route) {
  State& state = play.state;
  Unit& unit = state.active();
  if (!free_attacks_on(state, unit, route).empty()) return walk_for_good(play, route);
  state.turn().moved = true;
  state.turn().pending = PendingMove{unit.tile, unit.facing, route.path};
  state.turn().travelled = steps_between(unit.tile, route.end());
  take_steps(play, unit, route.path, 0, count(route.path));
}

void walk_for_good(const Play& play, const Route& route) {
  State& state = play.state;
  const Unit& unit = state.active();
  state.turn().moved = true;
  Walk(play, unit.tile, route.path, 0).go_through(free_attacks_on(state, unit, route));
}

void undo_move(const Play& play) {
  Unit& unit = play.state.active();
  Turn& turn = play.state.turn();
  const PendingMove move = std::exchange(turn.pending, std::nullopt).value();
  turn.moved = false;
  turn.travelled = 0;
  unit.tile = move.from;
  unit.facing = move.facing;
  auto& undone = play.tell(&Cue::mutable_move_undone, unit);
  undone.set_cell(play.state.map().cell(unit.tile));
  undone.set_facing(unit.facing);
}

void make_move_final(const Play& play) {
  if (const auto move = std::exchange(play.state.turn().pending, std::nullopt))
    Walk(play, move->from, move->path, count(move->path)).go_through({});
}

}  // namespace othismos::skirmish
