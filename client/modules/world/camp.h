#pragma once

#include "client/modules/party/outfitter.h"

namespace othismos {

// A company's heroes and levy, between battles.
class Camp : public Module {
 public:
  explicit Camp(Client& client) : client_(client) {}

  std::optional<Screen> draw(Ui& ui) override;

 private:
  void draw_hero(Ui& ui, const wire::HeroView& hero);
  void draw_levy(Ui& ui, const wire::Camp& camp);
  void send(const wire::CampaignCommand& command);

  Client& client_;
  std::optional<int> hero_ = 1;  // Nothing while the levy is shown.
  bool disbanding_ = false;      // Pressed once, and waiting to be sure.
  Outfitter outfitter_;
};

}  // namespace othismos
