#include "server/rules/heroes/looks.h"

namespace othismos {

bool is_wardrobe_name(std::string_view name) {
  return name.size() <= Looks::longest_name &&
         name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
}

wire::Looks to_wire(const Looks& looks) {
  const auto& [body, hair, beard, helmet, dress, dye, blazon] = looks.names;
  wire::Looks out;
  out.set_body(body);
  out.set_hair(hair);
  out.set_beard(beard);
  out.set_helmet(helmet);
  out.set_dress(dress);
  out.set_dye(dye);
  out.set_blazon(blazon);
  return out;
}

Looks from_wire(const wire::Looks& looks) {
  return {{looks.body(), looks.hair(), looks.beard(), looks.helmet(), looks.dress(), looks.dye(),
           looks.blazon()}};
}

}  // namespace othismos
