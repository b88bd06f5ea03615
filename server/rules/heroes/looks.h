// How a hero is drawn. The server keeps the names and passes them on: the wardrobe is the client's.
#pragma once

#include <array>
#include <string>

#include "proto/wire.h"

namespace othismos {

struct Looks {
  static constexpr std::array keys{"body", "hair", "beard", "helmet", "dress", "dye", "blazon"};
  static constexpr std::size_t longest_name = 32;

  std::array<std::string, keys.size()> names;

  const std::string& body() const { return names.front(); }
  bool chosen() const { return !body().empty(); }
  bool operator==(const Looks&) const = default;
};

// It may be empty.
bool is_wardrobe_name(std::string_view name);

wire::Looks to_wire(const Looks& looks);
Looks from_wire(const wire::Looks& looks);

}  // namespace othismos
