#include "client/modules/library/reference_model.h"

#include "client/paint/typesetter.h"
#include "shared/text.h"

namespace othismos {

std::optional<int> ReferenceModel::shelf() const {
  return trimmed(sought).empty() ? std::optional(shelf_) : std::nullopt;
}

const char* ReferenceModel::heading() const { return shelf() ? shelves.at(shelf_).name : "Found"; }

void ReferenceModel::open_shelf(int index) {
  shelf_ = index;
  chosen_ = {};
  sought.clear();
}

void ReferenceModel::step_shelf(int by) {
  constexpr int total = shelves.size();
  open_shelf((shelf_ + by + total) % total);
}

std::vector<const Lore::Entry*> ReferenceModel::entries(const Lore& lore) const {
  if (shelf()) return lore.all_of(shelves.at(shelf_).kind);
  const std::string part = capitals(trimmed(sought));
  const auto holds = [&](const std::string& words) {
    return capitals(words).find(part) != std::string::npos;
  };
  std::vector<const Lore::Entry*> named;
  std::vector<const Lore::Entry*> mentioned;
  for (const Shelf& one : shelves) {
    for (const Lore::Entry* entry : lore.all_of(one.kind)) {
      if (holds(entry->name()))
        named.push_back(entry);
      else if (holds(entry->text()))
        mentioned.push_back(entry);
    }
  }
  named.insert(named.end(), mentioned.begin(), mentioned.end());
  return named;
}

const Lore::Entry* ReferenceModel::chosen(const std::vector<const Lore::Entry*>& entries) const {
  for (const Lore::Entry* entry : entries) {
    if (entry->kind() == chosen_.first && entry->id() == chosen_.second) return entry;
  }
  return entries.empty() ? nullptr : entries.front();
}

}  // namespace othismos
