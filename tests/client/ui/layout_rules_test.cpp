#include <random>

#include "client/ui/over_stage.h"
#include "client/ui/sharing.h"
#include "tests/client/ui/bench.h"

namespace othismos {
namespace {

// At the usual scale an em is 18 units, and the usual gap 10.
Element block(const std::string& name) {
  return painted([](Canvas&, Box) {}).name(name);
}

auto near(float value) { return Approx(value).margin(0.05); }

TEST_CASE("Those that grow share what the others leave by their weights") {
  const auto lengths = share_out({{.natural = 100}, {.grow = 1}, {.grow = 3}}, 500);
  CHECK(lengths[0] == near(100));
  CHECK(lengths[1] == near(100));
  CHECK(lengths[2] == near(300));
}

TEST_CASE("One that has reached its most leaves the rest to the others") {
  const auto lengths = share_out({{.most = 50, .grow = 1}, {.grow = 1}}, 500);
  CHECK(lengths[0] == near(50));
  CHECK(lengths[1] == near(450));
}

TEST_CASE("In too little room the longest gives way first, and none goes under its least") {
  const std::vector<Claim> claims{{.least = 20, .natural = 60}, {.least = 50, .natural = 400}};
  CHECK(share_out(claims, 260)[0] == near(60));
  CHECK(share_out(claims, 260)[1] == near(200));
  CHECK(share_out(claims, 80)[0] == near(30));
  CHECK(share_out(claims, 10) == std::vector<float>{20, 50});
}

TEST_CASE("Shares fit the room whenever their least lengths do") {
  std::mt19937 dice(15);
  const auto upto = [&](int most) { return static_cast<float>(dice() % (most + 1)); };
  for (int round = 0; round < 500; ++round) {
    std::vector<Claim> claims(1 + dice() % 6);
    float room = upto(600);
    for (Claim& claim : claims) {
      claim = {.least = upto(100), .grow = upto(2)};
      claim.natural = claim.least + upto(300);
      claim.before_growing = claim.least;
      room += claim.least;
    }
    const std::vector<float> lengths = share_out(claims, room);
    REQUIRE(std::accumulate(lengths.begin(), lengths.end(), 0.F) <= room + 0.05F);
    for (std::size_t index = 0; index < claims.size(); ++index)
      REQUIRE(lengths[index] >= claims[index].least);
  }
}

TEST_CASE("A row follows the window and the text's scale") {
  UiBench bench([](const View&) {
    return row({block("side").width(10_em), Element(), block("rest").grow()}).pad(Space::loose);
  });
  CHECK(bench.box("side").x == near(16));
  CHECK(bench.box("rest").x == near(16 + 180 + 10));
  CHECK(bench.box("rest").right() == near(1280 - 16));
  bench.size = {2064, 864};
  bench.theme.text_scale = 2;
  CHECK(bench.box("rest").x == near(16 + 360 + 10));
  CHECK(bench.box("rest").right() == near(2064 - 16));
  CHECK(bench.box("rest").height == near(864 - 32));
}

TEST_CASE("Text that wraps pushes down what is under it") {
  std::string words = "Hold";
  UiBench bench([&](const View&) {
    return column({text(words).name("words"), block("under").height(1_em)}).width(6_em);
  });
  const float line = bench.box("words").height;
  words = "Hold the bridge and watch the fords";
  CHECK(bench.box("words").height >= 3 * line - 1);
  CHECK(bench.box("under").y == near(bench.box("words").bottom() + 10));
  CHECK(bench.look().faults.empty());
}

TEST_CASE("A flow goes on to another line, and a grid takes as many columns as fit") {
  const auto blocks = [](const std::string& prefix) {
    Elements made;
    for (int index = 0; index < 5; ++index)
      made.push_back(block(prefix + std::to_string(index)).least_width(20_em).height(1_em));
    return made;
  };
  UiBench bench(
      [&](const View&) { return column({flow(blocks("f")), grid(30_em, 4, blocks("g"))}); });
  // Three of 360 fit in 1280, and two of 540.
  CHECK(bench.box("f2").x == near(740));
  CHECK(bench.box("f3").x == near(0));
  CHECK(bench.box("f3").y == near(28));
  CHECK(bench.box("g1").x == near(645));
  CHECK(bench.box("g2").x == near(0));
}

TEST_CASE("Panes that do not fit side by side come under tabs") {
  int shown = 0;
  UiBench bench([&](const View& view) {
    return column(
        {panes(view, "pane", shown, {{"One", block("one"), 20_em}, {"Two", block("two"), 40_em}})});
  });
  CHECK(bench.box("two").width == near(2 * bench.box("one").width));
  bench.theme.text_scale = 2;
  CHECK(bench.box("one").width == near(1280));
  bench.press(PadButton::right_shoulder);
  CHECK(bench.box("two").width == near(1280));
}

TEST_CASE("A floating panel may lie over a board and takes the mouse from it") {
  int presses = 0;
  UiBench bench([&](const View&) {
    const auto count = [&](const Pointer& pointer) {
      presses += pointer.kind == Pointer::Kind::press ? 1 : 0;
    };
    return layers(
        {painted({}).name("board").board({}).on_pointer(count),
         over_stage(column({text("Aim")})).size(5_em).anchor(Anchor::start, Anchor::start)});
  });
  CHECK(bench.look().faults.empty());
  bench.click({80, 80});
  CHECK(presses == 0);
  bench.click({100, 80});
  CHECK(presses == 1);
}

TEST_CASE("The report finds each kind of fault") {
  using Build = Element (*)();
  const auto [fault, build] = GENERATE(table<std::string, Build>(
      {{"wide lacks 160 of width", [] { return row({block("wide").width(80_em)}); }},
       {"tall lacks 180 of height", [] { return column({block("tall").height(50_em)}); }},
       {"\"Thermopylae\" lacks", [] { return column({text("Thermopylae")}).width(2_em); }},
       {"of height", [] { return column({text("one\ntwo\nthree").height(1_em)}); }},
       {"\"under\" overlaps \"over\"", [] { return layers({text("under"), text("over")}); }},
       {"lid lies over \"words\"",
        [] { return layers({text("words").floating(), over_stage(block("lid"))}); }},
       {"pane is to grow", [] { return row({block("pane").width(9_em).grow()}); }},
       {"has no name", [] { return text("press").on_press([] {}); }},
       {"two of twin", [] { return column({block("twin"), block("twin")}); }}}));
  UiBench bench([make = build](const View&) { return make(); });
  const std::vector<std::string> faults = bench.look().faults;
  REQUIRE(faults.size() == 1);
  CHECK_THAT(faults[0], Contains(fault));
}

}  // namespace
}  // namespace othismos
