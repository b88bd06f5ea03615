#pragma once

#include "client/modules/lobby/listing.h"
#include "client/modules/module.h"

namespace othismos {

// Starts a quick game of cards, with the AI or with whoever else is waiting. Any other match goes
// on.
class Parlour : public Module {
 public:
  explicit Parlour(Client& client) : client_(client) {}

  void hear(const wire::ServerFrame& frame) override { listing_.hear(frame); }
  void appear() override { listing_.refresh_soon(); }
  void update(float seconds) override { listing_.update(seconds, client_); }
  std::optional<Screen> draw(Ui& ui) override;

 private:
  void draw_tables(Ui& ui, Box room);
  void ask_for_game(wire::Player opponent);

  Client& client_;
  Listing listing_;

  int rules_ = 0;
  int skill_ = 1;
};

}  // namespace othismos
