#include "server/rules/phalanx/reach.h"

namespace othismos::phalanx {
namespace {

// A wedge's first two men stand level with the first two of the files beside it.
bool in_a_wedge(const State& state, Side side, Place from, Place target) {
  return std::abs(target.file - from.file) == 1 &&
         (has(state.walls[side].wedges, from.file) ||
          (target.rank <= centre && has(state.walls[other(side)].wedges, target.file)));
}

// A front man with no file opposite turns on the nearest.
bool laps_round(const State& state, Side side, Place from, Place target) {
  const int files = std::abs(target.file - from.file);
  if (from.rank != front || files > state.rules().flank_files ||
      state.ground->files < widest_ground)
    return false;
  const Order& enemy = state.order(other(side));
  for (int nearer = 0; nearer < files; ++nearer) {
    if (enemy.depth(from.file - nearer) + enemy.depth(from.file + nearer) > 0) return false;
  }
  return true;
}

}  // namespace

int javelins_left(const State& state, const Man& man) {
  return std::max(0, state.rules().javelins + man.who->perks.javelins - man.thrown);
}

bool flanks(const State& state, Side side, Place from, Place target) {
  return from.rank <= centre && from.file != target.file &&
         (in_a_wedge(state, side, from, target) || laps_round(state, side, from, target)) &&
         !state.feature(from.file).sheltered && !state.feature(target.file).sheltered;
}

bool reaches(const State& state, Side side, Place from, Place target) {
  const int files = std::abs(target.file - from.file);
  if (from.rank >= rear) return files <= state.rules().javelin_files;
  const bool plainly =
      from.rank == front ? files == 0 && target.rank == front : files <= 1 && target.rank <= centre;
  return plainly || flanks(state, side, from, target);
}

}  // namespace othismos::phalanx
