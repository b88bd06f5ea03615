// Talents, and the edges that they or the rules give.
#include "server/content/readers.h"

namespace othismos {
namespace {

constexpr int most_edges = 8;

Reshaping read_reshaping(const Source& source, const Value& table) {
  constexpr std::array kinds{"all", "damaging", "healing"};
  Fields fields(table);
  const Reshaping change{.spells = fields.maybe("spells").choice<Reshaping::Spells>(kinds),
                         .element = fields.maybe("element").choice<wire::Element>(element_names),
                         .range = fields.maybe("range").number(0, most_added_range),
                         .size = fields.maybe("size").number(0, 1),
                         .damage = fields.maybe("damage").number(0, 20),
                         .push = fields.maybe("push").number(0, 9),
                         .spares_allies = fields.maybe("spares_allies").flag(),
                         .inflicts = read_affliction(source.within(fields))};
  fields.check_keys();
  return change;
}

Promotion read_promotion(const Source& source, const Value& table) {
  Fields fields(table);
  const Value regalia = fields.maybe("regalia");
  Promotion promotion{fields["title"].text(), source.drawing(fields.maybe("figure")),
                      regalia.name_of("regalia")};
  fields.check_keys();
  if (!is_wardrobe_name(promotion.regalia)) {
    regalia.where().fail("regalia must be up to {} small letters, digits and hyphens",
                         Looks::longest_name);
  }
  return promotion;
}

void read_timing(Fields& fields, Talent& talent) {
  talent.on = fields.maybe("on").deciding_choice<Trigger>(trigger_names);
  talent.when = fields.maybe("when").choice<Circumstance>(circumstance_names);
  if (talent.on == Trigger::ally_hits || talent.on == Trigger::ally_wounded)
    talent.near = fields.maybe("near").number(1, longest_range);
  if (talent.on == Trigger::none) {
    talent.quick = fields.maybe("quick").flag();
    talent.warns = fields.maybe("warns").flag();
  }
  // Whatever takes no action must recharge, or it could go on for ever.
  const int least = talent.on == Trigger::none && !talent.quick ? 0 : 1;
  const bool once = fields.maybe("once").flag() || talent.on == Trigger::bloodied;
  talent.recharge = once ? Talent::whole_battle : fields.maybe("recharge").number(least, 99, 1);
}

void check_talent(const Talent& talent, const Where& where) {
  const Power& power = talent.power.value();
  const bool needs_a_unit = power.aim == Power::Aim::self || power.aim == Power::Aim::ally ||
                            power.aim == Power::Aim::enemy;
  if (!talent.is_deed() && (!needs_a_unit || power.directed()))
    where.fail("a reaction is aimed at self, an ally or an enemy, and has no line or cone");
  if (talent.warns && (!power.sequels.empty() || power.strike))
    where.fail("a talent that warns only touches those in its area, and with no weapon");
  if (talent.is_deed() && talent.when >= Circumstance::above)
    where.fail("a deed's `when` can't be one that concerns a foe");
}

}  // namespace

std::vector<Edge> read_edges(const Value& list, const std::string& name) {
  std::vector<Edge> edges;
  for (const Value& table : list.list(0, most_edges)) {
    Fields fields(table);
    edges.push_back({.name = name.empty() ? fields["name"].text() : name,
                     .when = fields.maybe("when").choice<Circumstance>(circumstance_names),
                     .arms = fields.maybe("arms").choice<Arms>(arms_names),
                     .allies_within = name.empty() ? 0 : fields.maybe("allies_within").number(0, 9),
                     .to_hit = fields.maybe("to_hit").number(-20, 20),
                     .damage = fields.maybe("damage").number(-20, 20),
                     .range = fields.maybe("range").number(0, most_added_range),
                     .armour = fields.maybe("armour").number(-20, 20),
                     .harm_percent = fields.maybe("harm_percent").number(10, 400, 100)});
    fields.check_keys();
  }
  return edges;
}

void read_talent(const Source& source, Talent& talent) {
  Fields& fields = source.fields;
  read_named(source, talent);
  if (const Value trade = fields.maybe("class")) {
    talent.hero_class = trade.id(source.content.classes, "class");
    talent.level = fields["level"].number(1, top_level);
  }
  talent.edges = read_edges(fields.maybe("edges"), talent.name);
  if (const Value table = fields.maybe("reshapes")) talent.reshapes = read_reshaping(source, table);
  if (const Value table = fields.maybe("promotes")) talent.promotes = read_promotion(source, table);
  talent.health = fields.maybe("health").number(0, 99);
  talent.movement = fields.maybe("movement").number(0, 6);
  talent.spell_force = fields.maybe("spell_force").number(0, 9);
  if (!fields.maybe("aim") && !fields.maybe("on")) return;
  read_timing(fields, talent);
  talent.power = read_power(source, Carrier::talent);
  check_talent(talent, fields.where());
}

}  // namespace othismos
