// What a table says of the receiver's place at it.
#pragma once

#include "proto/wire.h"

namespace othismos {

// An empty one for a spectator.
inline const wire::SeatView& own_seat(const wire::Table& table) {
  return table.has_your_seat() && table.your_seat() < table.seats_size()
             ? table.seats(table.your_seat())
             : wire::SeatView::default_instance();
}

inline bool is_maker(const wire::Table& table) {
  return table.has_your_seat() && table.has_maker() && table.maker() == table.your_seat();
}

}  // namespace othismos
