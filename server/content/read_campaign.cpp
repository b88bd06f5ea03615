// The campaign's numbers and its sites.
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

skirmish::Fieldworks read_works(const Content& content, const Value& table) {
  if (!table) return {};
  Fields fields(table);
  skirmish::Fieldworks works{
      fields["stakes"].number(0, 12), fields["staked"].ids(content.terrains, "terrain"),
      fields["traps"].number(0, 12), fields["trap"].id(content.traps, "trap"),
      fields["reach"].number(1, 20)};
  fields.check_keys();
  return works;
}

campaign::War::Honour read_honour(const Content& content, const Value& table) {
  if (!table) return {};
  Fields fields(table);
  campaign::War::Honour honour{fields["trait"].id(content.traits, "trait")};
  for (const Value& name : fields["names"].list(1, 100)) honour.names.push_back(name.text());
  fields.check_keys();
  return honour;
}

campaign::War read_war(const Source& source, const Value& table) {
  if (!table) return {};
  const Content& content = source.content;
  Fields fields(table);
  campaign::War war{fields["levy_speed"].number(1, 50),
                    fields["militia"].number(1, 20),
                    fields.maybe("hero").id(content.traits, "trait"),
                    fields.maybe("hero_talent").number(0, 20),
                    read_honour(content, fields.maybe("slayer")),
                    read_honour(content, fields.maybe("survivor")),
                    read_honour(content, fields.maybe("runner"))};
  for (const Value& entry : fields.maybe("hero_art").list()) {
    Fields look(entry);
    war.hero_art[look["body"].text()] = source.drawing(look["art"]);
    look.check_keys();
  }
  fields.check_keys();
  if (war.hero && has(std::array{war.slayer.trait, war.survivor.trait, war.runner.trait}, war.hero))
    table.where().fail("the heroes' trait can't be an honour too");
  if (war.hero && !war.hero->earned) table.where().fail("the heroes' trait needs earned = true");
  return war;
}

campaign::Rivalry read_rivalry(const Value& table) {
  if (!table) return {};
  Fields fields(table);
  const auto days = [&](const char* key) { return fields.maybe(key).number(0, 99); };
  const campaign::Rivalry rivalry{days("return_days"),
                                  days("ruse_days"),
                                  fields.maybe("scout_routes").number(1, 9),
                                  fields.maybe("scout_days").number(1, 99),
                                  days("rumour_days"),
                                  days("rite_days")};
  fields.check_keys();
  return rivalry;
}

std::vector<std::string> read_kinds(const Content& content, const Value& list) {
  std::vector<std::string> ids;
  for (const Value& id : list.list()) {
    if (!content.classes.contains(id.text())) id.id(content.creatures, "class or creature");
    ids.push_back(id.text());
  }
  return ids;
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
           .prices = read_prices(fields["prices"]),
           .at_home = fields.maybe("at_home").id(source.content.conditions, "condition"),
           .ill_at_ease = fields.maybe("ill_at_ease").id(source.content.conditions, "condition"),
           .works = read_works(source.content, fields.maybe("works")),
           .scripts = read_scripts(source.content, fields.maybe("battles")),
           .scattered = fields.maybe("scattered").number(0, 999),
           .respite = fields.maybe("respite").number(0, 99),
           .scars = fields.maybe("scars").ids(source.content.conditions, "condition"),
           .most_scars = fields.maybe("most_scars").number(0, 99),
           .temple_percent = fields.maybe("temple_percent").number(0, 1000),
           .convalescence = fields.maybe("convalescence").number(0, 99),
           .against_many = fields.maybe("against_many").ids(source.content.conditions, "condition"),
           .aid_turns = fields.maybe("aid_turns").number(0, 999),
           .war = read_war(source, fields.maybe("war")),
           .rivalry = read_rivalry(fields.maybe("rivalry")),
           .delving = read_delving(source, fields.maybe("delving"))};
  if (rules.find_gold.least() < 0) fields["find_gold"].where().fail("gold must not fall below 0");
}

void read_site(const Source& source, campaign::Site& site) {
  Fields& fields = source.fields;
  read_named(source, site);
  site.map = fields["map"].id(source.content.maps, "map");
  site.backdrop = source.drawing(fields.maybe("backdrop"));
  site.ground = fields["ground"].id(source.content.grounds, "ground");
  site.city = fields.maybe("city").flag();
  site.temple = fields.maybe("temple").flag();
  site.sanctuary = fields.maybe("sanctuary").flag();
  site.road = fields.maybe("road").flag();
  site.ford = fields.maybe("ford").flag();
  site.sea = fields.maybe("sea").flag();
  site.field = fields.maybe("field").id(source.content.maps, "map");
  site.scatter = fields.maybe("scatter").ids(source.content.terrains, "terrain");
  site.stand_percent = fields.maybe("stand_percent").number(10, 400, 100);
  site.suits = read_kinds(source.content, fields.maybe("suits"));
  site.hampers = read_kinds(source.content, fields.maybe("hampers"));
  for (const Terrain* terrain : site.scatter) {
    source.faults().rely_on(*terrain);
    if (!terrain->cost(Gait::walk))
      fields["scatter"].where().fail("{} can't be walked on, and might bar the way", terrain->id);
  }
  if (site.map && site.map->objective == wire::ESCAPE)
    fields["map"].where().fail("a site can't have an escape map");
}

}  // namespace othismos
