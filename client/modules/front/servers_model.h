// The model of the servers' screen: where the player plays, and as whom.
#pragma once

#include <variant>

#include "client/modules/common/navigation.h"
#include "client/modules/front/account_forms.h"
#include "client/modules/front/server_list.h"
#include "client/modules/front/venues.h"

namespace othismos {

class ServersModel {
 public:
  using Form = std::variant<std::monostate, JoinForm, PlayerForm, PasswordForm>;

  ServersModel(Client& client, Navigation& navigation, const Start& start);

  void hear(const wire::ServerFrame& frame);
  // Servers are asked only from here, and so only while the screen is shown.
  void update();
  const std::vector<ServerRow>& rows() const { return rows_; }

  // One that needs a password that is not kept opens the form.
  void join(const ServerRow& row);
  // Anyone can call out on a network, so those who do are dialled only at the player's word.
  void measure(const std::string& address) { measured_.insert(address); }
  bool is_measured(const ServerRow& row) const;
  void forget(const std::string& address);
  // Opening it asks first.
  void set_open_to_network(bool open);

  // The one that is up, if any.
  Form& form() { return form_; }
  // Why it can't be sent yet, if it can't.
  std::string fault() const;
  // Does nothing while there is a fault.
  void submit();
  // Puts the address of a JoinForm on the list, without going there.
  void save();

 private:
  void send(const JoinForm& form);
  void send(const PlayerForm& form);
  void go(const Client::Venue& venue, const std::optional<Invite>& invite = {});
  void list_servers();
  bool has_server_password(const std::string& address) const;

  Client& client_;
  Navigation& navigation_;
  Venues venues_;
  WhenReady when_ready_{client_};
  Form form_;
  std::vector<ServerRow> rows_;
  std::map<std::string, ServerReading> readings_;
  std::set<std::string> measured_;
  // As friends should type it, by where it listens and where this client reaches it.
  std::map<std::pair<std::string, std::string>, std::string> own_addresses_;
  ProbeSchedule schedule_;
  std::optional<StatusProbe> probe_;  // Its thread is not started until it is needed.
};

}  // namespace othismos
