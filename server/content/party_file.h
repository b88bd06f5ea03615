// A versus party, written down for `simulate`. docs/makers/balance.md has the format.
#pragma once

#include "server/rules/content.h"

namespace othismos {

// Throws ContentError unless a player could have made the party.
std::vector<Hero> read_party(const Content& content, std::string_view text,
                             const std::string& file);

std::string write_party(const Content& content, const std::vector<Hero>& party);

}  // namespace othismos
