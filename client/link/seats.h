// What a table says of the receiver's place at it.
#pragma once

#include "proto/wire.h"

namespace othismos {

// The number is the server's word, or a file's.
inline bool has_seat(const wire::Table& table, int seat) {
  return seat >= 0 && seat < table.seats_size();
}

// An empty one for a spectator.
inline const wire::SeatView& own_seat(const wire::Table& table) {
  return table.has_your_seat() && has_seat(table, table.your_seat())
             ? table.seats(table.your_seat())
             : wire::SeatView::default_instance();
}

inline bool is_maker(const wire::Table& table) {
  return table.has_your_seat() && table.has_maker() && table.maker() == table.your_seat();
}

}  // namespace othismos
