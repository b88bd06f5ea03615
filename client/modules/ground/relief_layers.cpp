// Hills, cliffs and chasms. Each keeps nearly all of its height within its own tiles, so that it
// hides no other.
#include "client/modules/ground/layers.h"

namespace othismos {
namespace {

constexpr float cliff_height = 50;
constexpr float chasm_depth = 36;

// The stretch of a contour from which a face of rock hangs.
struct RockEdge {
  Point left;
  Point right;
};

// Those that look south from what the loops enclose, or else into it. The farthest come first.
std::vector<RockEdge> edges_in_view(const LandBake& bake, const std::vector<LandLoop>& loops,
                                    bool inward) {
  const Box seen = bake.chunk.view().inset(-cliff_height - 20);
  std::vector<RockEdge> edges;
  for (const LandLoop& loop : loops) {
    for (std::size_t at = 0; at < loop.size(); ++at) {
      RockEdge edge{loop[(at + 1) % loop.size()], loop[at]};
      if (inward) std::swap(edge.left, edge.right);
      if (edge.left.x < edge.right.x && (seen.holds(edge.left) || seen.holds(edge.right)))
        edges.push_back(edge);
    }
  }
  std::ranges::sort(edges, {}, [](const RockEdge& edge) { return edge.left.y + edge.right.y; });
  return edges;
}

// Facets that hang from the edges, lit from the west.
void bake_facets(LandBake& bake, const std::vector<RockEdge>& edges, Point shift, float height,
                 std::uint32_t rock) {
  std::array<LandPath, 3> faces;
  LandPath shades;
  LandPath lights;
  LandPath lines;
  for (const RockEdge& edge : edges) {
    const Point left = edge.left + shift;
    const Point right = edge.right + shift;
    const Point drop(0, height);
    const float luck = bake.luck(edge.left, 70);
    const float turn = (right - left).angle() + luck - 0.5F;
    const int tone = (turn < 0.15F ? 1 : 0) + (turn < -0.45F ? 1 : 0);
    faces[tone].polygon({left, right, right + drop, left + drop});
    const Point knot = between(left, right, 0.3F + 0.4F * luck) + drop * (0.25F + 0.3F * luck);
    shades.polygon({knot, right, right + drop, between(left, right, 0.75F - luck / 2) + drop});
    lights.polygon({left, between(left, right, 0.8F), knot});
    lines.move(left).line(left + drop).line(right + drop).line(right);
  }
  bake.svg.fill(faces[0], {rock});
  bake.svg.fill(faces[1], darker(rock, 0.2F));
  bake.svg.fill(faces[2], darker(rock, 0.42F));
  bake.svg.fill(shades, palette::glaze.faded(0.42F));
  bake.svg.fill(lights, lighter(rock, 0.5F).faded(0.45F));
  bake.svg.stroke(lines, palette::glaze, 1.6F);
}

LandPath angular(const std::vector<LandLoop>& loops, Point shift = {}) {
  LandPath path;
  for (const LandLoop& loop : loops) path.polygon(loop, shift);
  return path;
}

// So that the top of a cliff is not taken for ground that can be walked.
void bake_crags(LandBake& bake, const LandMask& foot) {
  const std::uint32_t crag = bake.colours.crag;
  const LandMask heights = foot.within(bake.patchy, 0.72F);
  for (const auto& [level, light] : {std::pair{0.74F, 0.07F}, {0.98F, 0.14F}}) {
    const std::vector<LandLoop> ledge = heights.broken_contours(level);
    bake.svg.fill(angular(ledge, {0, 3 - cliff_height}), darker(crag, 0.45F));
    bake.svg.shape(angular(ledge, {0, -4 - cliff_height}), lighter(crag, light), darker(crag, 0.6F),
                   1.2F);
  }
  LandPath lit;
  LandPath shaded;
  bake.strew({54, 42}, 72, [&](Point at, float luck) {
    if (luck > 0.5F || foot.at(at + Point(0, cliff_height)) < 0.78F) return;
    const float size = 9 + 22 * luck;
    const Point peak(size * (luck - 0.3F), -size * 0.85F);
    lit.polygon({{-size, 0}, {-size * 0.6F, -size * 0.55F}, peak, {size * 0.2F, 4}}, at);
    shaded.polygon({peak, {size * 0.7F, -size * 0.45F}, {size, 0}, {size * 0.2F, 4}}, at);
  });
  bake.svg.shape(lit, lighter(crag, 0.2F), darker(crag, 0.75F), 1.2F);
  bake.svg.shape(shaded, darker(crag, 0.4F), darker(crag, 0.75F), 1.2F);
}

}  // namespace

void bake_hills(LandBake& bake) {
  const auto hill =
      bake.mask_of([](const auto& tile) { return tile.prop == LandProp::hill; }, 0.15F);
  if (!hill) return;
  const std::uint32_t colour = bake.colours.hill;
  const std::uint32_t slope = mixed({colour}, {bake.colours.rock}, 0.62F).rgb;
  const std::vector<LandLoop> foot = hill->contours(0.4F);
  bake.svg.fill(LandPath(foot, {7, 6}), palette::glaze.faded(0.2F));
  bake.svg.shape(LandPath(foot), {slope}, darker(slope, 0.6F), 1.6F);
  const std::vector<LandLoop> brow = hill->within(hill->lowered(1), 0.06F).contours(0.52F);
  const Point rise(0, -16);
  LandPath hatching;
  for (const RockEdge& edge : edges_in_view(bake, brow, false)) {
    const Point along = edge.right - edge.left;
    if (along.length() < 5) continue;
    const Point top = edge.left + rise;
    const Point fall(-along.y * 0.8F, 12 + 9 * bake.luck(edge.left, 76));
    hatching.move(top).curve(top + Point(fall.x, fall.y * 0.4F), top + fall);
  }
  bake.svg.stroke(hatching, darker(slope, 0.45F), 1.4F);
  bake.svg.stroke(LandPath(brow, rise), darker(slope, 0.6F), 5.4F);
  bake.svg.shape(LandPath(brow, rise), {colour}, lighter(colour, 0.75F), 2.6F);
  const std::vector<LandLoop> crown = hill->plus(bake.patchy, 0.2F).contours(0.88F);
  bake.svg.fill(LandPath(crown, {1, -12}), darker(colour, 0.14F));
  bake.svg.fill(LandPath(crown, {0, -16}), lighter(colour, 0.3F));
  LandPath grass;
  bake.strew({36, 28}, 77, [&](Point at, float luck) {
    if (luck < 0.45F && hill->at(at - rise) > 0.72F) grass.move(at).then("l-4-7m6 7v-9m2 9l4-7");
  });
  bake.svg.stroke(grass, {bake.colours.leaf}, 1.2F);
}

void bake_chasms(LandBake& bake) {
  const auto chasm = bake.mask_of(LandFloor::chasm);
  if (!chasm) return;
  const std::uint32_t depths = bake.colours.chasm;
  const std::uint32_t rock = darker(bake.colours.rock, 0.2F).rgb;
  const std::vector<LandLoop> brink = chasm->broken_contours(0.46F);
  const LandPath hole = angular(brink);
  bake.svg.stroke(hole, lighter(bake.colours.rock, 0.62F), 8);
  bake.svg.fill(hole, mixed({depths}, {rock}, 0.3F));
  bake.svg.clipped(hole, [&] {
    const LandMask below = chasm->within(chasm->lowered(2));
    bake.svg.fill(angular(below.broken_contours(0.6F)), {depths});
    bake.svg.fill(LandPath(below.within(bake.ragged, 0.7F).contours(0.85F)),
                  lighter(depths, 0.3F).faded(ratio(depths >> 16U, 255)));
    const std::vector<RockEdge> edges = edges_in_view(bake, brink, true);
    bake_facets(bake, edges, {}, chasm_depth, rock);
    // The face is lost in the depths by steps.
    for (const float from : {15.F, 26.F}) {
      LandPath gloom;
      for (const auto& [left, right] : edges) {
        gloom.polygon({left + Point(0, from), right + Point(0, from),
                       right + Point(0, chasm_depth + 1), left + Point(0, chasm_depth + 1)});
      }
      bake.svg.fill(gloom, Colour{depths, 0.45F});
    }
  });
  bake.svg.stroke(hole, palette::glaze, 2.4F);
}

void bake_cliffs(LandBake& bake) {
  const auto cliff =
      bake.mask_of([](const auto& tile) { return tile.floor == LandFloor::cliff; }, 0.18F);
  if (!cliff) return;
  // The foot is drawn back from the north by nearly as much as the top is raised.
  const LandMask foot = cliff->within(cliff->lowered(4));
  const std::vector<LandLoop> loops = foot.broken_contours(0.42F);
  const Point rise(0, -cliff_height);
  bake.svg.fill(angular(loops, {11, 9}), palette::glaze.faded(0.24F));
  bake_facets(bake, edges_in_view(bake, loops, false), rise, cliff_height, bake.colours.rock);
  const LandPath top = angular(loops, rise);
  bake.svg.stroke(top, palette::glaze, 6.5F);
  bake.svg.shape(top, {bake.colours.crag}, lighter(bake.colours.rock, 0.5F), 2.6F);
  bake_crags(bake, foot);
}

}  // namespace othismos
