// Towns, their fixtures, and cards.
#include "server/content/readers.h"
#include "server/rules/cards/cards.h"

namespace othismos {
namespace {

using Kind = wire::Fixture;

void read_tavern(const Source& source, campaign::Fixture& tavern) {
  constexpr std::array rule_names{"same", "plus", "wall"};
  Fields& fields = source.fields;
  for (const Value& rumour : fields.maybe("rumours").list())
    tavern.rumours.push_back(rumour.text());
  tavern.stall.heroes = fields.maybe("heroes").ids(source.content.heroes, "hero");
  for (const Value& card : fields.maybe("cards").list(hand_size, 100))
    tavern.stall.cards.push_back(card.id(source.content.cards, "card"));
  std::vector<int> rules;
  for (const Value& rule : fields.maybe("rules").list())
    rules.push_back(rule.choice<int>(rule_names));
  tavern.card_rules = {has(rules, 0), has(rules, 1), has(rules, 2)};
  if (const auto refusal = check_rules(tavern.card_rules))
    fields["rules"].where().fail("{}", refusal->reason());
  tavern.stake = money_in(fields.maybe("stake")).value_or(Money{});
}

campaign::Fixture read_fixture(const Source& source) {
  constexpr std::array kind_names{"person", "shop",  "priest", "barracks",
                                  "tavern", "chest", "foe",    "door"};
  Fields& fields = source.fields;
  const Content& content = source.content;
  campaign::Fixture fixture;
  read_named(source, fixture);
  const auto kind = fixture.kind = fields["kind"].deciding_choice<Kind::Kind>(kind_names);
  fixture.face = fields.maybe("face") ? source.drawing(fields["face"]) : fixture.art;
  if (kind == Kind::SHOP || kind == Kind::TAVERN || kind == Kind::CHEST)
    fixture.stall.till = money_in(fields.maybe("coins")).value_or(Money{});
  if (kind == Kind::SHOP || kind == Kind::CHEST)
    fixture.stall.stock = fields.maybe("stock").ids(content.wares, "ware");
  if (kind == Kind::CHEST) fixture.stall.cards = fields.maybe("cards").ids(content.cards, "card");
  if (kind == Kind::BARRACKS)
    fixture.ancillaries = fields.maybe("ancillaries").ids(content.ancillaries, "ancillary");
  if (kind == Kind::TAVERN) read_tavern(source, fixture);
  if (kind == Kind::FOE) fixture.foe = fields["pursuer"].id(content.breeds, "pursuer");
  if (kind == Kind::DOOR) fixture.inside = fields.maybe("inside").id(content.towns, "town");
  fields.done();
  for (const Ware* ware : fixture.stall.stock) {
    if (kind == Kind::SHOP && !ware->price && !source.faults().is_faulty(*ware))
      fields["stock"].where().fail("{} has no price", ware->id);
  }
  return fixture;
}

// A foe is in nobody's way for good.
void check_doorsteps(const campaign::Town& town, Fields& tables) {
  Tiles taken;
  for (const auto& [id, fixture] : town.fixtures) {
    if (!fixture.foe) taken.push_back(fixture.tile.value());
  }
  const Grid<int> steps = strolls_from(*town.map, town.map->gate.value(), taken);
  for (const auto& [id, fixture] : town.fixtures) {
    const auto open = [tile = fixture.tile.value(), &steps](Facing way) {
      return steps.contains(tile + step(way)) && steps[tile + step(way)] != unreachable;
    };
    if (std::ranges::none_of(facings, open))
      tables[id].where().fail("{} can't be reached from the gate", id);
  }
}

}  // namespace

void read_card(const Source& source, Card& card) {
  read_named(source, card);
  card.ranks = source.fields["ranks"].numbers<4>(1, top_rank);
  card.tier = source.fields["tier"].number(1, top_tier);
}

ById<campaign::Fixture> read_fixtures(const Source& source, const Value& table) {
  ById<campaign::Fixture> fixtures;
  if (!table) return fixtures;
  Fields tables(table);
  for (const std::string& id : tables.keys()) {
    source.faults().attempt([&] {
      Fields fields(tables[id]);
      fixtures[id] = read_fixture({fields, source.content, source.drawings});
    });
    fixtures[id].id = id;
  }
  return fixtures;
}

void read_town(const Source& source, campaign::Town& town) {
  Fields& fields = source.fields;
  town.name = fields["name"].text();
  town.text = fields.maybe("text").text();
  town.map = fields["map"].id(source.content.maps, "map");
  town.fixtures = read_fixtures(source, fields["fixtures"]);
  fields.done();
  source.faults().rely_on(*town.map);
  if (!town.map->gate) fields["map"].where().fail("the map {} has no gate", town.map->id);
  if (town.map->objective == wire::ESCAPE)
    fields["map"].where().fail("a town can't have an escape map");
  Fields tables(fields["fixtures"]);
  for (auto& [id, fixture] : town.fixtures)
    fixture.tile = read_id(id, town.map->spots, "spot on its map named", tables[id].where());
  check_doorsteps(town, tables);
}

}  // namespace othismos
