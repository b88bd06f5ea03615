// Dungeons, and the numbers that they share.
#include "server/content/readers.h"

namespace othismos {
namespace {

enum class Footing { open, solid };

const Terrain* read_footing(const Source& source, const Value& id, Footing footing) {
  const Terrain& terrain = id.definition(source.content.terrains, "terrain");
  const bool walked = terrain.cost(Gait::walk).has_value();
  if (footing == Footing::open && (!walked || terrain.blocks_sight))
    id.where().fail("{} must be open to feet and sight", terrain.id);
  if (footing == Footing::solid && (walked || !terrain.blocks_sight))
    id.where().fail("{} must block both feet and sight", terrain.id);
  return &terrain;
}

campaign::Dungeon::Floor read_floor(const Content& content, const Value& table) {
  using Floor = campaign::Dungeon::Floor;
  Fields fields(table);
  Floor floor{fields.maybe("bar").choice<Floor::Bar>(std::array{"none", "key", "lever"}),
              fields.maybe("rooms").number(0, 5), fields.maybe("pits").number(0, 9)};
  for (const Value& id : fields.maybe("prowlers").list(0, 6))
    floor.prowlers.push_back(id.id(content.breeds, "pursuer"));
  for (const Value& id : fields.maybe("chests").list(0, 5))
    floor.wares.push_back(id.id(content.wares, "ware"));
  fields.done();
  return floor;
}

}  // namespace

campaign::Delving read_delving(const Source& source, const Value& table) {
  // In the order of their kinds.
  constexpr std::array thing_names{"stairs_up", "stairs_down", "locked_door", "gate", "key",
                                   "lever",     "chest",       "fire",        "pit"};
  if (!table) return {};
  Fields fields(table);
  campaign::Delving rules{fields["steps_a_day"].number(10, 9999),
                          fields["torch"].number(1, 9999),
                          fields["light"].number(2, 20),
                          fields["dim_light"].number(1, 20),
                          dice_in(fields["pit"]).value_or(Throw{}),
                          read_footing(source, fields["door"], Footing::solid),
                          read_footing(source, fields["barred_door"], Footing::solid)};
  rules.pulled_lever = source.drawing(fields["pulled_lever"]);
  Fields things(fields["things"]);
  for (int kind = 0; kind < count(thing_names); ++kind) {
    Fields thing(things[thing_names.at(kind)]);
    read_named(source.within(thing), rules.things[static_cast<wire::Delve::Thing::Kind>(kind)]);
    thing.check_keys();
  }
  things.check_keys();
  fields.done();
  const Terrain* opened = rules.door->becomes;
  if (!opened || !opened->cost(Gait::walk) || opened->blocks_sight ||
      rules.door == rules.barred_door)
    fields["door"].where().fail(
        "{} must become a terrain that is open, and differ from barred_door", rules.door->id);
  return rules;
}

void read_dungeon(const Source& source, campaign::Dungeon& dungeon) {
  Fields& fields = source.fields;
  dungeon.name = fields["name"].text();
  dungeon.text = fields.maybe("text").text();
  dungeon.map = fields["map"].id(source.content.maps, "map");
  dungeon.paving = read_footing(source, fields["paving"], Footing::open);
  dungeon.litter = read_footing(source, fields["litter"], Footing::open);
  dungeon.rock = read_footing(source, fields["rock"], Footing::solid);
  dungeon.pillar = read_footing(source, fields["pillar"], Footing::solid);
  dungeon.maze = fields.maybe("maze").flag();
  dungeon.coins = money_in(fields["coins"]).value_or(Money{});
  dungeon.master = fields["master"].id(source.content.breeds, "pursuer");
  for (const Value& table : fields["floors"].list(1, campaign::most_floors))
    source.faults().attempt([&] { dungeon.floors.push_back(read_floor(source.content, table)); });
  fields.done();
  source.faults().rely_on(source.content.campaign);
  if (!source.content.campaign.delving.door)
    fields.where().fail("a dungeon needs [campaign.delving]");
}

}  // namespace othismos
