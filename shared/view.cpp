#include "shared/view.h"

#include <algorithm>

namespace othismos {

void MatchView::patch(const wire::Update& update) {
  if (update.snapshot()) entities_.clear();
  sequence_ = update.sequence();
  for (const std::uint32_t id : update.removed()) entities_.erase(id);
  // Replaced whole. Merging could never clear a field or shorten a list.
  for (const wire::Entity& entity : update.entities()) entities_[entity.id()] = entity;
}

MatchView MatchView::within(std::uint32_t battle) const {
  MatchView part;
  part.sequence_ = sequence_;
  for (const auto& [id, entity] : entities_) {
    if (entity.scope() == battle) part.entities_.emplace(id, entity);
  }
  return part;
}

bool MatchView::operator==(const MatchView& that) const {
  return sequence_ == that.sequence_ &&
         std::ranges::equal(entities_, that.entities_, [](const auto& ours, const auto& theirs) {
           return ours.second.SerializeAsString() == theirs.second.SerializeAsString();
         });
}

}  // namespace othismos
