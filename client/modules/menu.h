#pragma once

#include "client/modules/module.h"

namespace othismos {

// Chooses a name and a server, and what to do there.
class Menu : public Module {
 public:
  enum class Errand { quick, resume, watch, lobby, party, parlour };

  struct Start {
    Client::Venue venue;
    bool connect = false;  // Before any errand.
    std::string last_address;
    std::optional<Errand> errand;
    std::string mode;  // Of the quick match.
    std::string watched;
  };

  Menu(Client& client, const Start& start, Job quit);
  std::optional<Screen> draw(Ui& ui) override;

 private:
  enum Where { host_privately, host_openly, join_server };

  void draw_errands(Ui& ui);
  void draw_venue(Ui& ui);
  void draw_status(Ui& ui);
  void set_out(Errand errand);
  std::optional<Screen> arrive(Errand errand);

  Client& client_;
  Job quit_;
  std::string name_;
  bool plaintext_;
  int where_ = join_server;
  std::uint16_t port_ = default_port;
  std::string listen_host_ = "0.0.0.0";
  std::string address_;
  std::string mode_;
  std::string watched_;
  std::optional<Errand> errand_;
};

}  // namespace othismos
