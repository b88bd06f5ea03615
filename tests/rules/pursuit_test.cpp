#include "server/rules/campaign/goals.h"
#include "tests/support/land.h"

namespace othismos {
namespace {

std::string post(const std::string& breed, const std::string& stops) {
  std::string text = "{ pursuer = '" + breed + "', at = [";
  for (const char stop : stops) text += fmt::format("'{}',", stop);
  return text + "] }";
}

// Where the first pursuer is after each of the company's orders.
Lines track(Land& land, const std::string& orders) {
  Lines stops;
  for (const char order : orders) {
    land.day({order});
    stops.push_back(land.pursuer_at());
  }
  return stops;
}

const std::string chain = "a-b b-c c-d d-e e-f f-g";

TEST_CASE("A pursuer with no lead walks its patrol") {
  Land land(world_text(chain, post("walker", "eg")));
  CHECK(track(land, ".....") == Lines{"f", "g", "f", "e", "f"});
}

TEST_CASE("A pursuer picks a company up by sight, and takes the shortest way") {
  Land far(world_text(chain, post("watcher", "d")));
  CHECK(track(far, ".") == Lines{"d"});

  // Both ways are two routes, but that by c is the shorter.
  Land land(world_text("a-b:8 b-d a-c c-d", post("watcher", "d")));
  CHECK(track(land, "..") == Lines{"c", "a"});
  CHECK(land.battles() == "0 v watcher at a");
}

TEST_CASE("A pursuer follows a trail up to three days old") {
  // The company leaves b on day 2. The hound comes on to the map at b, some days later.
  const int day = GENERATE(4, 5);
  Land land(world_text(chain, fmt::format("{{ pursuer = 'hound', at = ['b'], day = {} }}", day)));
  track(land, day == 4 ? "bcd" : "bcde");
  CHECK(track(land, day == 4 ? "e" : "f") == Lines{day == 4 ? "c" : "b"});
}

TEST_CASE("A ford breaks a trail, and the pursuer gives up") {
  Land land(
      world_text("a-b b-c c-d d-e:4:ford e-f f-g", "{ pursuer = 'hound', at = ['b'], day = 4 }"));
  track(land, "bcd");
  // It has the scent as far as c. Then the company is over the water.
  CHECK(track(land, "efg") == Lines{"c", "b", "b"});
}

TEST_CASE("A pack splits to cut off the ways out") {
  // Both wolves are nearer to a by b. The second goes round to c.
  Land land(world_text("a-b a-c b-d d-e e-c:8", post("wolf", "b") + "," + post("wolf", "d")));
  land.put(0, 'a');
  Land alone(world_text("a-b a-c b-d d-e e-c:8", post("wolf", "d")));
  CHECK(track(alone, ".") == Lines{"b"});
  land.day(".");
  CHECK(land.state.realm.pursuers[0].goal == land.place('a'));
  CHECK(land.state.realm.pursuers[1].goal == land.place('c'));
}

TEST_CASE("A sanctuary bars monsters, but not men") {
  const std::map<char, std::string> shrine{{'b', "'sanctuary'"}};
  Land land(world_text(chain, post("fury", "d"), shrine));
  land.put(0, 'b');
  track(land, "....");
  CHECK(land.battles().empty());

  Land men(world_text(chain, post("army", "c"), shrine));
  men.put(0, 'b');
  track(men, "..");
  CHECK(men.battles() == "0 v army at b");
}

TEST_CASE("Riders are fast on roads, and armies slow") {
  Land road(world_text("a-b b-c:8:road", post("rider", "cb")));
  Land path(world_text("a-b b-c:8", post("rider", "cb")));
  Land army(world_text("a-b b-c", post("army", "c")));
  CHECK(track(road, ".") == Lines{"b"});
  CHECK(track(path, "..") == Lines{"bc", "b"});
  CHECK(track(army, "..") == Lines{"bc", "b"});
}

TEST_CASE("A leashed pursuer won't stray, and a relentless one needs no lead") {
  Land leashed(world_text(chain, post("sentry", "c")));
  CHECK(track(leashed, ".") == Lines{"c"});
  leashed.put(0, 'b');
  CHECK(track(leashed, ".") == Lines{"b"});

  Land fury(world_text(chain, post("fury", "g")));
  CHECK(track(fury, "..") == Lines{"f", "e"});
}

TEST_CASE("No pursuer takes a hidden route, or the sea unless it sails") {
  for (const char* way : {"a-d:4:track:hidden", "a-d:4:sea"}) {
    Land land(world_text(chain + " " + way, post("fury", "d")));
    CHECK(track(land, ".") == Lines{"c"});
  }
}

TEST_CASE("The host takes an undefended home city after its siege") {
  Land land(world_text(chain, post("army", "b")));
  land.put(0, 'g');
  // Two days on the road, the second of which is the first of three nights of siege.
  track(land, "....");
  CHECK_FALSE(land.state.over());
  track(land, ".");
  CHECK(land.state.realm.result.value().winner() == 1);
}

TEST_CASE("The host is seen from afar, and comes on the day that was foretold") {
  Land land(world_text("a-b:3 b-c:5 c-d d-e e-f f-g", post("army", "c")));
  land.put(0, 'g');
  const int held_for = GENERATE(0, 2);
  land.state.realm.pursuers[0].halts = held_for;
  // At 2 leagues a day, 5 leagues take three days, and 3 take two.
  const int arrival = held_for + 3 + 2;
  while (land.state.realm.day <= arrival) {
    REQUIRE(land.pursuer_at() != "a");
    wire::Almanac almanac;
    describe_goal(land.state.realm, Side::first, almanac);
    CHECK(almanac.progress().ends_with(fmt::format("on day {}", arrival)));
    track(land, ".");
    CHECK(
        land.state.realm.knowledge[Side::first].sightings.at(campaign::most_companies).in_sight());
  }
  CHECK(land.pursuer_at() == "a");
}

}  // namespace
}  // namespace othismos
