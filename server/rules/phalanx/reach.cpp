#include "server/rules/phalanx/reach.h"

namespace othismos::phalanx {

int javelins_left(const State& state, const Man& man) {
  return std::max(0, state.rules().javelins + man.who->perks.javelins - man.thrown);
}

bool flanks(const State& state, Side side, Place from, Place target) {
  const int files = std::abs(target.file - from.file);
  if (files == 0 || from.rank > centre) return false;
  if (state.feature(from.file).sheltered || state.feature(target.file).sheltered) return false;
  // A wedge's first two men stand level with the first two of the files beside it.
  if (files == 1) {
    if (has(state.walls[side].wedges, from.file)) return true;
    if (has(state.walls[other(side)].wedges, target.file) && target.rank <= centre) return true;
  }
  if (from.rank != front || state.ground->files < widest_ground) return false;
  const Order& enemy = state.order(other(side));
  for (int nearer = 0; nearer < files; ++nearer) {
    if (enemy.depth(from.file - nearer) + enemy.depth(from.file + nearer) > 0) return false;
  }
  return files <= state.rules().flank_files;
}

bool reaches(const State& state, Side side, Place from, Place target) {
  const int files = std::abs(target.file - from.file);
  if (from.rank >= rear) return files <= state.rules().javelin_files;
  const bool plainly =
      from.rank == front ? files == 0 && target.rank == front : files <= 1 && target.rank <= centre;
  return plainly || flanks(state, side, from, target);
}

}  // namespace othismos::phalanx
