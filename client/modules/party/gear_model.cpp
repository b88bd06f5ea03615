#include "client/modules/party/gear_model.h"

namespace othismos {

std::vector<const wire::HeroView::Offer*> GearModel::offers(const wire::HeroView& hero) const {
  std::vector<const wire::HeroView::Offer*> shown;
  for (const auto& offer : hero.offers()) {
    if (offer.shelf() == gear_shelves.at(shelf_).slot) shown.push_back(&offer);
  }
  return shown;
}

wire::PartyCommand GearModel::buying(const std::string& ware) {
  wire::PartyCommand command;
  command.mutable_buy()->set_ware(ware);
  return command;
}

wire::PartyCommand GearModel::selling(const std::string& ware) {
  wire::PartyCommand command;
  command.mutable_sell()->set_ware(ware);
  return command;
}

wire::PartyCommand GearModel::equipping(const std::string& ware, wire::GearSlot slot) {
  wire::PartyCommand command;
  command.mutable_equip()->set_ware(ware);
  command.mutable_equip()->set_slot(slot);
  return command;
}

wire::PartyCommand GearModel::stowing(wire::GearSlot slot) {
  wire::PartyCommand command;
  command.mutable_stow()->set_slot(slot);
  return command;
}

wire::PartyCommand GearModel::leading() {
  wire::PartyCommand command;
  command.mutable_lead();
  return command;
}

wire::PartyCommand GearModel::learning(const std::string& talent) {
  wire::PartyCommand command;
  command.mutable_learn()->set_talent(talent);
  return command;
}

}  // namespace othismos
