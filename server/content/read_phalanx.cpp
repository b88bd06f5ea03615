// The phalanx's numbers, traits, ancillaries, bonds, grounds and their features.
#include "server/content/readers.h"

namespace othismos {
namespace {

void read_words(Fields& fields, Named& named) {
  named.name = fields["name"].text();
  named.text = fields.maybe("text").text();
}

phalanx::Perks read_perks(Fields& fields) {
  const auto bonus = [&](const char* key) { return fields.maybe(key).number(-9, 9); };
  return {.morale = {bonus("front"), bonus("centre"), bonus("rear"), bonus("support")},
          .wing = bonus("wing"),
          .inspires = bonus("inspires"),
          .nerve = bonus("nerve"),
          .damage = {bonus("sword_damage"), bonus("spear_damage"), bonus("javelin_damage")},
          .guard = bonus("guard"),
          .push = bonus("push"),
          .healing = bonus("healing"),
          .javelins = bonus("javelins")};
}

std::optional<int> number_if_any(const Value& value, int least, int most) {
  if (!value) return std::nullopt;
  return value.number(least, most);
}

// Exact odds count every fall of these.
Throw read_few_dice(const Value& value) {
  const Throw dice = dice_in(value).value_or(Throw{});
  if (dice.dice > 4) value.where().fail("at most 4 dice may be rolled here");
  return dice;
}

void read_levy(Fields& fields, phalanx::Tunables& rules) {
  const int faults = fields.faults().count();
  rules.fielded = fields["fielded"].number(2, 16);
  rules.reserves = fields["reserves"].number(0, 4);
  if (fields.faults().count() > faults) fields.faults().give_up();
  rules.least_levy = fields.maybe("least_levy").number(1, rules.full_levy(), rules.fielded);
  for (const int side : {0, 1}) {
    const Value names = fields[side == 0 ? "first_side_names" : "second_side_names"];
    for (const Value& name : names.list(rules.full_levy())) {
      rules.names[side].push_back(name.text());
    }
  }
  rules.talent = read_few_dice(fields["talent"]);
  rules.training = read_few_dice(fields["training"]);
  rules.most_ancillary_arete = fields["most_ancillary_arete"].number(0, 9);
  rules.bond_tries = fields["bond_tries"].number(0, 40);
  rules.health = fields["health"].number(1, 99);
  rules.least_morale = fields["least_morale"].number(-9, -1);
  rules.most_morale = fields["most_morale"].number(0, 9);
  rules.low_arete = fields["low_arete"].number(0, 99);
  rules.low_arete_penalty = fields["low_arete_penalty"].number(0, 9);
  rules.nerve_margin = fields["nerve_margin"].number(-20, 20);
}

void read_actions(Fields& fields, phalanx::Tunables& rules) {
  rules.to_hit = fields["to_hit"].number(-20, 40);
  rules.depth_bonus = fields["depth_bonus"].number(0, 9);
  rules.flank_bonus = fields["flank_bonus"].number(0, 9);
  rules.prone_bonus = fields["prone_bonus"].number(0, 9);
  rules.damage = {read_few_dice(fields["sword"]), read_few_dice(fields["spear"]),
                  read_few_dice(fields["javelin"])};
  rules.injuring_blow = fields["injuring_blow"].number(1, 99);
  rules.javelins = fields["javelins"].number(0, 9);
  rules.javelin_files = fields["javelin_files"].number(0, 7);
  rules.flank_files = fields["flank_files"].number(0, 7);
  rules.healing = read_few_dice(fields["healing"]);
  rules.healing_morale = fields["healing_morale"].number(0, 9);
  rules.mending_percent = fields["mending_percent"].number(0, 100);
  rules.shove_dice = read_few_dice(fields["shove_dice"]);
  rules.shove_fatigue = fields["shove_fatigue"].number(1, 99);
  rules.shove_cooldown = fields["shove_cooldown"].number(1, 999);
  rules.shove_crush = fields["shove_crush"].number(0, 99);
  rules.shove_won_morale = fields["shove_won_morale"].number(0, 9);
  rules.shove_lost_morale = fields["shove_lost_morale"].number(0, 9);
  if (const Value most = fields.maybe("shove_perks")) rules.shove_perks = most.number(0, 99);
  rules.hold_morale = fields.maybe("hold_morale").number(0, 9, 1);
  rules.steady_morale = number_if_any(fields.maybe("steady_morale"), 1, 9);
  rules.call_after = number_if_any(fields.maybe("call_after"), 1, 15);
}

// A rule that is a table of small numbers, and is off if the table is absent.
template <typename Rule>
std::optional<Rule> read_rule(const Value& table,
                              std::initializer_list<std::pair<const char*, int Rule::*>> keys) {
  if (!table) return std::nullopt;
  Fields fields(table);
  Rule rule;
  for (const auto& [key, member] : keys) rule.*member = fields[key].number(0, 9);
  fields.check_keys();
  return rule;
}

void read_drill(Fields& fields, phalanx::Tunables& rules) {
  using phalanx::Panic;
  using phalanx::Pressure;
  using phalanx::Shields;
  rules.shields = read_rule<Shields>(fields.maybe("shields"), {{"to_hit", &Shields::to_hit},
                                                               {"guard", &Shields::guard},
                                                               {"cover", &Shields::cover},
                                                               {"weight", &Shields::weight}});
  rules.pressure = read_rule<Pressure>(fields.maybe("pressure"), {{"most", &Pressure::most},
                                                                  {"wound", &Pressure::wound},
                                                                  {"bash", &Pressure::bash},
                                                                  {"push", &Pressure::push}});
  rules.panic = read_rule<Panic>(fields.maybe("panic"), {{"flight", &Panic::flight},
                                                         {"broken_file", &Panic::broken_file},
                                                         {"leader", &Panic::leader}});
}

}  // namespace

void read_phalanx(const Source& source, phalanx::Tunables& rules) {
  Fields& fields = source.fields;
  read_levy(fields, rules);
  read_actions(fields, rules);
  read_drill(fields, rules);
  rules.days = fields["days"].number(1, 9);
  rules.fatigue = fields["fatigue"].number(2, 999, 999);
  for (const Value& mark : fields["reprieves"].list(0, 9)) {
    rules.reprieves.push_back(mark.number(1, rules.fatigue - 1));
  }
  rules.tended = fields["tended"].number(0, 20);
  rules.tending_health = fields["tending_health"].number(0, 99);
  rules.night_health = fields["night_health"].number(0, 99);
}

void read_trait(const Source& source, phalanx::Trait& trait) {
  read_words(source.fields, trait);
  trait.perks = read_perks(source.fields);
  trait.earned = source.fields.maybe("earned").flag();
  trait.cost = number_if_any(source.fields.maybe("cost"), 0, 999);
}

void read_ancillary(const Source& source, phalanx::Ancillary& ancillary) {
  read_words(source.fields, ancillary);
  ancillary.arete = source.fields.maybe("arete").number(0, 9);
  ancillary.perks = read_perks(source.fields);
  ancillary.cost = number_if_any(source.fields.maybe("cost"), 0, 999);
}

void read_bond(const Source& source, phalanx::Bond& bond) {
  Fields& fields = source.fields;
  read_named(source, bond);
  std::ranges::transform(fields["roles"].list(2, 2), bond.roles.begin(), &Value::text);
  bond.morale = fields.maybe("morale").numbers<2>(-9, 9);
  bond.damage = fields.maybe("damage").number(-9, 9);
  bond.grief = fields.maybe("grief").number(-9, 9);
}

void read_feature(const Source& source, phalanx::Feature& feature) {
  Fields& fields = source.fields;
  read_words(fields, feature);
  feature.art = source.drawing(fields.maybe("art"));
  feature.to_hit = fields.maybe("to_hit").number(0, 9);
  feature.weight = fields.maybe("weight").number(0, 9);
  feature.footing = fields.maybe("footing").number(-9, 9);
  feature.gaps = fields.maybe("gaps").flag();
  feature.sheltered = fields.maybe("sheltered").flag();
}

void read_ground(const Source& source, phalanx::Ground& ground) {
  Fields& fields = source.fields;
  read_words(fields, ground);
  ground.files = fields["files"].number(2, 8);
  ground.outnumbered = fields.maybe("outnumbered").number(-9, 9);
  ground.verge = fields["verge"].id(source.content.terrains, "terrain");
  ground.art = source.drawing(fields.maybe("backdrop"));
  ground.features = fields.maybe("features").ids(source.content.features, "feature");
  ground.dealt = fields.maybe("dealt").number(0, phalanx::widest_ground, count(ground.features));
}

}  // namespace othismos
