#include "server/tools/skirmish_tally.h"

#include "server/tools/phalanx_tally.h"

namespace othismos {

void SkirmishTally::note_step(const Cues& cues, int turn, bool own) {
  for (const wire::Cue& whole : cues) {
    const wire::SkirmishCue& cue = whole.skirmish();
    if (cue.has_power_used()) own = own && !cue.power_used().reaction();
    if (!cue.has_struck()) continue;
    if (!first_blow_) first_blow_ = turn;
    if (!own || cue.struck().free()) continue;
    ++blows_;
    if (!cue.struck().check().passed()) ++misses_;
  }
}

void SkirmishTally::end_battle(int turns) {
  first_blows_.push_back(std::exchange(first_blow_, std::nullopt).value_or(turns));
}

double SkirmishTally::miss_share() const {
  return static_cast<double>(misses_) / std::max(1, blows_);
}

int SkirmishTally::median_first_blow() const { return median_of(first_blows_); }

}  // namespace othismos
