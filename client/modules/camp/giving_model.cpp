#include "client/modules/camp/giving_model.h"

#include <fmt/core.h>

#include "client/modules/common/money.h"

namespace othismos {
namespace {

std::vector<Recipient> recipients_near(const WorldView& world, const wire::Camp& camp) {
  std::vector<Recipient> all;
  for (const wire::Camp* near : camps_near(world, camp)) {
    for (const auto& one : near->heroes()) all.push_back({near->company(), one.hero().id()});
  }
  return all;
}

}  // namespace

std::vector<const wire::Camp*> camps_near(const WorldView& world, const wire::Camp& camp) {
  std::vector<const wire::Camp*> all;
  for (const int company : camp.neighbours()) {
    if (world.camps.contains(company) && world.forces.contains(company))
      all.push_back(&world.camps.at(company));
  }
  return all;
}

void GivingModel::step(const WorldView& world, const wire::Camp& camp, int way) {
  const std::vector<Recipient> all = recipients_near(world, camp);
  if (all.empty()) return;
  const auto index = std::ranges::find(all, recipient(world, camp)) - all.begin();
  chosen_ = all[(index + way + std::ssize(all)) % std::ssize(all)];
}

Recipient GivingModel::recipient(const WorldView& world, const wire::Camp& camp) const {
  const std::vector<Recipient> all = recipients_near(world, camp);
  if (chosen_ && std::ranges::count(all, *chosen_) > 0) return *chosen_;
  return all.empty() ? Recipient{camp.company()} : all.back();
}

std::vector<GiftOffer> GivingModel::gifts(const WorldView& world, const wire::Camp& camp,
                                          const Lore& lore) const {
  const Recipient to = recipient(world, camp);
  std::vector<GiftOffer> all;
  std::map<std::string, int> seen;
  const auto add = [&](const std::string& key, std::string name, std::string art,
                       std::string note) {
    const int nth = ++seen[key];
    all.push_back({nth == 1 ? key : fmt::format("{}:{}", key, nth),
                   {},
                   std::move(name),
                   std::move(art),
                   std::move(note)});
    wire::TownCommand::Gift* gift = all.back().command.mutable_gift();
    gift->set_to_company(to.company);
    gift->set_to_hero(to.hero);
    return gift;
  };
  for (const auto& one : camp.heroes()) {
    for (const auto& thing : one.hero().belongings()) {
      if (thing.slot() != wire::IN_BAG || to == Recipient{camp.company(), one.hero().id()})
        continue;
      const Lore::Entry& ware = lore.ware(thing.ware());
      auto* gift = add(fmt::format("ware:{}:{}", one.hero().id(), thing.ware()), ware.name(),
                       ware.art(), "In the bag of " + one.hero().sheet().name());
      gift->set_hero(one.hero().id());
      gift->set_ware(thing.ware());
    }
  }
  // A company's coins and cards are held in common.
  if (to.company == camp.company()) return all;
  const std::string means =
      "You have " + (camp.worth().empty() ? "nothing" : spell_coins(camp.worth()));
  for (const int gold : {1, 10, 100})
    add(fmt::format("gold:{}", gold), fmt::format("{} gold", gold), "coins/gold", means)
        ->mutable_coins()
        ->set_gold(gold);
  for (const std::string& id : camp.deck())
    add("card:" + id, lore.card(id).name(), "sherd-back",
        fmt::format("A card of tier {}", lore.card(id).tier()))
        ->set_card(id);
  return all;
}

}  // namespace othismos
