#include "client/modules/world/map_labels.h"
#include "client/modules/world/map_model.h"
#include "client/modules/world/map_words.h"
#include "server/rules/library.h"
#include "tests/harness/files.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

using Day = wire::DayOrder;

//        3
//        |
//   0 -- 1 -- 2 -- 4      The player's company, force 0, is at 1.
struct Crossroads {
  Crossroads() {
    for (const auto& [x, y] :
         {std::pair(100, 300), {200, 300}, {300, 300}, {200, 200}, {800, 300}}) {
      auto& place = *world.map.add_places();
      place.set_name(std::to_string(world.map.places_size() - 1));
      place.set_x(x);
      place.set_y(y);
    }
    table.add_seats();
    table.set_your_seat(0);
    put(0, 1, 0).set_seat(0);
    offer(Day::REST, 0);
    for (const int place : {0, 2, 3}) {
      offer(Day::MARCH, place);
      prompt.add_journeys()->add_path(place);
    }
    auto& far = *prompt.add_journeys();
    far.add_path(2);
    far.add_path(4);
    far.set_days(2);
  }

  wire::Force& put(int id, int place, std::optional<int> side) {
    wire::Force& force = world.forces[id];
    force.set_id(id);
    force.set_in_sight(true);
    if (side) force.set_side(*side);
    force.mutable_spot()->set_from(place);
    force.mutable_spot()->set_to(place);
    return force;
  }
  void offer(Day::Kind kind, int target) {
    Day& order = *prompt.add_orders();
    order.set_kind(kind);
    order.set_target(target);
  }
  static int target_of(const DayOrders::Order& order) {
    return order ? order->order().target() : -1;
  }

  WorldView world;
  wire::Table table;
  wire::CampaignPrompt prompt;
  Outlook outlook{world, table, prompt};
  DayOrders orders;
};

TEST_CASE_METHOD(Crossroads, "A journey goes on by itself until there is no way left to go") {
  CHECK(target_of(orders.set_out(outlook, 4)) == 2);
  CHECK(target_of(orders.go_on(outlook).order) == 2);
  prompt.mutable_journeys()->RemoveLast();
  CHECK_FALSE(orders.go_on(outlook).order);
  CHECK_FALSE(orders.standing());
  CHECK_FALSE(orders.set_out(outlook, 4));
}

TEST_CASE_METHOD(Crossroads, "A neighbour is reached by its own route even if another is quicker") {
  prompt.mutable_journeys(2)->set_path(0, 0);
  prompt.mutable_journeys(2)->add_path(3);
  CHECK(target_of(orders.set_out(outlook, 3)) == 3);
}

TEST_CASE_METHOD(Crossroads,
                 "A journey stops for a new enemy or one that can reach the next stop") {
  put(8, 0, {}).add_reach(0);
  orders.set_out(outlook, 4);
  CHECK(orders.go_on(outlook).order);
  SECTION("a known one comes near") { world.forces[8].add_reach(2); }
  SECTION("another is sighted") { put(9, 3, {}).add_reach(3); }
  const auto [order, stopped] = orders.go_on(outlook);
  CHECK_FALSE(order);
  CHECK(stopped);
  CHECK_FALSE(orders.standing());
}

TEST_CASE_METHOD(Crossroads, "A meeting or a tale ends a journey and other news does not") {
  orders.set_out(outlook, 4);
  wire::CampaignCue cue;
  orders.witness(cue);
  CHECK(orders.standing());
  SECTION("a meeting") { cue.set_kind(wire::CampaignCue::MET); }
  SECTION("a tale") { cue.mutable_note(); }
  orders.witness(cue);
  CHECK_FALSE(orders.standing());
}

TEST_CASE_METHOD(Crossroads, "An ally is followed again only once it has led the way") {
  wire::Force& ally = put(1, 1, 0);
  offer(Day::FOLLOW, 1);
  CHECK(target_of(orders.give(outlook, Day::FOLLOW)) == 1);
  CHECK_FALSE(orders.go_on(outlook).order);
  ally.mutable_order()->set_kind(Day::MARCH);
  CHECK(target_of(orders.go_on(outlook).order) == 1);
  ally.mutable_order()->set_kind(Day::FOLLOW);
  CHECK_FALSE(orders.go_on(outlook).order);
  CHECK_FALSE(orders.standing());
}

