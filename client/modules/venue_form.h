#pragma once

#include "client/modules/password_form.h"
#include "client/state/client.h"
#include "client/ui/ui.h"

namespace othismos {

// Who the player is, and on which server.
class VenueForm {
 public:
  VenueForm(Client& client, const Client::Venue& venue, const std::string& last_address);

  void hear(const wire::ServerFrame& frame) {
    if (password_form_) password_form_->hear(frame);
  }
  // Returns whether the player asked to go there now.
  bool draw(Ui& ui, Box box);
  // A password is handed over once.
  Client::Venue take_venue();
  // If one was pasted as the address. It too is handed over once.
  std::optional<Invite> take_invite();

 private:
  enum Where { host_privately, host_openly, join_server };

  bool draw_password(Ui& ui, Box box);
  bool draw_servers(Ui& ui, Box box);

  Client& client_;
  std::string name_;
  std::string password_;
  std::string server_password_;
  std::optional<PasswordForm> password_form_;
  bool plaintext_;
  int where_ = join_server;
  std::uint16_t port_ = default_port;
  std::string listen_host_ = "::";
  std::string address_;
};

}  // namespace othismos
