#include "server/rules/heroes/looks.h"

#include "proto/wardrobe_name.h"

namespace othismos {

static_assert(Looks::longest_name == longest_wardrobe_name);

bool is_wardrobe_name(std::string_view name) { return can_name_a_look(name); }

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