TEST_CASE_METHOD(Crossroads, "A direction marches only to a neighbour that lies that way") {
  CHECK(march_towards(outlook, {1, 0}) == 2);
  CHECK(march_towards(outlook, {0, -1}) == 3);
  CHECK_FALSE(march_towards(outlook, {0, 1}));
}

TEST_CASE_METHOD(Crossroads, "The cursor steps to places and to forces between them") {
  const MapTarget home = home_target(outlook);
  CHECK(step_cursor(world, home, {0, -1}).place == 3);
  CHECK(step_cursor(world, home, {0, 1}) == home);
  wire::Spot& spot = *put(8, 2, {}).mutable_spot();
  spot.set_to(4);
  spot.set_along(1);
  spot.set_length(2);
  CHECK(step_cursor(world, {.place = 2}, {1, 0}).force == 8);
  CHECK(step_cursor(world, {.force = 8}, {1, 0}).place == 4);

  CHECK(cycle_cursor(outlook, {.place = 3}, 1).place == 2);
  CHECK(cycle_cursor(outlook, {.place = 0}, 1).place == 3);
  CHECK(cycle_cursor(outlook, {.place = 3}, -1).place == 0);
}

TEST_CASE_METHOD(Crossroads, "No number of companies hides their place or each other") {
  const int companies = GENERATE(1, 2, 5, 8);
  for (int id = 1; id < companies; ++id) put(id, 1, 0);
  const MapLayout layout(world, {{0, 0, 896, 576}, {0, 0, 896, 576}});
  CHECK(layout.target_at(layout.at(1)) == MapTarget{.place = 1});
  for (const auto& [id, token] : layout.tokens()) {
    CHECK(layout.target_at(token.centre()) == MapTarget{1, id});
    CHECK((token.centre() - layout.at(1)).length() > (token.width + layout.marker()) / 2 - 0.1F);
    for (const auto& [other_id, other] : layout.tokens())
      CHECK((id == other_id || (token.centre() - other.centre()).length() > token.width - 0.1F));
  }
}

TEST_CASE_METHOD(Crossroads, "No name in Greece overlaps anything and any is shown if pointed at") {
  wire::Library library = library_of(shipped_edition()->content);
  world.map = *std::ranges::find(library.worlds(), "greece", &wire::WorldMap::id);
  put(1, 1, 0).mutable_order();
  const float letter = GENERATE(9.F, 18.F);
  const float scale = GENERATE(0.6F, 1.F, 2.F);
  const Box extent(0, 0, 896 * scale, 576 * scale);
  const MapLayout layout(world, {extent, extent});
  const LabelMeasure measure = [&](const std::string& words, MapLabel::Kind) {
    return Point(letter * ratio(words.size(), 1), 2 * letter);
  };
  const std::vector<MapLabel> labels = map_labels(outlook, layout, {}, measure);
  float overlap = 0;
  for (const MapLabel& label : labels) {
    if (label.kind == MapLabel::Kind::order) continue;
    for (const MapLabel& other : labels)
      overlap = std::max(overlap, &label == &other ? 0 : area_shared(label.box, other.box));
    for (const auto& [id, token] : layout.tokens())
      overlap = std::max(overlap, area_shared(label.box, token));
  }
  CHECK(overlap < 1);
  if (scale == 2 && letter == 9) CHECK(std::ssize(labels) == world.map.places_size() + 1);
  for (int place = 0; place < world.map.places_size(); ++place)
    CHECK(map_labels(outlook, layout, place, measure).back().words == world.place(place).name());
}

TEST_CASE_METHOD(Crossroads, "A city keeps its name when tokens stand all round it") {
  wire::Library library = library_of(shipped_edition()->content);
  world.map = *std::ranges::find(library.worlds(), "greece", &wire::WorldMap::id);
  const std::string name = GENERATE("Sparta", "Thebes");
  int city = 0;
  while (world.place(city).name() != name) ++city;
  for (int id = 0; id < 5; ++id) put(id, city, 0);
  const Box extent(0, 0, 896, 576);
  const auto labels = map_labels(outlook, MapLayout(world, {extent, extent}), {},
                                 [](const auto&, MapLabel::Kind) { return Point(54, 18); });
  CHECK(std::ranges::count(labels, name, &MapLabel::words) == 1);
}

