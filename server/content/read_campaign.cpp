// The campaign's numbers, sites, pursuers and worlds.
#include "server/content/readers.h"
#include "server/rules/campaign/paths.h"

namespace othismos {
namespace {

constexpr int most_places = 1024;
constexpr std::array goal_names{"coop", "conquest", "hunt"};

class WorldReader {
 public:
  WorldReader(const Source& source, campaign::World& world)
      : source_(source), content_(source.content), world_(world) {}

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
    world_.followers = read_fixtures(source_, fields.maybe("followers"));
    fields.done();

    read_places(places);
    for (const Value& route : routes.list(1, 4 * most_places)) read_route(route);
    std::ranges::transform(starts.list(1, 2), world_.starts.begin(),
                           [&](auto& id) { return place(id); });
    for (const Value& id : havens.list()) world_.havens.push_back(place(id));
    chart(world_);
    for (const Value& post : posts.list()) read_post(post);
    check_reach(places);
    check_goals();
  }

 private:
  int place(const Value& id) const { return *id.id(numbers_, "place"); }

  void read_places(const Value& table) {
    Fields all(table);
    if (count(all.keys()) > most_places)
      table.where().fail("a world may have {} places", most_places);
    for (const std::string& id : all.keys()) {
      Fields one(all[id]);
      numbers_[id] = count(world_.places);
      world_.places.push_back({id, one["name"].text(), one.maybe("region").text(),
                               one["site"].id(content_.sites, "site"), one["x"].number(0, 896),
                               one["y"].number(0, 576),
                               one.maybe("wild").id(content_.breeds, "pursuer"),
                               one.maybe("town").id(content_.towns, "town")});
      settle(world_.places.back(), one.maybe("camp"));
      one.done();
    }
  }

  void settle(campaign::Place& place, const Value& camp) const {
    if (place.town) {
      for (const auto& [id, fixture] : place.town->fixtures) place.fixtures.push_back(&fixture);
    }
    std::ranges::copy(camp.ids(world_.followers, "follower"), std::back_inserter(place.fixtures));
  }

  void read_route(const Value& table) {
    Fields one(table);
    const Value from = one["from"];
    const Value to = one["to"];
    campaign::Route route{0, 0, one["length"].number(2, 50), one["site"].id(content_.sites, "site"),
                          one.maybe("hidden").flag()};
    one.done();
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
                        one.maybe("dormant").flag()};
    const Value stops = one["at"];
    one.done();
    for (const Value& id : stops.list(1, 20)) post.patrol.push_back(place(id));
    const campaign::Breed& breed = *post.breed;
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
    const campaign::Breed traveller{.men = true, .sails = true};
    for (int index = 0; index < count(world_.places); ++index) {
      if (leagues_for(world_, traveller, world_.starts[0], index) < campaign::no_way) continue;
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
  campaign::World& world_;
  ById<int> numbers_;
};

campaign::Prices read_prices(const Value& table) {
  if (!table) return {};
  Fields fields(table);
  const auto price = [&](const char* key) { return fields[key].money().value_or(Money{}); };
  const campaign::Prices prices{fields["resale_percent"].number(0, 100),
                                price("healing"),
                                price("raising"),
                                price("curing"),
                                price("soldier"),
                                price("training"),
                                price("ancillary"),
                                price("hire")};
  fields.done();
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
           .find_gold = fields["find_gold"].dice().value_or(Throw{}),
           .experience_percent = fields["experience_percent"].number(0, 2000),
           .ransom_percent = fields["ransom_percent"].number(0, 100),
           .siege_days = fields["siege_days"].number(0, 99),
           .holding_days = fields["holding_days"].number(1, 99),
           .hunter_levels = fields["hunter_levels"].number(-9, 9),
           .followers = fields["followers"].numbers<3>(-8, 8),
           .host_delay = fields["host_delay"].numbers<3>(-99, 99),
           .event_percent = fields["event_percent"].number(0, 100),
           .pocket_money = fields["pocket_money"].money().value_or(Money{}),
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

void read_world(const Source& source, campaign::World& world) { WorldReader(source, world).read(); }

}  // namespace othismos
