#include "client/modules/battle/tally.h"

namespace othismos {
namespace {

bool are_enemies(const SkirmishView& view, std::optional<int> one, int other) {
  return one && view.sheet(*one).side() != view.sheet(other).side();
}

}  // namespace

std::optional<BattleTally::Wound> BattleTally::note(const wire::SkirmishCue& cue,
                                                    const SkirmishView& view) {
  std::optional<Wound> wound;
  if (cue.has_turn_began() || cue.has_struck() || cue.has_power_used()) {
    actor_ = pushed_ = trapped_ = std::nullopt;
  }
  if (cue.has_power_used()) actor_ = cue.power_used().unit();
  if (cue.has_struck()) {
    actor_ = cue.struck().unit();
    wound = {actor_, cue.struck().target(), cue.struck().damage()};
  }
  if (cue.has_shifted() && !cue.shifted().teleported()) pushed_ = cue.shifted().unit();
  if (cue.has_crashed()) pushed_ = cue.crashed().unit();
  if (cue.has_trap_sprang()) trapped_ = cue.trap_sprang().unit();
  if (cue.has_harmed()) wound = harm(cue.harmed(), view);
  if (cue.has_afflicted() && !cue.afflicted().immune()) {
    const int victim = cue.afflicted().unit();
    afflicters_[{victim, cue.afflicted().affliction().condition()}] = to_blame(victim);
  }
  if (cue.has_fell() && latest_ && latest_->victim == cue.fell().unit() &&
      are_enemies(view, latest_->author, latest_->victim))
    ++felled_[latest_->author.value_or(0)];

  if (wound) latest_ = wound;
  for (const auto& [id, unit] : view.units) health_[id] = unit.health();
  return wound;
}

int BattleTally::dealt_later(int unit) const {
  return indirect_.contains(unit) ? indirect_.at(unit) : 0;
}

int BattleTally::felled(int unit) const { return felled_.contains(unit) ? felled_.at(unit) : 0; }

// A trap is nobody's doing, unless its victim was pushed into it.
std::optional<int> BattleTally::to_blame(int victim) const {
  return trapped_ != victim || pushed_ == victim ? actor_ : std::nullopt;
}

BattleTally::Wound BattleTally::harm(const wire::SkirmishCue::Harmed& harmed,
                                     const SkirmishView& view) {
  const int victim = harmed.unit();
  const bool lingering = !harmed.condition().empty();
  Wound wound{lingering ? afflicters_[{victim, harmed.condition()}] : to_blame(victim), victim,
              harmed.damage(), !lingering && trapped_ == victim, !harmed.terrain().empty()};
  if (wound.by_ground && pushed_ != victim) wound.author.reset();
  if ((lingering || wound.by_trap) && are_enemies(view, wound.author, victim)) {
    // Like the server's count, it stops at the health that the victim had.
    const int had = health_.contains(victim) ? health_.at(victim) : wound.damage;
    indirect_[wound.author.value_or(0)] += std::min(wound.damage, had);
  }
  return wound;
}

}  // namespace othismos
