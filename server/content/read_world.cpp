// A world: its places, routes and posts.
#include "server/content/readers.h"
#include "server/rules/campaign/paths.h"

namespace othismos {
namespace {

constexpr int most_places = 1024;
constexpr std::array goal_names{"coop", "conquest", "hunt"};

class WorldReader {
 public:
  WorldReader(const Source& source, campaign::World& world)
      : source_(source), content_(source.content), faults_(source.faults()), world_(world) {}

  void read() {
    Fields& fields = source_.fields;
    read_named(source_, world_);
    for (const Value& goal : fields["goals"].list(1, 3))
      world_.goals.push_back(goal.choice<campaign::Goal>(goal_names));
    world_.days = fields["days"].number(1, 999);
    world_.listed = fields.maybe("listed").flag(true);
    world_.level = fields["level"].number(1, top_level);
    world_.finds = fields.maybe("finds").ids(content_.wares, "ware");
    const Value places = fields["places"];
    const Value routes = fields["routes"];
    const Value starts = fields["starts"];
    const Value havens = fields.maybe("havens");
    const Value posts = fields.maybe("posts");
    const Value station = fields.maybe("station");
    world_.secret_haven = fields.maybe("secret_haven").flag();
    world_.sight = fields.maybe("sight").number(0, 9);
    world_.followers = read_fixtures(source_, fields.maybe("followers"));
    fields.done();

    read_places(places);
    for (const Value& route : routes.list(1, 4 * most_places))
      faults_.attempt([&] { read_route(route); });
    std::ranges::transform(starts.list(1, 2), world_.starts.begin(),
                           [&](auto& id) { return place(id); });
    for (const Value& id : havens.list()) world_.havens.push_back(place(id));
    if (station) read_station(station);
    // Ways can be worked out only in a land that is whole.
    fields.done();
    chart(world_);
    for (const Value& post : posts.list()) faults_.attempt([&] { read_post(post); });
    faults_.attempt([&] { check_reach(places); });
    faults_.attempt([&] { check_goals(); });
  }

 private:
  int place(const Value& id) const { return id.definition(numbers_, "place"); }

  void read_station(const Value& id) {
    world_.station = place(id);
    faults_.rely_on(content_.campaign);
    if (content_.campaign.war.levy_speed == 0) id.where().fail("a station needs [campaign.war]");
  }

  void read_places(const Value& table) {
    Fields all(table);
    if (count(all.keys()) > most_places)
      table.where().fail("a world may have {} places", most_places);
    for (const std::string& id : all.keys()) {
      numbers_[id] = count(world_.places);
      world_.places.push_back({id});
      faults_.attempt([&] { read_place(all[id], world_.places.back()); });
    }
  }

  void read_place(const Value& table, campaign::Place& place) const {
    Fields one(table);
    place = {place.id,
             one["name"].text(),
             one.maybe("region").text(),
             one["site"].id(content_.sites, "site"),
             one["x"].number(0, 896),
             one["y"].number(0, 576),
             one.maybe("wild").id(content_.breeds, "pursuer"),
             one.maybe("town").id(content_.towns, "town")};
    settle(place, one.maybe("camp"));
    one.done();
    faults_.rely_on(*place.site);
    if (place.town) faults_.rely_on(*place.town);
  }

  void settle(campaign::Place& place, const Value& camp) const {
    if (place.town) {
      for (const auto& [id, fixture] : place.town->fixtures) place.fixtures.push_back(&fixture);
    }
    std::ranges::copy(camp.ids(world_.followers, "follower"), std::back_inserter(place.fixtures));
    place.rooms.resize(place.fixtures.size());
    for (const campaign::Fixture* door : std::vector(place.fixtures)) {
      if (door->kind != wire::Fixture::DOOR) continue;
      if (place.town) faults_.rely_on(*place.town);
      if (!door->inside || !door->tile) camp.where().fail("the door {} leads nowhere", door->id);
      if (!has(place.rooms, door->inside)) furnish(place, *door->inside, camp.where());
    }
  }

  void furnish(campaign::Place& place, const campaign::Town& room, const Where& where) const {
    faults_.rely_on(room);
    bool has_way_out = false;
    for (const auto& [id, fixture] : room.fixtures) {
      if (fixture.inside) where.fail("{} is a building, and can't have another in it", room.id);
      has_way_out = has_way_out || fixture.kind == wire::Fixture::DOOR;
      place.fixtures.push_back(&fixture);
      place.rooms.push_back(&room);
    }
    if (!has_way_out) where.fail("{} has no door to leave by", room.id);
  }

  void read_route(const Value& table) {
    Fields one(table);
    const Value from = one["from"];
    const Value to = one["to"];
    campaign::Route route{0,
                          0,
                          one["length"].number(2, 50),
                          one["site"].id(content_.sites, "site"),
                          one.maybe("hidden").flag(),
                          one.maybe("dealt").number(1, 100, 100)};
    one.done();
    faults_.rely_on(*route.site);
    route.from = place(from);
    route.to = place(to);
    const auto& known = world_.places[route.from].routes;
    const auto joins = [&](int other) {
      return world_.routes[other].beyond(route.from) == route.to;
    };
    if (route.from == route.to || std::ranges::any_of(known, joins))
      table.where().fail("a route must join two places that no other joins");
    for (const int end : {route.from, route.to})
      world_.places[end].routes.push_back(count(world_.routes));
    world_.routes.push_back(route);
  }

  void read_post(const Value& table) {
    Fields one(table);
    campaign::Post post{one["pursuer"].id(content_.breeds, "pursuer"),
                        {},
                        one.maybe("day").number(1, 999),
                        one.maybe("dormant").flag(),
                        one.maybe("lot").text()};
    const Value stops = one["at"];
    one.done();
    for (const Value& id : stops.list(1, 20)) post.patrol.push_back(place(id));
    const campaign::Breed& breed = *post.breed;
    faults_.rely_on(breed);
    std::vector<int> ends = post.patrol;
    if (breed.invades) ends.push_back(world_.starts[0]);
    for (const int end : ends) {
      const bool barred = !breed.men && world_.places[end].site->sanctuary;
      if (barred || leagues_for(world_, breed, ends.front(), end) >= campaign::no_way) {
        table.where().fail("{} can't get to {}", breed.id, world_.places[end].id);
      }
    }
    world_.posts.push_back(post);
  }

  void check_reach(const Value& table) const {
    Fields all(table);
    for (int index = 0; index < count(world_.places); ++index) {
      if (leagues_between(world_, world_.starts[0], index) < campaign::no_way) continue;
      all[world_.places[index].id].where().fail("{} is unreachable from the start by open routes",
                                                world_.places[index].id);
    }
  }

  void check_goals() const {
    const Where& where = source_.fields.where();
    for (const campaign::Goal goal : world_.goals) {
      if (goal == wire::CampaignOptions::HUNT && world_.havens.empty())
        where.fail("the hunt needs havens");
      const bool cities = std::ranges::all_of(
          world_.starts, [&](int start) { return world_.places[start].site->city; });
      if (goal != wire::CampaignOptions::COOP && (!cities || world_.starts[0] == world_.starts[1]))
        where.fail("versus needs two cities as starts");
    }
  }

  const Source& source_;
  const Content& content_;
  Faults& faults_;
  campaign::World& world_;
  ById<int> numbers_;
};

}  // namespace

void read_world(const Source& source, campaign::World& world) { WorldReader(source, world).read(); }

}  // namespace othismos
