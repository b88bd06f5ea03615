#include "client/modules/front/server_dialogs.h"

#include "shared/text.h"

namespace othismos {
namespace {

Callback submitting(ServersModel& model) {
  return [&model] { model.submit(); };
}

Element secret_field(ServersModel& model, std::string name, std::string& typed, std::string hint) {
  return field(std::move(name), typed,
               {std::move(hint), longest_password, true, submitting(model)});
}

Element form_dialog(ServersModel& model, const std::string& name, std::string title, Elements body,
                    std::string submit, Element extra = {}) {
  const auto cancel = [&model] { model.form() = {}; };
  const Button send{.label = std::move(submit), .closed = model.fault(), .lit = true};
  return dialog(name, std::move(title), column(std::move(body)),
                {std::move(extra), button("cancel", {.label = "Cancel"}, cancel),
                 button("submit", send, submitting(model))},
                cancel, 30_em);
}

Element join_dialog(ServersModel& model, JoinForm& form, const Client& client) {
  const bool saved = form.listed && std::ranges::count(client.visits().servers, form.typed) > 0;
  const Field address{"HOST, HOST:PORT, or a pasted invite", longest_address, false,
                      submitting(model)};
  const Element keep =
      saved ? button("forget", {.label = "Forget", .tip = "Your players there are kept."},
                     [&model, where = form.typed] { model.forget(where); })
            : button("save",
                     {.label = "Save", .closed = model.fault(), .tip = "Puts it on the list."},
                     [&model] { model.save(); });
  Element first = form.listed ? text(form.typed, style::strong)
                              : field("address", form.typed, address).takes_focus();
  Element server_password =
      secret_field(model, "server-password", form.server_password, "The server's password, if any");
  if (form.listed) server_password.takes_focus();
  return form_dialog(
      model, "join-form", form.listed ? "Join a server" : "Add a server",
      {first, server_password,
       secret_field(model, "password", form.password, "Your password there, if any"),
       text("You will be " + client.venue().name +
                ". Your own password is needed only on a machine that is new to that player.",
            style::faint)},
      "Join", keep);
}

Element player_dialog(ServersModel& model, PlayerForm& form, const Client& client) {
  Element name = field("name", form.name, {"Your name", longest_name, false, submitting(model)});
  if (!form.logs_in) {
    return form_dialog(model, "name-form", "Change your name",
                       {name.takes_focus(),
                        text("Each name is its own player, with its own party.", style::faint)},
                       "Play as this");
  }
  return form_dialog(
      model, "login-form", "Log in",
      {name, secret_field(model, "password", form.password, "Your password").takes_focus(),
       text("On " + venue_in_words(client.venue()) + ".", style::faint)},
      "Log in");
}

Element password_dialog(ServersModel& model, PasswordForm& form) {
  Element old =
      form.changes ? secret_field(model, "old-password", form.old, "The old password") : Element();
  Element chosen = secret_field(model, "new-password", form.chosen, "The new password");
  (form.changes ? old : chosen).takes_focus();
  const bool differ = !form.again.empty() && !form.chosen.starts_with(form.again);
  const char* note = form.changes
                         ? "Your other machines will have to log in again. If you have forgotten "
                           "the old one, ask the server's operator."
                         : "It keeps your name for you, and lets you log in on another machine.";
  return form_dialog(
      model, "password-form", form.changes ? "Change your password" : "Set a password",
      {old, chosen, secret_field(model, "new-password-again", form.again, "The new password again"),
       differ ? text("The two new passwords differ.", style::warning) : text(note, style::faint)},
      form.changes ? "Change it" : "Set it");
}

}  // namespace

Element server_dialog(ServersModel& model, const Client& client) {
  if (auto* form = std::get_if<JoinForm>(&model.form())) return join_dialog(model, *form, client);
  if (auto* form = std::get_if<PlayerForm>(&model.form()))
    return player_dialog(model, *form, client);
  if (auto* form = std::get_if<PasswordForm>(&model.form())) return password_dialog(model, *form);
  return {};
}

}  // namespace othismos
