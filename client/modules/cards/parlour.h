#pragma once

#include "client/modules/module.h"

namespace othismos {

// Starts a quick game of cards, with the AI or with whoever else is waiting. Any other match goes
// on.
class Parlour : public Module {
 public:
  explicit Parlour(Client& client) : client_(client) {}

  void hear(const wire::ServerFrame& frame) override;
  void appear() override { seconds_to_refresh_ = 0; }
  void update(float seconds) override;
  std::optional<Screen> draw(Ui& ui) override;

 private:
  void draw_tables(Ui& ui, Box room);
  void ask_for_game(wire::Player opponent);

  Client& client_;
  std::vector<wire::Table> tables_;  // Others', with a seat open.
  float seconds_to_refresh_ = 0;
  int rules_ = 0;
  int skill_ = 1;
};

}  // namespace othismos
