// The lessons that a server offers, and which of them the player has been through.
#pragma once

#include <set>

#include "proto/wire.h"

namespace othismos {

class SchoolModel {
 public:
  void hear(const wire::ServerFrame& frame) {
    if (!frame.listing().finished()) return;
    played_.clear();
    for (const wire::Table& table : frame.listing().tables()) played_.insert(table.lesson());
  }

  bool played(const wire::Lesson& lesson) const { return played_.contains(lesson.id()); }

  // The first that is yet to be played; or, once all have been, the first.
  int suggested(const std::vector<wire::Lesson>& lessons) const {
    const auto found = std::ranges::find_if(lessons, [&](auto& one) { return !played(one); });
    return found == lessons.end() ? 0 : static_cast<int>(found - lessons.begin());
  }

 private:
  std::set<std::string> played_;
};

}  // namespace othismos
