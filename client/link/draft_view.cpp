#include "client/link/draft_view.h"

#include <algorithm>

namespace othismos {
namespace {

// A map and a hero may have one id.
const wire::Draft::Step* step_that_chose(const wire::Draft& draft, const std::string& id,
                                         bool map) {
  for (const wire::Draft::Step& step : draft.steps()) {
    if (step.choice() == id && map == (step.kind() == wire::Draft::STRIKE)) return &step;
  }
  return nullptr;
}

}  // namespace

bool is_drafting(const MatchView& view) {
  return std::ranges::any_of(view.entities(), [](auto& entry) { return entry.second.has_draft(); });
}

DraftView::DraftView(const MatchView& view) {
  for (const auto& [id, entity] : view.entities()) {
    if (entity.has_draft()) draft = entity.draft();
    if (entity.has_candidate()) candidates.push_back(entity.candidate());
  }
  std::ranges::stable_sort(candidates, {},
                           [](const wire::Candidate& one) { return one.sheet().title(); });
}

const wire::Draft::Step* DraftView::next() const {
  const auto found = std::ranges::find(draft.steps(), "", &wire::Draft::Step::choice);
  return found == draft.steps().end() ? nullptr : &*found;
}

const wire::Draft::Step* DraftView::fate_of_map(const std::string& id) const {
  return step_that_chose(draft, id, true);
}

const wire::Draft::Step* DraftView::fate_of_hero(const std::string& id) const {
  return step_that_chose(draft, id, false);
}

std::string DraftView::map() const {
  const auto is_left = [this](const std::string& id) { return fate_of_map(id) == nullptr; };
  if (std::ranges::count_if(draft.maps(), is_left) != 1) return "";
  return *std::ranges::find_if(draft.maps(), is_left);
}

const wire::Candidate* DraftView::candidate(const std::string& id) const {
  const auto found = std::ranges::find(candidates, id, &wire::Candidate::id);
  return found == candidates.end() ? nullptr : &*found;
}

}  // namespace othismos
