// The list of servers, beside who the player is.
#include "client/modules/front/connection_trouble.h"
#include "client/modules/front/screens.h"
#include "client/modules/front/server_dialogs.h"

namespace othismos {
namespace {

// Its players over its ping.
Element server_standing(const ServerRow& server, bool measured) {
  const auto line = [](const std::string& words, Colour ink) {
    return text(words, {.size = TextSize::small, .colour = ink, .align = Align::right});
  };
  const bool asking = measured && server.ping.empty() && !server.unreachable;
  return column({server.needs_password ? line("Password", palette::gold)
                                       : line(server.players, palette::cream),
                 server.unreachable ? line("Unreachable", palette::ember)
                                    : line(asking ? "Asking…" : server.ping, palette::clay)})
      .gap(Space::none);
}

Element server_words(const View& view, const ServerRow& server) {
  TextStyle note = style::faint;
  note.one_line = true;
  if (!server.trouble.empty()) note.colour = palette::gold;
  return column(
             {row({text(server.title, {.bold = true, .one_line = true}),
                   server.current && !view.cramped()
                       ? text("You are here", {.size = TextSize::small, .colour = palette::laurel})
                       : Element()}),
              text(server.trouble.empty() ? server.note : server.trouble, note)})
      .gap(Space::none)
      .grow();
}

class Servers : public Module {
 public:
  Servers(const Services& services, const Start& start)
      : services_(services),
        client_(services.client),
        model_(client_, services.navigation, start) {}

  void hear(const wire::ServerFrame& frame) override { model_.hear(frame); }
  void update(float /*seconds*/) override { model_.update(); }
  Page page(const View& view) override;

 private:
  Callback opening(ServersModel::Form form) {
    return [this, opened = std::move(form)] { model_.form() = opened; };
  }
  Element row_buttons(const ServerRow& server);
  Element server_row(const View& view, const ServerRow& server);
  Element server_list(const View& view);
  Element password_button();
  Element player(const View& view);

  Services services_;
  Client& client_;
  ServersModel model_;
  int pane_ = 0;
};

Element Servers::row_buttons(const ServerRow& server) {
  constexpr TextSize small = TextSize::small;
  if (server.kind == ServerRow::Kind::own) {
    const bool open = server.current && hosts_for_the_network(client_.venue());
    const Button share{.label = open ? "Close" : "Share",
                       .lit = open,
                       .tip = open ? "Host on this machine only." : "Host for the network.",
                       .size = small};
    return button("host-network", share, [this, open] { model_.set_open_to_network(!open); });
  }
  return button("more:" + server.address,
                {.label = "More", .tip = "Passwords, and keeping it on the list.", .size = small},
                opening(JoinForm{.typed = server.address, .listed = true}));
}

Element Servers::server_row(const View& view, const ServerRow& server) {
  const bool own = server.kind == ServerRow::Kind::own;
  const bool measured = model_.is_measured(server);
  const char* figure = own ? "figures/hoplite-rest" : "figures/hoplite-spear";
  const Element content = row(
      {view.cramped() ? Element() : medallion(figure, own ? Livery::ours : Livery::theirs, 2.6_em),
       server_words(view, server), server_standing(server, measured)});
  const Element ping =
      own || measured ? Element()
                      : button("ping:" + server.address, {.label = "Ping", .size = TextSize::small},
                               [this, at = server.address] { model_.measure(at); });
  return row({list_item("server:" + (own ? "own" : server.address), content, server.current,
                        [this, server] { model_.join(server); })
                  .grow(),
              ping, row_buttons(server).width(4.2_em)});
}

Element Servers::server_list(const View& view) {
  Element list = column().gap(Space::tight);
  for (const ServerRow& server : model_.rows()) list.add(server_row(view, server));
  if (model_.rows().size() == 1)
    list.add(text("Servers on your network, and those that you add, appear here.", style::faint));
  const Element add =
      button("add-server", {.label = "Add a server, or paste an invite"}, opening(JoinForm()));
  if (view.cramped()) return scroll("server-list", list.add(add));
  return panel("Where", column({scroll("server-list", list), spacer(), add}));
}

Element Servers::password_button() {
  const Identity& identity = client_.identity();
  const bool changes = client_.ready() && identity.has_password;
  Button set{.label = changes ? "Change password" : "Set a password",
             .tip = "On " + venue_in_words(client_.venue())};
  // A name that another account has claimed can only be logged in to.
  if (identity.marked()) set.closed = "Another account has claimed this name.";
  if (!client_.ready()) set.closed = "Join a server first.";
  return button("set-password", set, opening(PasswordForm{changes}));
}

Element Servers::player(const View& view) {
  const Identity& identity = client_.identity();
  const bool here = client_.ready();
  const std::string& name = client_.venue().name;
  const bool marked = here && identity.marked();
  Element about =
      column({text(here ? identity.shown_name : name, style::heading).name("shown-name"),
              marked ? text(identity.why_marked(), {TextSize::small, palette::gold}).name("marked")
                     : Element()});
  if (here) about.add(text("Connected to " + client_.address(), style::faint));
  if (here) about.add(text("Your account is " + identity.account, style::faint).name("account"));
  if (!here) about.add(text(client_.connecting() ? "Connecting…" : "Not connected", style::faint));
  about.gap(Space::hair);
  const Element buttons = grid(
      9_em, 3,
      {button("change-name", {.label = "Change name"}, opening(PlayerForm{name})),
       button("log-in", {.label = "Log in", .lit = marked}, opening(PlayerForm{name, "", true})),
       password_button()});
  Element details = scroll("player-details", column({about, buttons}));
  if (view.cramped()) return details;
  Element likeness = painted([](Canvas& canvas, Box box) {
    portrait(canvas, "figures/hoplite-spear", Livery::ours, box);
  });
  return panel("Who", column({likeness.grow(), details}));
}

Page Servers::page(const View& view) {
  return {.title = "Servers",
          .subtitle = "Where you play, and as whom",
          .status = client_.connecting() ? "Connecting…" : "",
          .body = column({connection_trouble(services_),
                          panes(view, "pane", pane_,
                                {{"Where", server_list(view), 30_em}, {"Who", player(view), 20_em}})
                              .grow(),
                          server_dialog(model_, client_)})};
}

}  // namespace

std::unique_ptr<Module> make_servers(const Services& services, const Start& start) {
  return std::make_unique<Servers>(services, start);
}

}  // namespace othismos
