#include "client/modules/front/servers_model.h"

#include "client/link/plans.h"
#include "client/modules/front/front_door.h"

namespace othismos {

ServersModel::ServersModel(Client& client, Navigation& navigation, const Start& start)
    : client_(client), navigation_(navigation), venues_(start.venue) {}

void ServersModel::hear(const wire::ServerFrame& frame) {
  const bool set = frame.notice().kind() == wire::Notice::PASSWORD_SET;
  if (set && std::holds_alternative<PasswordForm>(form_)) form_ = {};
}

void ServersModel::update() {
  when_ready_.update();
  if (!probe_) probe_.emplace();
  for (auto& [address, reading] : probe_->take_readings()) {
    schedule_.answered(address);
    readings_[address] = std::move(reading);
  }
  list_servers();
  std::vector<std::string> wanted;
  for (const ServerRow& row : rows_) {
    if (is_measured(row)) wanted.push_back(row.address);
  }
  for (const std::string& address : schedule_.take_due(wanted, std::chrono::steady_clock::now()))
    probe_->ask(address, venues_.plaintext());
}

void ServersModel::list_servers() {
  ServerFacts facts{.venue = client_.venue(),
                    .connected = client_.home_lore() && client_.trouble().empty(),
                    .saved = client_.visits().servers,
                    .nearby = client_.servers_nearby(),
                    .readings = readings_};
  if (facts.connected && facts.venue.hosting) {
    // Finding the machine's address on its network is too slow to do in each frame.
    auto [own, fresh] = own_addresses_.try_emplace({facts.venue.address, client_.address()});
    if (fresh) own->second = client_.address_for_friends();
    facts.own_addresses = {client_.address(), own->second};
  }
  rows_ = server_rows(facts);
}

bool ServersModel::is_measured(const ServerRow& row) const {
  return row.kind == ServerRow::Kind::nearby ? measured_.contains(row.address)
                                             : !row.address.empty();
}

void ServersModel::join(const ServerRow& row) {
  const std::string& name = client_.venue().name;
  if (row.current) return go(client_.venue());
  if (row.kind == ServerRow::Kind::own) return go(venues_.own(name, false));
  if (!row.needs_password || has_server_password(row.address))
    return go(venues_.remote(name, row.address));
  form_ = JoinForm{.typed = row.address, .listed = true};
}

// A damaged keyring is reported by the attempt to connect.
bool ServersModel::has_server_password(const std::string& address) const try {
  return client_.keyring().has_server_password(parse_address(address), venues_.plaintext());
} catch (const std::runtime_error&) {
  return false;
}

void ServersModel::forget(const std::string& address) {
  client_.forget_server(address);
  navigation_.tell(address + " is off the list. Your players there are kept.", Tone::news);
  form_ = {};
}

void ServersModel::set_open_to_network(bool open) {
  const auto host = [this, open] { go(venues_.own(client_.venue().name, open)); };
  open ? navigation_.ask(hosting_question(venues_, host)) : host();
}

std::string ServersModel::fault() const {
  if (const auto* join = std::get_if<JoinForm>(&form_)) return join->fault();
  if (const auto* player = std::get_if<PlayerForm>(&form_)) return player->fault();
  const auto* password = std::get_if<PasswordForm>(&form_);
  if (!password) return "";
  return client_.ready() ? password->fault() : "Wait for the server.";
}

void ServersModel::submit() {
  if (!fault().empty()) return;
  // It stays up until the server has agreed.
  if (const auto* password = std::get_if<PasswordForm>(&form_))
    return client_.send(password_frame(password->chosen, password->old));
  const Form sent = std::exchange(form_, {});
  if (const auto* join = std::get_if<JoinForm>(&sent)) send(*join);
  if (const auto* player = std::get_if<PlayerForm>(&sent)) send(*player);
}

void ServersModel::save() {
  const auto* join = std::get_if<JoinForm>(&form_);
  if (!join || !join->fault().empty()) return;
  client_.save_server(join->address());
  form_ = {};
}

void ServersModel::send(const JoinForm& form) {
  Client::Venue venue = venues_.remote(client_.venue().name, form.address());
  venue.password = form.password;
  venue.server_password = form.server_password;
  go(venue, find_invite(form.typed));
}

void ServersModel::send(const PlayerForm& form) {
  Client::Venue venue = client_.venue();
  venue.name = form.name;
  venue.password = form.password;
  go(venue);
}

void ServersModel::go(const Client::Venue& venue, const std::optional<Invite>& invite) {
  when_ready_.go(venue, [this, invite] {
    if (invite) {
      client_.accept(*invite);
      return navigation_.open(Screen::lobby);
    }
    // The warning that the name is another's must stay up.
    if (client_.identity().marked()) return;
    navigation_.tell(
        "You are " + client_.identity().name + " on " + venue_in_words(client_.venue()) + ".",
        Tone::success);
  });
}

}  // namespace othismos
