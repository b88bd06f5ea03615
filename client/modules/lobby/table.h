// A match that has yet to start.
#pragma once

#include "client/modules/module.h"
#include "client/modules/seat_controls.h"

namespace othismos {

inline bool is_open(const wire::SeatView& seat) {
  return seat.player() == wire::PERSON && seat.name().empty();
}

// If the seats have `changed`, so have their buttons, and any focus goes back to Ready.
void draw_seats(Ui& ui, Box box, const wire::Table& table, bool changed, RemoveButton& remove,
                Client& client);
void draw_terms(Ui& ui, Box box, const wire::Table& table, const Lore& lore, Client& client);

}  // namespace othismos
