#pragma once

#include "proto/wire.h"

namespace othismos {

using Cues = std::vector<wire::Cue>;

// Gathers the entities that differ between two states, as one audience sees them.
template <typename State>
class Delta {
 public:
  // With no `before`, the delta is a snapshot.
  Delta(const State* before, const State& after, wire::Update& update)
      : before_(before), after_(after), update_(update) {}

  // `project(state, entity)` fills in the entity, or leaves it empty if it is not to be seen.
  // Projections are compared, not states: resending an entity whose hidden part changed would
  // tell that it had.
  void add(std::uint32_t id, const auto& project) {
    wire::Entity now;
    wire::Entity then;
    project(after_, now);
    if (before_ != nullptr) project(*before_, then);

    if (now.kind_case() == wire::Entity::KIND_NOT_SET) {
      if (then.kind_case() != wire::Entity::KIND_NOT_SET) update_.add_removed(id);
    } else if (before_ == nullptr || now.SerializeAsString() != then.SerializeAsString()) {
      now.set_id(id);
      *update_.add_entities() = std::move(now);
    }
  }

  // For an entity that everyone sees, and that is sure to have changed.
  void replace(std::uint32_t id, const auto& project) {
    wire::Entity& entity = *update_.add_entities();
    project(after_, entity);
    entity.set_id(id);
  }

 private:
  const State* before_;
  const State& after_;
  wire::Update& update_;
};

}  // namespace othismos
