#include "client/modules/password_form.h"

#include "client/link/plans.h"
#include "client/ui/ornament.h"

namespace othismos {

void PasswordForm::hear(const wire::ServerFrame& frame) {
  changed_ = changed_ || frame.notice().kind() == wire::Notice::PASSWORD_SET;
}

bool PasswordForm::draw(Ui& ui, Box box, Client& client) {
  const Box room = titled_panel(ui.canvas, box, "Change your password");
  const Box cell = room.part(0, 0, room.width / 2 - 5, 34);
  if (std::exchange(fresh_, false)) ui.focus_next();
  bool entered = ui.field(cell, old_, "The old password", longest_password, true);
  entered =
      ui.field(cell.across(1, 10), new_, "The new password", longest_password, true) || entered;
  ui.canvas.paragraph(
      "Your other machines will have to log in again. If you have forgotten the old one, ask the "
      "server's operator.",
      room.part(0, 46, room.width, 66), {16, palette::dust});
  // It stays up through an outage, or a password would be typed into the name's field behind it.
  const std::string hindrance = !client.ready()                ? "Wait for the server."
                                : old_.empty() || new_.empty() ? "Type both."
                                                               : "";
  const Button change{.label = "Change it", .closed = hindrance, .lit = true};
  if (ui.button(cell.down(3, 6), change) || (entered && hindrance.empty()))
    client.send(password_frame(new_, old_));
  const bool cancelled =
      ui.button(cell.down(3, 6).across(1, 10), {"Cancel", "", false, Key::Escape});
  return !cancelled && !changed_;
}

}  // namespace othismos
