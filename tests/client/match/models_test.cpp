#include "client/link/projector.h"
#include "client/modules/match/chronicle.h"
#include "client/modules/match/clock_line.h"
#include "client/modules/match/floating_labels.h"
#include "client/modules/match/pings.h"
#include "tests/player/blank_canvas.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

TEST_CASE("The chronicle is paged back from its latest line and forgets its oldest") {
  Chronicle chronicle;
  CHECK(chronicle.pages() == 1);
  CHECK(chronicle.page(0).empty());
  for (int line = 1; line <= 120; ++line) chronicle.add({std::to_string(line)});
  CHECK(chronicle.pages() == 3);
  CHECK(chronicle.page(0).front()->text == "71");
  CHECK(chronicle.page(0).back()->text == "120");
  CHECK(chronicle.page(2).size() == 20);
  CHECK(chronicle.page(3).empty());
  for (int line = 121; line <= 2010; ++line) chronicle.add({std::to_string(line)});
  CHECK(chronicle.page(chronicle.pages() - 1).front()->text == "11");
}

TEST_CASE("The chronicle's last lines leave out what is minor and keep what was said") {
  Chronicle chronicle;
  const auto latest = [&] {
    std::string all;
    for (const Chronicle::Line* line : chronicle.latest(2)) all += line->text;
    return all;
  };
  chronicle.add({.text = "S", .subject = Chronicle::Subject::talk});
  for (const char* text : {"a", "b", "c"}) chronicle.add({text});
  chronicle.add({.text = "-", .minor = true});
  CHECK(latest() == "Sbc");
  CHECK(chronicle.page(0).back()->text == "-");
  for (const char* text : {"d", "e", "f", "g", "h"}) chronicle.add({text});
  CHECK(latest() == "gh");
  chronicle.add({.text = "M", .major = true});
  for (const char* text : {"i", "j", "k"}) chronicle.add({text});
  CHECK(latest() == "Mjk");
}

constexpr Box small_board(100, 50, 448, 288);
constexpr Box large_board(0, 0, 1792, 1152);

TEST_CASE("A ping keeps its place on a board of another size") {
  const wire::Mark mark = mark_at({212, 194}, small_board, "map").value();
  CHECK(mark.x() == 224);
  CHECK(mark.y() == 288);
  Ping ping;
  REQUIRE(ping.hear(mark, "map"));
  CHECK(ping.place("map", large_board, large_board) == Point(448, 576));
  CHECK(ping.place("map", large_board, {0, 0, 400, 400}) == Point(400, 400));
  ping.update(4);
  CHECK_FALSE(ping.place("map", large_board, large_board));
  CHECK_FALSE(mark_at({99, 60}, small_board, "map"));
}

TEST_CASE("A ping shows on no other battle or town than its own") {
  const wire::Mark mark = mark_at({212, 194}, small_board, "town:1").value();
  Ping ping;
  CHECK_FALSE(ping.hear(mark, "town:12"));
  CHECK_FALSE(ping.hear(mark, "map"));
  CHECK_FALSE(ping.hear(mark_at({212, 194}, small_board, "battle/2").value(), "battle/3"));
  REQUIRE(ping.hear(mark, "town:1"));
  CHECK_FALSE(ping.place("town:2", small_board, small_board));
}

TEST_CASE("Pings pass both ways between this client and a released one") {
  CHECK(mark_at({212, 194}, small_board, "battle/2").value().board() == "battle");
  wire::Mark released;
  released.set_board("battle");
  CHECK(Ping().hear(released, "battle/2"));
  CHECK_FALSE(Ping().hear(released, "town:2"));
}

// Ann is the player, and is awaited.
Feed feed_of_ann_and_bea() {
  Feed feed;
  for (const char* name : {"Ann", "Bea"}) {
    wire::SeatView& seat = *feed.table.add_seats();
    seat.set_name(name);
    seat.set_present(true);
    seat.set_side(feed.table.seats_size() - 1);
  }
  feed.table.set_your_seat(0);
  feed.awaited = {0};
  feed.clocks_read = std::chrono::steady_clock::now();
  return feed;
}

TEST_CASE("The clock's line tells the time and who asks for a pause") {
  Feed feed = feed_of_ann_and_bea();
  CHECK(clock_line(feed, "Esc", false).words.empty());
  feed.clocks = {{0, 9000}};
  CHECK(clock_line(feed, "Esc", false).words == "You have 2 h");
  CHECK_FALSE(clock_line(feed, "Esc", false).urgent);
  feed.clocks = {{0, 10}};
  CHECK(clock_line(feed, "Esc", false).urgent);
  feed.clocks = {{1, 9000}};
  feed.awaited = {1};
  feed.table.mutable_seats(1)->set_wants_pause(true);
  CHECK(clock_line(feed, "Start", false).words == "Bea has 2 h · Bea asks for a pause: Start");
  feed.table.set_paused(true);
  CHECK(clock_line(feed, "Esc", false).words.empty());
}

TEST_CASE("A player is idle after keeping a person waiting for half a minute") {
  Feed feed = feed_of_ann_and_bea();
  IdleWatch watch;
  CHECK_FALSE(watch.update(feed, true, 29));
  CHECK(watch.update(feed, true, 1));
  CHECK_FALSE(watch.update(feed, true, 1));
  CHECK(clock_line(feed, "", watch.idle()).words == "Bea is waiting for you");

  SECTION("until they give an order") { ++feed.last_command; }
  SECTION("but not if the other has gone") { feed.table.mutable_seats(1)->set_present(false); }
  SECTION("or is the AI") { feed.table.mutable_seats(1)->set_player(wire::EASY_AI); }
  SECTION("or has an order to give too") { feed.awaited = {0, 1}; }
  watch.update(feed, true, 60);
  CHECK_FALSE(watch.idle());
}

TEST_CASE("A replay is watched from the player's seat or else by their name") {
  wire::Table table = feed_of_ann_and_bea().table;
  table.set_your_seat(1);
  CHECK(side_to_watch(table, "Ann") == 1);
  table.clear_your_seat();
  CHECK(side_to_watch(table, "Bea") == 1);
  CHECK(side_to_watch(table, "Cleon") == 0);
  table.mutable_seats(0)->set_player(wire::HARD_AI);
  CHECK(side_to_watch(table, "Cleon") == 1);
}

// Notes the height of the last of each label's several strokes.
class LabelCanvas : public BlankCanvas {
 public:
  using BlankCanvas::BlankCanvas;
  void write(const SetText& /*text*/, Point corner, Colour colour) override {
    heights[colour.rgb] = corner.y;
  }

  std::map<std::uint32_t, float> heights;
};

TEST_CASE("Reduced motion holds the numbers still and apart") {
  const bool still = GENERATE(false, true);
  Typesetter typesetter;
  typesetter.begin_frame(1);
  LabelCanvas canvas(typesetter);
  FloatingLabels labels;
  labels.add(1, "7", palette::ember);
  labels.add(1, "3", palette::laurel);
  const auto height_after = [&](float seconds) {
    labels.update(seconds, still);
    labels.paint(canvas, [](int) { return Point(200, 200); });
    return canvas.heights.at(palette::ember.rgb);
  };
  const float first = height_after(0.1F);
  CHECK((height_after(0.5F) == first) == still);
  CHECK(std::abs(canvas.heights.at(palette::laurel.rgb) - canvas.heights.at(palette::ember.rgb)) >
        canvas.theme.size(TextSize::heading));
}

}  // namespace
}  // namespace othismos
