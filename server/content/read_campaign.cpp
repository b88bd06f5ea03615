// The campaign's numbers, sites and pursuers.
#include "server/content/readers.h"

namespace othismos {
namespace {

campaign::Prices read_prices(const Value& table) {
  if (!table) return {};
  Fields fields(table);
  const auto price = [&](const char* key) { return money_in(fields[key]).value_or(Money{}); };
  const campaign::Prices prices{fields["resale_percent"].number(0, 100),
                                price("healing"),
                                price("raising"),
                                price("curing"),
                                price("soldier"),
                                price("training"),
                                price("ancillary"),
                                price("hire")};
  fields.check_keys();
  return prices;
}

}  // namespace

void read_campaign(const Source& source, campaign::Tunables& rules) {
  Fields& fields = source.fields;
  rules = {.heroes = fields["heroes"].numbers<4>(1, 6),
           .speed = fields["speed"].number(1, 50),
           .levy_drag = fields["levy_drag"].number(0, 50),
           .relic_drag = fields["relic_drag"].number(0, 50),
           .sight = fields["sight"].number(1, 9),
           .sighting_days = fields["sighting_days"].number(0, 999),
           .rest_percent = fields["rest_percent"].number(0, 100),
           .recruits = fields["recruits"].number(1, 20),
           .conquest_levy = fields["conquest_levy"].number(0, 20),
           .phalanx_levy = fields["phalanx_levy"].number(1, 20),
           .heroes_per_morale = fields["heroes_per_morale"].number(1, 99),
           .charisma_per_morale = fields["charisma_per_morale"].number(1, 99),
           .wild_percent = fields["wild_percent"].number(0, 100),
           .find_percent = fields["find_percent"].number(0, 100),
           .find_gold = dice_in(fields["find_gold"]).value_or(Throw{}),
           .experience_percent = fields["experience_percent"].number(0, 2000),
           .bounty_percent = fields.maybe("bounty_percent").numbers<4>(0, 100, 100),
           .ransom_percent = fields["ransom_percent"].number(0, 100),
           .siege_days = fields["siege_days"].number(0, 99),
           .holding_days = fields["holding_days"].number(1, 99),
           .hunter_levels = fields["hunter_levels"].number(-9, 9),
           .followers = fields["followers"].numbers<3>(-8, 8),
           .host_delay = fields["host_delay"].numbers<3>(-99, 99),
           .event_percent = fields["event_percent"].number(0, 100),
           .pocket_money = money_in(fields["pocket_money"]).value_or(Money{}),
           .deck = fields["deck"].ids(source.content.cards, "card"),
           .prices = read_prices(fields["prices"])};
  if (rules.find_gold.least() < 0) fields["find_gold"].where().fail("gold must not fall below 0");
}

void read_site(const Source& source, campaign::Site& site) {
  Fields& fields = source.fields;
  read_named(source, site);
  site.map = fields["map"].id(source.content.maps, "map");
  site.ground = fields["ground"].id(source.content.grounds, "ground");
  site.city = fields.maybe("city").flag();
  site.temple = fields.maybe("temple").flag();
  site.sanctuary = fields.maybe("sanctuary").flag();
  site.road = fields.maybe("road").flag();
  site.ford = fields.maybe("ford").flag();
  site.sea = fields.maybe("sea").flag();
  if (site.map && site.map->objective == wire::ESCAPE)
    fields["map"].where().fail("a site can't have an escape map");
}

void read_breed(const Source& source, campaign::Breed& breed) {
  Fields& fields = source.fields;
  read_named(source, breed);
  for (const Value& id : fields["band"].list(1, 8))
    breed.band.push_back(id.id(source.content.creatures, "creature"));
  if (fields.maybe("levy")) source.faults().rely_on(source.content.phalanx);
  breed.levy = fields.maybe("levy").number(0, source.content.phalanx.full_levy());
  breed.drill = fields.maybe("drill").number(-5, 5);
  breed.speed = fields.maybe("speed").number(0, 50);
  breed.road_speed = fields.maybe("road_speed").number(0, 50);
  breed.sight = fields.maybe("sight").number(0, 5);
  breed.nose = fields.maybe("nose").number(0, 3);
  breed.leash = fields.maybe("leash").number(0, 999);
  breed.returns = fields.maybe("returns").number(0, 999);
  breed.experience = fields.maybe("experience").number(0, 1'000'000);
  breed.men = fields.maybe("men").flag();
  breed.sails = fields.maybe("sails").flag();
  breed.pack = fields.maybe("pack").flag();
  breed.relentless = fields.maybe("relentless").flag();
  breed.invades = fields.maybe("invades").flag();
}

}  // namespace othismos
