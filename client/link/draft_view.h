// A draft's entities, and what they say of each map and hero.
#pragma once

#include "shared/view.h"

namespace othismos {

bool is_drafting(const MatchView& view);

struct DraftView {
  DraftView() = default;
  explicit DraftView(const MatchView& view);

  // The step that is awaited. Null once there is none.
  const wire::Draft::Step* next() const;
  // The step that struck that map, or banned or picked that hero. Null if none has.
  const wire::Draft::Step* fate_of_map(const std::string& id) const;
  const wire::Draft::Step* fate_of_hero(const std::string& id) const;
  // Empty while several are left.
  std::string map() const;
  // Null for an unknown one.
  const wire::Candidate* candidate(const std::string& id) const;

  wire::Draft draft;
  std::vector<wire::Candidate> candidates;  // Those of one title together.
};

}  // namespace othismos
