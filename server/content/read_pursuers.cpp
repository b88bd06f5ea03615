// Pursuers, and their set battles.
#include "server/content/readers.h"

namespace othismos {
namespace {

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

void read_hunting(const Source& source, campaign::Breed& breed) {
  Fields& fields = source.fields;
  breed.hunter = fields.maybe("hunter").flag();
  breed.temper = fields.maybe("temper").id(source.content.conditions, "condition");
  breed.joins = fields.maybe("joins").flag();
  breed.night_marches = fields.maybe("night_marches").number(0, 99);
  breed.scripts = read_scripts(source.content, fields.maybe("battles"));
  for (const Value& table : fields.maybe("stages").list()) {
    Fields stage(table);
    breed.stages.push_back({stage["day"].number(1, 999), stage.maybe("level").number(1, top_level),
                            read_band(source.content, stage["band"]),
                            stage.maybe("temper").id(source.content.conditions, "condition")});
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

void read_renown(const Source& source, campaign::Breed& breed) {
  Fields& fields = source.fields;
  breed.relic = fields.maybe("relic").id(source.content.wares, "ware");
  for (const Value& table : fields.maybe("musters").list()) {
    Fields muster(table);
    breed.musters.push_back({muster["levy"].number(1, source.content.phalanx.full_levy()),
                             muster.maybe("drill").number(-5, 5)});
    muster.check_keys();
  }
  if (!fields.maybe("weakness")) return;
  Fields weakness(fields["weakness"]);
  breed.weakness_flag = weakness["flag"].text();
  breed.weakness = weakness["condition"].id(source.content.conditions, "condition");
  weakness.check_keys();
}

}  // namespace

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

void read_script(const Source& source, skirmish::Script& script) {
  enum Kind { rout, slay, escape, outlast, escort, steal };
  constexpr std::array objectives{wire::ROUT,    wire::SLAY,   wire::ESCAPE,
                                  wire::OUTLAST, wire::ESCAPE, wire::ESCAPE};
  Fields& fields = source.fields;
  script.name = fields["name"].text();
  script.text = fields.maybe("text").text();
  const Kind kind = fields["objective"].deciding_choice<Kind>(
      std::array{"rout", "slay", "escape", "outlast", "escort", "steal"});
  script.objective = objectives.at(kind);
  if (kind == escort) script.ward = fields["ward"].id(source.content.creatures, "creature");
  if (kind == steal) script.burden = fields["burden"].id(source.content.conditions, "condition");
  script.ambush = fields.maybe("ambush").flag();
  if (script.objective == wire::OUTLAST) script.turns = fields["turns"].number(1, 999);
  for (const Value& table : fields.maybe("beats").list(0, skirmish::Script::most_beats))
    source.faults().attempt([&] { script.beats.push_back(read_beat(table)); });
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
  breed.leader = fields.maybe("leader").text();
  breed.hoplite_art = source.drawing(fields.maybe("hoplite_art"));
  read_hunting(source, breed);
  read_renown(source, breed);
}

}  // namespace othismos
