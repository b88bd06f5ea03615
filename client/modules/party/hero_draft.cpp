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

wire::Outfit HeroDraft::outfit(const Class& as, const Lore& lore) const {
  wire::Outfit outfit = suggested_outfit(as.hero_class(), seed_, lore);
  if (looks) *outfit.mutable_looks() = *looks;
  return outfit;
}

const HeroDraft::Class& HeroDraft::chosen_class(const wire::PartyView& party) const {
  return class_index < party.classes_size() ? party.classes(class_index)
                                            : Class::default_instance();
}

wire::PartyCommand HeroDraft::creation(const wire::PartyView& party, const Lore& lore) const {
  const Class& chosen = chosen_class(party);
  wire::PartyCommand command;
  *command.mutable_create()->mutable_looks() = outfit(chosen, lore).looks();
  command.mutable_create()->set_name(name);
  command.mutable_create()->set_class_id(chosen.id());
  command.mutable_create()->mutable_scores()->Add(scores_.begin(), scores_.end());
  return command;
}

}  // namespace othismos
