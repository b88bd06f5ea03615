// The campaign's numbers, sites, pursuers and set battles.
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

campaign::Scripts read_scripts(const Content& content, const Value& table) {
  if (!table) return {};
  Fields fields(table);
  const auto script = [&](const char* key) {
    return fields.maybe(key).id(content.scripts, "battle");
  };
  const campaign::Scripts scripts{{script("attacking"), script("standing"), script("marching")}};
  fields.check_keys();
  return scripts;
}

skirmish::Script::Beat read_beat(const Value& table) {
  using Beat = skirmish::Script::Beat;
  Fields fields(table);
  Beat beat{.says = fields.maybe("says").text(), .wave = fields.maybe("wave").number(0, 8)};
  beat.on = fields.maybe("on").choice<Beat::On>(std::array{"turn", "bloodied", "alone"});
  if (beat.on == Beat::On::turn) beat.turn = fields["turn"].number(0, 999);
  fields.done();
  if (beat.says.empty() && beat.wave == 0) table.where().fail("a beat needs says or wave");
  return beat;
}

campaign::Band read_band(const Content& content, const Value& list) {
  campaign::Band band;
  for (const Value& id : list.list(1, 8)) band.push_back(id.id(content.creatures, "creature"));
  return band;
}

std::vector<std::string> read_kinds(const Content& content, const Value& list) {
  std::vector<std::string> ids;
  for (const Value& id : list.list()) {
    if (!content.classes.contains(id.text())) id.id(content.creatures, "class or creature");
    ids.push_back(id.text());
  }
  return ids;
}

void read_hunting(const Source& source, campaign::Breed& breed) {
  Fields& fields = source.fields;
  breed.hunter = fields.maybe("hunter").flag();
  breed.joins = fields.maybe("joins").flag();
  breed.night_marches = fields.maybe("night_marches").number(0, 99);
  breed.scripts = read_scripts(source.content, fields.maybe("battles"));
  for (const Value& table : fields.maybe("stages").list()) {
    Fields stage(table);
    breed.stages.push_back({stage["day"].number(1, 999), stage.maybe("level").number(1, top_level),
                            read_band(source.content, stage["band"])});
    stage.check_keys();
  }
  if (!fields.maybe("grudges")) return;
  Fields grudges(fields["grudges"]);
  for (const HeroClass base : hero_classes) {
    if (const Value id = grudges.maybe(base_class_names.at(base)))
      breed.grudges[base] = id.id(source.content.conditions, "condition");
  }
  grudges.check_keys();
}

}  // namespace

void read_script(const Source& source, skirmish::Script& script) {
  constexpr std::array objectives{wire::ROUT, wire::SLAY, wire::ESCAPE, wire::OUTLAST};
  Fields& fields = source.fields;
  script.name = fields["name"].text();
  script.text = fields.maybe("text").text();
  script.objective = objectives.at(
      fields["objective"].deciding_choice<int>(std::array{"rout", "slay", "escape", "outlast"}));
  if (script.objective == wire::OUTLAST) script.turns = fields["turns"].number(1, 999);
  for (const Value& table : fields.maybe("beats").list(0, skirmish::Script::most_beats))
    source.faults().attempt([&] { script.beats.push_back(read_beat(table)); });
}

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
           .respite = fields.maybe("respite").number(0, 99)};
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
  site.field = fields.maybe("field").id(source.content.maps, "map");
  site.scatter = fields.maybe("scatter").ids(source.content.terrains, "terrain");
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

void read_breed(const Source& source, campaign::Breed& breed) {
  Fields& fields = source.fields;
  read_named(source, breed);
  breed.band = read_band(source.content, fields["band"]);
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
  read_hunting(source, breed);
}

}  // namespace othismos
