#include "client/modules/seat_controls.h"

namespace othismos {

void draw_access_button(Ui& ui, Box box, const wire::Table& table, Client& client) {
  const bool is_private = table.terms().invite_only();
  if (!ui.button(box, {.label = is_private ? "Open it to everyone" : "Make it private",
                       .tip = is_private ? "It will be listed, for anyone to watch, or to join if "
                                           "there is room."
                                         : "It will need an invite. Whoever is in it stays."}))
    return;
  wire::ClientFrame frame;
  frame.mutable_set_invite_only()->set_match(table.match());
  frame.mutable_set_invite_only()->set_invite_only(!is_private);
  client.send(frame);
}

void RemoveButton::draw(Ui& ui, Box box, const wire::Table& table, int seat, Client& client) {
  const std::tuple target(table.match(), seat, table.seats(seat).name());
  const bool was_armed = armed_ == target;
  bool armed = was_armed;
  const bool sure = ui.button_twice(
      box, {.label = "Remove", .tip = "They can't come back to this match.", .size = 16},
      "Press again", armed);
  if (armed != was_armed) armed_ = armed ? std::optional(target) : std::nullopt;
  if (!sure) return;
  wire::ClientFrame frame;
  frame.mutable_remove_player()->set_match(table.match());
  frame.mutable_remove_player()->set_seat(seat);
  client.send(frame);
}

}  // namespace othismos
