#pragma once

#include <map>
#include <optional>

#include "proto/wire.h"

namespace othismos {

// A match as one audience knows it, built up from updates.
class MatchView {
 public:
  // Whether the update is a snapshot, or the very next delta.
  bool follows(const wire::Update& update) const {
    return update.snapshot() || (sequence_ > 0 && update.sequence() == sequence_ + 1);
  }

  void patch(const wire::Update& update);

  std::uint64_t sequence() const { return sequence_; }
  const std::map<std::uint32_t, wire::Entity>& entities() const { return entities_; }

  // Of a campaign: only that battle's entities.
  MatchView within(std::uint32_t battle) const;

  bool operator==(const MatchView& that) const;

 private:
  std::uint64_t sequence_ = 0;
  std::map<std::uint32_t, wire::Entity> entities_;
};

}  // namespace othismos
