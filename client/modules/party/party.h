#pragma once

#include "client/modules/party/creation.h"
#include "client/modules/party/outfitter.h"

namespace othismos {

// The account's heroes: making, inspecting and equipping them.
class Party : public Module {
 public:
  explicit Party(Client& client) : client_(client) {}

  void hear(const wire::ServerFrame& frame) override;
  void appear() override { send({}); }
  std::optional<Screen> draw(Ui& ui) override;

 private:
  enum class Page { hero, creation, recruits };

  void send(wire::PartyCommand command);
  const wire::HeroView* chosen() const;
  void draw_roster(Ui& ui, Box box);
  void draw_additions(Ui& ui, Box box);
  Change draw_page(Ui& ui);

  Client& client_;
  wire::PartyKind kind_ = wire::COOP_PARTY;
  wire::PartyView view_;
  Page page_ = Page::hero;
  int hero_ = 0;
  int first_row_ = 0;
  bool dismissing_ = false;
  Creation creation_;
  Outfitter outfitter_;
};

}  // namespace othismos
