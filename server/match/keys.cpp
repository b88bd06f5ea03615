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
  return to_hex(sha256(fmt::format("invite {} {}", view ? number(*view) : -1, match.dice_secret()))
                    .substr(0, 8));
}

bool is_invite(const std::string& code, const stored::Match& match, Audience view) {
  // Hashes are compared, so that the time taken tells nothing of the code.
  return !code.empty() && sha256(code) == sha256(invite_to(match, view));
}

}  // namespace othismos
