#include "client/modules/party/hero_draft.h"

#include <algorithm>
#include <numeric>

#include "client/modules/party/looks_choice.h"
#include "shared/text.h"

namespace othismos {

void HeroDraft::deal(const wire::PartyView::Draft& draft) {
  if (std::ranges::is_permutation(scores_, draft.scores())) return;
  scores_.assign(draft.scores().begin(), draft.scores().end());
  lifted_.reset();
  // Versus heroes are all dealt the same scores, and should still differ.
  seed_ = std::accumulate(scores_.begin(), scores_.end(), seed_ + 1);
  if (!scores_.empty()) return;
  name.clear();
  looks.reset();
}

void HeroDraft::pick(int ability) {
  if (ability < 0 || ability >= std::ssize(scores_)) return;
  if (lifted_) std::swap(scores_[*lifted_], scores_[ability]);
  lifted_ = lifted_ ? std::nullopt : std::optional(ability);
}

std::string HeroDraft::closed() const {
  if (trimmed(name).empty()) return "The hero needs a name.";
  return scores_.empty() ? "The scores have yet to be dealt." : "";
}

wire::Outfit HeroDraft::outfit(wire::HeroClass as, const Lore& lore) const {
  wire::Outfit outfit = suggested_outfit(as, seed_, lore);
  if (looks) *outfit.mutable_looks() = *looks;
  return outfit;
}

wire::PartyCommand HeroDraft::creation(const Lore& lore) const {
  wire::PartyCommand command;
  *command.mutable_create()->mutable_looks() = outfit(hero_class, lore).looks();
  command.mutable_create()->set_name(name);
  command.mutable_create()->set_hero_class(hero_class);
  command.mutable_create()->mutable_scores()->Add(scores_.begin(), scores_.end());
  return command;
}

}  // namespace othismos
