// The power of a spell, an item or a talent.
#include "server/content/readers.h"

namespace othismos {
namespace {

std::optional<does::Strike> read_strike(const Value& table) {
  if (!table) return std::nullopt;
  Fields fields(table);
  const does::Strike strike{fields.maybe("arms").choice<Arms>(arms_names),
                            fields.maybe("to_hit").number(-20, 20),
                            fields.maybe("damage").number(-20, 20)};
  fields.check_keys();
  return strike;
}

// TOML's keys have no order, so effects come in this one.
std::vector<Power::Touch> read_touches(const Source& source) {
  Fields& fields = source.fields;
  std::vector<Power::Touch> touches;
  const bool drains = fields.maybe("drains").flag();
  if (const auto dice = dice_in(fields.maybe("damage")))
    touches.emplace_back(does::Damage{*dice, drains});
  if (const auto dice = dice_in(fields.maybe("healing"))) touches.emplace_back(does::Heal{*dice});
  const auto cured = fields.maybe("cures").ids(source.content.conditions, "condition");
  if (!cured.empty()) touches.emplace_back(does::Cure{cured});
  if (const auto affliction = read_affliction(source))
    touches.emplace_back(does::Inflict{*affliction});
  const int push = fields.maybe("push").number(0, 9);
  const int pull = fields.maybe("pull").number(0, 9);
  const bool swaps = fields.maybe("swaps").flag();
  if (push > 0 || pull > 0) touches.emplace_back(does::Drive{push - pull});
  if (swaps) touches.emplace_back(does::Swap{});
  if (std::ranges::count(std::array{push > 0, pull > 0, swaps}, true) > 1)
    fields.where().fail("a power may push, pull or swap, but only one of those");
  return touches;
}

std::vector<Power::Sequel> read_sequels(const Source& source) {
  Fields& fields = source.fields;
  const Content& content = source.content;
  std::vector<Power::Sequel> sequels;
  if (const auto affliction = read_affliction(source, "gains"))
    sequels.emplace_back(does::Gain{*affliction});
  if (const int radius = fields.maybe("reveals").number(0, longest_range))
    sequels.emplace_back(does::Reveal{radius});
  if (fields.maybe("teleports").flag()) sequels.emplace_back(does::Teleport{});
  if (const Creature* creature = fields.maybe("summons").id(content.creatures, "creature"))
    sequels.emplace_back(does::Summon{creature});
  if (const Trap* trap = fields.maybe("lays").id(content.traps, "trap"))
    sequels.emplace_back(does::Lay{trap});
  return sequels;
}

void check_power(const Power& power, Carrier carrier, const Where& where) {
  const bool places =
      power.effect<does::Teleport>() || power.effect<does::Summon>() || power.effect<does::Lay>();
  if (places && (power.aim != Power::Aim::empty || power.directed())) {
    where.fail(
        "a power that teleports or summons, or lays a trap, needs aim = \"empty\", and no line or "
        "cone");
  }
  if (power.effect<does::Swap>() && power.area != Power::Area::single)
    where.fail("a power that swaps can have no area");
  if (power.aim == Power::Aim::fixture && (carrier != Carrier::talent || power.range != 1))
    where.fail("only a talent of range 1 can be aimed at a fixture");
}

}  // namespace

std::optional<Affliction> read_affliction(const Source& source, const std::string& key) {
  const Value table = source.fields.maybe(key);
  if (!table) return std::nullopt;
  Fields fields(table);
  const Affliction affliction{fields["condition"].id(source.content.conditions, "condition"),
                              fields["turns"].number(1, longest_affliction)};
  fields.check_keys();
  return affliction;
}

Power read_power(const Source& source, Carrier carrier) {
  constexpr std::array aims{"self", "ally", "enemy", "tile", "empty", "fixture"};
  constexpr std::array areas{"single", "burst", "line", "cone"};
  constexpr std::array affected{"all", "allies", "enemies", "onlookers"};
  constexpr std::array saves{"none", "half", "negates"};
  Fields& fields = source.fields;
  Power power{.aim = fields["aim"].choice<Power::Aim>(aims),
              .range = fields.maybe("range").number(0, longest_range),
              .area = fields.maybe("area").deciding_choice<Power::Area>(areas)};
  if (power.area != Power::Area::single) {
    power.size = fields["size"].number(1, power.directed() ? longest_range : 5);
  }
  power.affects = fields.maybe("affects").choice<Power::Affects>(affected);
  power.element = fields.maybe("element").choice<wire::Element>(element_names);
  power.save = fields.maybe("save").choice<Power::Save>(saves);
  power.mind = fields.maybe("mind").flag();
  power.magic = fields.maybe("magic").flag(carrier == Carrier::spell_or_item);
  power.strike = read_strike(fields.maybe("strikes"));
  power.sequels = read_sequels(source);
  power.touches = read_touches(source);
  if (power.aim == Power::Aim::fixture) power.sequels.emplace_back(does::Work{});
  fields.done();
  check_power(power, carrier, fields.where());
  return power;
}

}  // namespace othismos
