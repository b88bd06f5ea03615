#include <numbers>

#include "client/art/silhouette.h"
#include "client/figures/figure_painting.h"
#include "client/figures/figure_set.h"
#include "client/paint/repaint.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

std::string rig_text(const std::string& keys, const std::string& parts) {
  return "<svg viewBox='-100 -200 200 200' " + keys + ">" + parts + "</svg>";
}

// An arm of two bones, held straight out to the right from a shoulder 100 up.
struct StickFigure {
  Art art{{"bodies/stick", rig_text("data-motion='stick'", R"(
              <g id='hand' data-parent='arm' data-pivot='40 -100'/>
              <g id='trunk' data-pivot='0 0'/>
              <g id='arm' data-parent='trunk' data-pivot='0 -100'/>
              <g id='wink' data-pivot='0 0' data-hidden='true'/>)")},
          {"clips/stick.toml", R"(
              like = "base"
              [strike]
              seconds = 1
              poses = [{ at = 0.2 }, { at = 0.6, ease = "even", turn = { arm = 90 }, show = { wink = 1 } }]
              [idle]
              seconds = 2
              loop = true
              poses = [{ at = 0.25, ease = "even" }, { at = 0.75, move = { root = [0, -8] } }])"},
          {"clips/base.toml", R"(
              like = "stick"
              strike-chop = { seconds = 3, poses = [{ at = 0 }] }
              cheer = { seconds = 4, poses = [{ at = 0 }] })"},
          {"clips/flat.toml", "fall = { seconds = 5, poses = [{ at = 0 }] }"}};
  std::optional<FigureSet> figures;

  std::shared_ptr<const Figure> figure(const Costume& costume = {{"bodies/stick"}}) {
    return figures.emplace(ArtFiles(std::make_shared<const Art>(art), nullptr)).figure(costume);
  }
};

std::vector<std::string> limb_names(const Figure& figure) {
  std::vector<std::string> names;
  names.reserve(figure.limbs.size());
  for (const Limb& limb : figure.limbs) names.push_back(limb.name);
  return names;
}

void check_near(Point point, Point expected) {
  INFO(point.x << ", " << point.y);
  CHECK((point - expected).length() < 0.01F);
}

TEST_CASE_METHOD(StickFigure, "A part turns about its pivot, and carries those that hang from it") {
  const auto stick = figure();
  const auto hand_at = [&](float share, const Stance& stance) {
    return joint_of(*stick, {&stick->clip("strike"), share}, stance, "hand");
  };
  const Stance life_size{.stature = 200};
  check_near(hand_at(0, life_size), {40, -100});
  check_near(hand_at(0.4F, life_size),
             Point(0, -100) + Point(1, 1) * (40 / std::numbers::sqrt2_v<float>));
  check_near(hand_at(1, life_size), {0, -60});
  check_near(hand_at(0, {.feet = {500, 300}, .stature = 100, .leftward = true}), {480, 250});
}

TEST_CASE_METHOD(StickFigure, "A loop leads from its last pose back to its first") {
  const auto stick = figure();
  const auto lift_after = [&](float seconds) {
    return joint_of(*stick, looping(stick->clip("idle"), seconds), {.stature = 200}, "trunk");
  };
  check_near(lift_after(1.5F), {0, -8});
  check_near(lift_after(1.75F), {0, -6});
  check_near(lift_after(2.25F), {0, -2});
  check_near(lift_after(21.5F), {0, -8});
}

TEST_CASE_METHOD(StickFigure, "A hidden part shows only when a clip says so") {
  const auto stick = figure();
  CHECK(posed(*stick, {}).back().opacity == 0);
  CHECK(posed(*stick, {&stick->clip("strike"), 1}).back().opacity == 1);
  CHECK(posed(*stick, {.blend = 0.25F, .other = &stick->clip("strike"), .other_share = 1})
            .back()
            .opacity == 0.25F);
}

TEST_CASE_METHOD(StickFigure,
                 "A clip comes from the nearest motion that has it, though they go round") {
  const auto stick = figure();
  CHECK(stick->clip("cheer").seconds == 4);
  CHECK(stick->clip("fall").seconds == 5);
  CHECK(stick->clip("dance").poses.empty());
}

TEST_CASE_METHOD(StickFigure, "A weapon chooses the blow") {
  art["bodies/stick"] = rig_text("data-motion='base'", "<g id='hand' data-pivot='0 0'/>");
  art["axe"] =
      rig_text("data-strike='chop'", "<g id='weapon' data-parent='hand' data-pivot='0 0'/>");
  CHECK(figure()->clip("strike").seconds == 1);
  CHECK(figure({{"bodies/stick", "axe"}})->clip("strike").seconds == 3);
}

TEST_CASE_METHOD(StickFigure, "Pieces lie over their parts, in the order that they are put on") {
  art["shirt"] = rig_text("", R"(<g id='shirt' data-parent='trunk' data-pivot='0 0'/>
                                 <g id='cloak' data-parent='trunk' data-under='hand' data-pivot='0 0'/>
                                 <g id='tail' data-parent='trunk' data-for='satyr' data-pivot='0 0'/>)");
  art["mail"] =
      rig_text("data-hides='wink'", "<g id='mail' data-parent='trunk' data-pivot='0 0'/>");
  CHECK(limb_names(*figure({{"bodies/stick", "shirt", "unknown", "mail"}})) ==
        std::vector<std::string>{"cloak", "hand", "trunk", "shirt", "mail", "arm"});
}

TEST_CASE_METHOD(StickFigure, "Parts that hang from each other, or from nothing, are still posed") {
  art["bodies/stick"] = rig_text("", R"(<g id='a' data-parent='b' data-pivot='1 0'/>
                                        <g id='b' data-parent='a' data-pivot='2 0'/>
                                        <g id='c' data-parent='lost' data-pivot='3 0'/>)");
  const auto knot = figure();
  CHECK(knot->parents_first.size() == 3);
  check_near(joint_of(*knot, {}, {.stature = 200}, "b"), {2, 0});
}

TEST_CASE_METHOD(StickFigure, "A flat or a faulty drawing is one part, as large as its creature") {
  art["mine"] =
      GENERATE(std::string("<svg viewBox='0 0 9 9'/>"), rig_text("", "<g data-pivot='x'/>"));
  const auto small = figure({.drawings = {"mine"}, .size = -1});
  const auto huge = figure({.drawings = {"mine"}, .size = 1000});
  CHECK(limb_names(*huge) == std::vector<std::string>{"body"});
  CHECK(huge->view.height > 2 * small->view.height);
  CHECK(huge->clip("fall").seconds == 5);
  CHECK(figure({{"unknown"}})->limbs.empty());
}

TEST_CASE("A red figure's colours change all at once, in either case") {
  CHECK(as_red_figure("<g fill='#1a1310' stroke='#F0C48E' href='#leg'/>#1A13") ==
        "<g fill='#E58B4A' stroke='#1A1310' href='#leg'/>#1A13");
}

TEST_CASE("A picture is cut to what it shows, and its silhouette is that much wider") {
  constexpr RasterSize size{10, 8};
  std::vector<std::uint8_t> pixels(size.bytes());
  pixels[4 * (3 * size.width + 6) + 3] = 255;
  const Cutout dot = trimmed(pixels, size);
  CHECK(std::tuple(dot.area.left, dot.area.top, dot.area.size) ==
        std::tuple(5, 2, RasterSize{3, 3}));

  const Cutout disc = silhouette_of(dot, 2);
  const auto opacity_at = [&](int x, int y) {
    return disc.pixels.at(4 * ((y - disc.area.top) * disc.area.size.width + x - disc.area.left) +
                          3);
  };
  CHECK(opacity_at(6, 3) == 255);
  CHECK(opacity_at(8, 3) == 255);
  CHECK(opacity_at(6, 1) == 255);
  CHECK(opacity_at(9, 3) == 0);
  CHECK(opacity_at(8, 5) < 128);
}

}  // namespace
}  // namespace othismos
