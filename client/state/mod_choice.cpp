#include "client/state/mod_choice.h"

#include "client/link/plans.h"
#include "client/state/club.h"

namespace othismos {

bool ModChoice::hear(const wire::ServerFrame& frame) {
  if (frame.has_welcome()) {
    // It may have been started again with other mods.
    offered_ = frame.welcome().mods();
    std::erase_if(picked_,
                  [&](auto& id) { return std::ranges::count(offered_, id, &wire::Mod::id) == 0; });
    content_.clear();
    unanswered_ = 0;
    settle();
  }
  if (frame.request() != mods_request) return false;
  // Answers come in order, and only the last is of what is picked now.
  if (--unanswered_ > 0 || changed_) return true;
  content_ = frame.modded_content().content();
  fault_ = frame.refused().refusal().reason();
  return true;
}

bool ModChoice::is_picked(const std::string& id) const {
  return std::ranges::count(picked_, id) > 0;
}

void ModChoice::toggle(const std::string& id) {
  set_picked(id, !is_picked(id));
  content_.clear();
  fault_.clear();
  changed_ = true;
}

void ModChoice::settle() {
  fault_.clear();
  if (!content_.empty()) return;
  changed_ = picked_.empty();
  if (picked_.empty()) return;
  wire::ClientFrame frame = modded_content_frame(picked_);
  frame.set_request(mods_request);
  ++unanswered_;
  send_(frame);
}

void ModChoice::set_picked(const std::string& id, bool wanted) {
  if (is_picked(id) == wanted || std::ranges::count(offered_, id, &wire::Mod::id) == 0) return;
  if (wanted) picked_.push_back(id);
  if (!wanted) std::erase(picked_, id);
  for (const wire::Mod& mod : offered_) {
    for (const std::string& need : mod.needs()) {
      if (wanted && mod.id() == id) set_picked(need, true);
      if (!wanted && need == id) set_picked(mod.id(), false);
    }
  }
}

}  // namespace othismos
