#include "client/modules/venue_form.h"

#include <fmt/format.h>

#include "client/link/plans.h"
#include "client/ui/ornament.h"
#include "shared/text.h"

namespace othismos {
namespace {

constexpr std::array venue_names{"Host, on this machine", "Host, for the network", "Join a server"};
constexpr const char* loopback = "127.0.0.1";
constexpr int longest_address = 400;

}  // namespace

VenueForm::VenueForm(Client& client, const Client::Venue& venue, const std::string& last_address)
    : client_(client),
      name_(venue.name),
      server_password_(venue.server_password),
      plaintext_(venue.plaintext),
      address_(venue.hosting ? last_address : venue.address) {
  if (!venue.hosting) return;
  const Address listen = parse_address(venue.address);
  port_ = listen.port;
  where_ = listen.host == loopback ? host_privately : host_openly;
  if (where_ == host_openly) listen_host_ = listen.host;
}

bool VenueForm::draw(Ui& ui, Box box) {
  if (password_form_) {
    if (password_form_->draw(ui, box, client_)) return false;
    password_form_.reset();
    ui.drop_focus();
    return false;
  }
  const Box room = titled_panel(ui.canvas, box, "Who and where");
  const Box cell = room.part(0, 0, room.width / 2 - 5, 34);
  ui.field(cell, name_, "Your name", longest_name);
  ui.tip(cell, "Each name is its own player, with its own party.");
  bool go = draw_password(ui, cell.across(1, 10));
  ui.chooser(cell.down(1, 6), venue_names[where_], where_, venue_names.size());
  const Box wide = room.part(0, 80, room.width, 34);
  if (where_ == join_server) {
    go = ui.field(cell.down(1, 6).across(1, 10), server_password_, "The server's password, if any",
                  longest_password, true) ||
         go;
    go = ui.field(wide, address_, "HOST, HOST:PORT, or a pasted invite", longest_address) || go;
  } else {
    ui.canvas.text(where_ == host_openly
                       ? fmt::format("Your network will see it listed. The port is {}.", port_)
                       : "A second window here, under another name, can play or watch too.",
                   wide.at(0, 17), {.size = 16, .colour = palette::dust, .fit = wide.width});
  }
  return draw_servers(ui, wide.down(1, 6)) || go;
}

Client::Venue VenueForm::take_venue() {
  const bool hosting = where_ != join_server;
  const std::string address =
      hosting ? Address{where_ == host_openly ? listen_host_ : loopback, port_}.text()
              : find_invite(address_).value_or(Invite{address_}).address;
  return {name_,
          hosting,
          address,
          plaintext_,
          std::exchange(password_, ""),
          hosting ? "" : server_password_};
}

std::optional<Invite> VenueForm::take_invite() {
  auto invite = where_ == join_server ? find_invite(address_) : std::nullopt;
  if (invite) address_ = invite->address;
  return invite;
}

bool VenueForm::draw_password(Ui& ui, Box box) {
  const Box field = box.part(0, 0, box.width - 78, box.height);
  const bool entered = ui.field(field, password_, "Your password, if any", longest_password, true);
  ui.tip(field, "It keeps your name for you, and lets you log in on another machine.");
  const bool here = client_.ready() && client_.venue().name == name_;
  const Box button = box.part(box.width - 74, 0, 74, box.height);
  // A name that another account has claimed can only be logged in to.
  if (!here || client_.identity().marked()) {
    const Button log_in{.label = "Log in",
                        .closed = password_.empty() ? "Type the password first." : "",
                        .size = 16};
    return ui.button(button, log_in) || entered;
  }
  const bool changing = client_.identity().has_password;
  const Button set{.label = changing ? "Change" : "Set",
                   .closed = password_.empty() && !changing ? "Type a new password first." : "",
                   .tip = "On " + client_.address(),
                   .size = 16};
  if (!ui.button(button, set)) return entered;
  if (changing) {
    password_form_.emplace(std::exchange(password_, ""));
  } else {
    client_.send(password_frame(std::exchange(password_, ""), ""));
  }
  return entered;
}

bool VenueForm::draw_servers(Ui& ui, Box box) {
  constexpr int most = 3;
  struct Known {
    std::string address;
    std::string name;
    std::string note;
  };
  std::vector<Known> servers;
  const auto add = [&](const Known& server) {
    const bool own = client_.venue().hosting && (server.address == client_.address() ||
                                                 server.address == client_.address_for_friends());
    if (!own && std::ranges::count(servers, server.address, &Known::address) == 0)
      servers.push_back(server);
  };
  // Anyone can call out anything, so a call is never a reason to do without TLS.
  for (const auto& [address, beacon, when] : client_.servers_nearby()) {
    if (beacon.plaintext() == plaintext_)
      add({address.text(), beacon.name(),
           fmt::format("On your network, at {}. Players: {}.", address.text(), beacon.players())});
  }
  for (const std::string& address : client_.recent_addresses()) {
    if (!address.starts_with("127.")) add({address, address, "You were here lately."});
  }
  if (servers.empty())
    ui.canvas.text("Servers on your network, and recent ones, appear here.", box.at(0, 17),
                   {16, palette::dust});
  for (int index = 0; index < std::min(most, static_cast<int>(servers.size())); ++index) {
    if (!ui.button(box.part(0, 0, (box.width - 12) / most, box.height).across(index, 6),
                   {.label = std::ranges::count(servers, servers[index].name, &Known::name) > 1
                                 ? servers[index].address
                                 : servers[index].name,
                    .tip = servers[index].note,
                    .size = 16}))
      continue;
    where_ = join_server;
    address_ = servers[index].address;
    return true;
  }
  return false;
}

}  // namespace othismos
