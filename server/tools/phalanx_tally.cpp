#include "server/tools/phalanx_tally.h"

#include "shared/reading/words.h"

namespace othismos {

void PhalanxTally::note_choice(const wire::ActionPrompt& prompt,
                               const wire::PhalanxCommand& chosen) {
  std::set<wire::Act::Deed> deeds;
  for (const auto* options : {&prompt.acts(), &prompt.drills()}) {
    for (const wire::ActOption& option : *options) deeds.insert(option.act().deed());
  }
  const auto note = [&](const std::string& name, bool taken) {
    ++uses_[name].open;
    uses_[name].chosen += taken ? 1 : 0;
  };
  for (const auto deed : deeds)
    note(lower_case(wire::Act::Deed_Name(deed)), chosen.act().deed() == deed);
  if (!prompt.shoves().empty()) note("shove", chosen.has_shove());
}

void PhalanxTally::note_step(const Cues& cues, int turn) {
  for (const wire::Cue& cue : cues) {
    if (cue.phalanx().has_lost() && !present_.first_loss) present_.first_loss = turn;
    if (cue.phalanx().lost().panicked()) present_.panic = true;
    if (cue.phalanx().has_shoved()) ++present_.shoves;
  }
}

void PhalanxTally::end_battle(int turns) {
  const auto [first_loss, shoves, panic] = std::exchange(present_, {});
  first_losses_.push_back(first_loss.value_or(turns));
  shoves_.push_back(shoves);
  panics_ += panic ? 1 : 0;
}

int PhalanxTally::median_first_loss() const { return median_of(first_losses_); }
int PhalanxTally::median_shoves() const { return median_of(shoves_); }
double PhalanxTally::panic_share() const { return static_cast<double>(panics_) / count(shoves_); }

std::map<std::string, double> PhalanxTally::action_shares() const {
  std::map<std::string, double> shares;
  for (const auto& [name, use] : uses_) shares[name] = static_cast<double>(use.chosen) / use.open;
  return shares;
}

int median_of(std::vector<int> figures) {
  std::ranges::sort(figures);
  return figures.at(figures.size() / 2);
}

}  // namespace othismos
