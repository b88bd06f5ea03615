#pragma once

#include "client/modules/module.h"
#include "client/state/client.h"

namespace othismos {

// The player's finished matches on the server, and the replays saved on this machine.
class Replays : public Module {
 public:
  explicit Replays(Client& client) : client_(client) {}

  void hear(const wire::ServerFrame& frame) override;
  void appear() override;
  std::optional<Screen> draw(Ui& ui) override;

 private:
  void draw_finished(Ui& ui, Box room);
  bool draw_saved(Ui& ui, Box room);

  Client& client_;
  wire::Listing finished_;
  std::vector<std::filesystem::path> saved_;  // The latest first.
  int first_finished_ = 0;
  int first_saved_ = 0;
};

}  // namespace othismos
