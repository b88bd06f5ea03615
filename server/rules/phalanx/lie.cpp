#include "server/rules/phalanx/lie.h"

namespace othismos::phalanx {
namespace {

void lay_feature(const Feature& feature, int files, Lanes& lanes, Dice& dice) {
  const int last = files - 1;
  std::vector<int> free;
  for (int file = 0; file <= last; ++file) {
    const bool pairs = file != last - file && !lanes[last - file].feature;
    const bool at_end = file == 0 || file == last;
    if (!lanes[file].feature && (pairs || !feature.held()) && (at_end || !feature.sheltered))
      free.push_back(file);
  }
  if (free.empty()) return;
  const int file = free[dice.pick(count(free))];
  lanes[file] = {&feature, Side::first};
  if (feature.held()) lanes[last - file] = {&feature, Side::second};
}

}  // namespace

Lanes deal_features(const Ground& ground, Dice& dice) {
  Lanes lanes;
  std::vector<const Feature*> left = ground.features;
  for (int dealt = 0; dealt < ground.dealt && !left.empty(); ++dealt) {
    const auto drawn = left.begin() + dice.pick(count(left));
    lay_feature(**drawn, ground.files, lanes, dice);
    left.erase(drawn);
  }
  return lanes;
}

}  // namespace othismos::phalanx