TEST_CASE("The map keeps its shape and covers a stage of another shape") {
  const Box stage = GENERATE(Box(10, 90, 1700, 660), Box(10, 90, 700, 760), Box(10, 90, 600, 300));
  MapCamera camera;
  camera.centre_on({0, 0});
  const Box extent = camera.project({stage, 1}).extent;
  CHECK(extent.width / extent.height == Approx(896. / 576));
  if (stage.width != 600) CHECK(area_shared(extent, stage) == Approx(stage.width * stage.height));
  while (camera.can_zoom({stage, 1}, -1)) camera.zoom({stage, 1}, -1, {});
  CHECK(camera.project({stage, 1}).extent.width == Approx(stage.fitted(world_shape).width));
}

TEST_CASE("The camera zooms about a point and brings the cursor into view") {
  const MapCamera::Frame frame{{0, 0, 600, 300}, 2};
  MapCamera camera;
  CHECK(camera.project(frame).scale() == Approx(1.6));
  const Point before = camera.project(frame).to_screen({400, 300});
  camera.zoom(frame, 1, {400, 300});
  CHECK((camera.project(frame).to_screen({400, 300}) - before).length() < 0.01F);
  camera.reveal(frame, {880, 10});
  CHECK_FALSE(frame.stage.holds(camera.project(frame).to_screen({880, 10})));
  camera.glide(1);
  CHECK(frame.stage.holds(camera.project(frame).to_screen({880, 10})));
}

TEST_CASE_METHOD(Crossroads, "Under reduced motion no token and no camera slides") {
  const bool still = GENERATE(true, false);
  const MapCamera::Frame frame{{0, 0, 600, 300}, 2};
  MapModel model;
  model.set_frame(frame);
  const auto show = [&](std::uint64_t sequence, float seconds) {
    wire::Update update;
    update.set_snapshot(true);
    update.set_sequence(sequence);
    for (const std::uint32_t id : {1U, 2U}) update.add_entities()->set_id(id);
    *update.mutable_entities(0)->mutable_world_map() = world.map;
    *update.mutable_entities(1)->mutable_force() = world.forces.at(0);
    model.take(update);
    model.advance(seconds, still, table, [](const auto&) {});
    return std::pair(model.layout(frame.stage).tokens().at(0),
                     model.layout(frame.stage).projection().extent);
  };
  show(1, 0);
  put(0, 4, 0);
  const auto at_once = show(2, 0);
  CHECK((at_once == show(3, 100)) == still);
}

TEST_CASE("A drag of the map is no click") {
  MapModel model;
  model.set_frame({{0, 0, 896, 576}, 1});
  CHECK_FALSE(model.release_mouse({100, 100}));
  model.press_mouse({100, 100});
  model.move_mouse({102, 101}, true);
  CHECK(model.release_mouse({102, 101}));
  model.press_mouse({100, 100});
  model.move_mouse({160, 100}, true);
  model.move_mouse({100, 100}, true);
  CHECK_FALSE(model.release_mouse({100, 100}));
}

TEST_CASE_METHOD(Crossroads, "The map says what choosing a thing would do") {
  CHECK(map_advice(outlook, orders, {.place = 4}, "Click") == "2 days away. Click to set out.");
  CHECK(map_advice(outlook, orders, {.place = 1}, "Click") == "Click to open the camp.");
  world.almanac.set_day(5);
  wire::Force& enemy = put(8, 2, {});
  CHECK(sighting_of(outlook, enemy) == "Bars the way");
  enemy.add_reach(1);
  enemy.set_in_sight(false);
  enemy.set_seen_on(3);
  CHECK(sighting_of(outlook, enemy) == "Seen 2 days ago");
}

TEST_CASE_METHOD(Crossroads, "The roll call leaves out the world's seat and any that conceded") {
  table.mutable_seats(0)->set_present(true);
  table.add_seats()->set_side(2);
  table.add_seats()->set_conceded(true);
  table.add_seats()->set_can_hand_over(true);
  const std::vector<RollCallEntry> entries = roll_call(table, {3}, false);
  REQUIRE(entries.size() == 2);
  CHECK(entries[0].state == "done");
  CHECK(entries[1].seat == 3);
  CHECK(entries[1].state == "away");
  CHECK(entries[1].can_hand_over);
}

}  // namespace
}  // namespace othismos
