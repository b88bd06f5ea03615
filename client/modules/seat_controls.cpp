#include "client/modules/seat_controls.h"

#include "client/ui/ornament.h"

namespace othismos {
namespace {

constexpr Box stand_in_banner(198, 136, 540, 48);

}  // namespace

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

bool asks_for_seat_back(Ui& ui) { return ui.clicked(stand_in_banner) || ui.pressed(Key::P); }

void paint_stand_in(Ui& ui) {
  panel(ui.canvas, stand_in_banner);
  ui.canvas.text("The AI is standing in for you.", stand_in_banner.at(16, 24),
                 {20, palette::gold, Align::left, true});
  ui.block_input(true);
  ui.button(stand_in_banner.part(316, 7, 216, 34), {"Take your seat back", "", true, Key::P, "P"});
  ui.block_input(false);
}

void RemoveButton::draw(Ui& ui, Box box, const wire::Table& table, int seat, Client& client) {
  const std::tuple target(table.match(), seat, table.seats(seat).name());
  const bool was_armed = armed_ == target;
  bool armed = was_armed;
  const bool sure = ui.button_twice(
      box,
      {.label = "Remove",
       .tip = "Their account can't come back. To keep out a new one too, make the match private.",
       .size = 16},
      "Press again", armed);
  if (armed != was_armed) armed_ = armed ? std::optional(target) : std::nullopt;
  if (!sure) return;
  wire::ClientFrame frame;
  frame.mutable_remove_player()->set_match(table.match());
  frame.mutable_remove_player()->set_seat(seat);
  client.send(frame);
}

}  // namespace othismos
