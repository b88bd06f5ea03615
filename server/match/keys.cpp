#include "server/match/keys.h"

#include <fmt/format.h>

#include "shared/seal.h"
#include "shared/text.h"

namespace othismos {

wire::DiceSeal seal_of(const stored::Match& match) {
  wire::DiceSeal seal;
  seal.set_commitment(sha256(match.dice_secret()));
  for (int seat = 0; seat < match.founders(); ++seat)
    seal.add_contributions(match.seats(seat).contribution());
  if (match.status() == wire::Table::OVER) seal.set_secret(match.dice_secret());
  return seal;
}

std::string dice_key_of(const stored::Match& match) {
  wire::DiceSeal seal = seal_of(match);
  seal.set_secret(match.dice_secret());
  return key_of(seal);
}

std::string invite_to(const stored::Match& match, Audience view) {
  std::string seed = fmt::format("invite {} {}", view ? number(*view) : -1, match.dice_secret());
  // One who is removed knows the old codes, and could come back under a new account.
  if (!match.removed().empty()) seed += std::to_string(match.removed_size());
  return to_hex(sha256(seed).substr(0, 8));
}

bool is_invite(const std::string& code, const stored::Match& match, Audience view) {
  // Hashes are compared, so that the time taken tells nothing of the code.
  return !code.empty() && sha256(code) == sha256(invite_to(match, view));
}

bool is_any_invite(const std::string& code, const stored::Match& match) {
  const auto opens = [&](Audience view) { return is_invite(code, match, view); };
  return opens(std::nullopt) || std::ranges::any_of(both_sides, opens);
}

}  // namespace othismos
