// Hills, cliffs and chasms. Each keeps nearly all of its height within its own tiles, so that it
// hides no other.
#include "client/modules/ground/layers.h"

namespace othismos {
namespace {

constexpr float cliff_height = 50;
constexpr float chasm_depth = 40;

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
    // Neighbours share a corner, and so agree where its foot is.
    const auto foot = [&](Point top) {
      return top + Point(10 * bake.luck(top, 68) - 5, height - 4 + 12 * bake.luck(top, 69));
    };
    const Point low_left = foot(left);
    const Point low_right = foot(right);
    const float luck = bake.luck(edge.left, 70);
    const float turn = (right - left).angle() + luck - 0.5F;
    const int tone = (turn < 0 ? 1 : 0) + (turn < -0.55F ? 1 : 0);
    faces[tone].polygon({left, right, low_right, low_left});
    const Point knot = between(left, right, 0.3F + 0.4F * luck) +
                       Point(0, height * (0.2F + 0.4F * bake.luck(left, 71)));
    shades.polygon({knot, right, low_right, between(low_left, low_right, 0.8F - 0.7F * luck)});
    lights.polygon({left, between(left, right, 0.8F), knot});
    lines.move(left).line(low_left).line(low_right).line(right);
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
    if (luck > 0.2F + 0.7F * bake.patchy.at(at) || foot.at(at + Point(0, cliff_height)) < 0.78F)
      return;
    const float size = 11 + 16 * bake.luck(at, 75);
    const Point peak(size * (luck - 0.3F), -size * 0.85F);
    lit.polygon({{-size, 0}, {-size * 0.6F, -size * 0.55F}, peak, {size * 0.2F, 4}}, at);
    shaded.polygon({peak, {size * 0.7F, -size * 0.45F}, {size, 0}, {size * 0.2F, 4}}, at);
  });
  bake.svg.shape(lit, lighter(crag, 0.2F), darker(crag, 0.75F), 1.2F);
  bake.svg.shape(shaded, darker(crag, 0.4F), darker(crag, 0.75F), 1.2F);
}

// Strokes that run down the slope from its brow, as an engraver would show it.
void bake_hachures(LandBake& bake, const std::vector<LandLoop>& brow, Point rise, Colour ink) {
  LandPath strokes;
  for (const auto& [left, right] : edges_in_view(bake, brow, false)) {
    const Point along = right - left;
    if (along.length() < 5) continue;
    const Point out = Point(-along.y, along.x) * (1 / along.length());
    const float length = 0.65F + 0.5F * bake.luck(left, 76);
    const Point fall = Point(out.x * 13, out.y * 9 + 15) * length;
    const Point top = left + rise;
    strokes.move(top).curve(top + Point(fall.x * 0.8F + 2, fall.y * 0.35F), top + fall);
    strokes.curve(top + Point(fall.x * 0.8F - 2, fall.y * 0.45F), top);
  }
  bake.svg.fill(strokes, ink);
}

// Or the top of a broad hill would pass for level ground.
void bake_knolls(LandBake& bake, const LandMask& foot, Point rise, Colour bank) {
  LandPath knolls;
  LandPath flanks;
  LandPath grass;
  const auto on_top = [&](Point at, float level) { return foot.at(at - rise) > level; };
  const auto heap = [&](Point at, float luck) {
    if (luck < 0.25F || !on_top(at - Point(28, 8), 0.8F) || !on_top(at + Point(26, -4), 0.8F))
      return;
    knolls.move(at - Point(27, 0)).then("c12-3 14-16 27-16s15 13 29 17");
    flanks.move(at - Point(0, 16)).then("c13 0 15 13 29 17q-9 3-19 2q1-13-10-19");
  };
  bake.strew({66, 40}, 77, heap, 0.5F);
  bake.strew({30, 24}, 73, [&](Point at, float luck) {
    if (on_top(at, 0.62F) && luck < (on_top(at, 0.95F) ? 0.16F : 0.6F)) grass.tuft(at, 10);
  });
  bake.svg.fill(flanks, mixed({bake.colours.hill}, bank, 0.55F));
  bake.svg.stroke(knolls, darker(bank.rgb, 0.45F), 1.5F);
  bake.svg.stroke(grass, {bake.colours.leaf}, 1.2F);
}

// Ledges that fall away into the dark, or crusts on what glows.
void bake_depths(LandBake& bake, const LandMask& chasm, std::uint32_t rock) {
  const std::uint32_t depths = bake.colours.chasm;
  const float heat = ratio(depths >> 16U, 255);
  const LandMask below = chasm.within(chasm.lowered(3));
  const std::vector<LandLoop> ledge = below.broken_contours(0.62F);
  bake.svg.shape(angular(ledge), mixed({depths}, {rock}, 0.16F), mixed({depths}, {rock}, 0.7F),
                 1.2F);
  const LandMask pit = below.plus(bake.patchy, 0.25F).within(below, 0.1F);
  bake.svg.fill(angular(pit.broken_contours(0.84F)), {depths});
  if (heat > 0.5F) {
    const LandMask veins = below.within(bake.ragged, 0.7F);
    bake.svg.fill(LandPath(veins.contours(0.68F)), mixed({depths}, palette::ember, 0.8F));
    // Only lines are as light as a floor, since a patch would look like sand to stand on.
    for (const float level : {0.84F, 0.97F})
      bake.svg.stroke(LandPath(veins.contours(level)), mixed({depths}, palette::gold, 0.95F), 3.5F);
  }
  LandPath mist;
  bake.strew({70, 52}, 78, [&](Point at, float luck) {
    if (luck < 0.55F && below.at(at) > 0.8F)
      mist.move(at - Point(22, 0)).then("q12 4 24 0c9-3 8-12 1-11c-5 1-4 7 0 6m-12 11q14 3 28-2");
  });
  bake.svg.stroke(mist, heat > 0.5F ? darker(depths, 0.5F) : mixed({depths}, {rock}, 0.55F), 1.5F);
}

}  // namespace

void bake_hills(LandBake& bake) {
  const auto hill =
      bake.mask_of([](const auto& tile) { return tile.prop == LandProp::hill; }, 0.2F);
  if (!hill) return;
  const std::uint32_t colour = bake.colours.hill;
  const Colour bank = mixed({colour}, {bake.colours.rock}, 0.72F);
  const LandMask foot = hill->within(hill->lowered(1), 0.04F).plus(bake.ragged, 0.1F);
  bake.svg.fill(LandPath(foot.contours(0.38F), {9, 5}), palette::glaze.faded(0.18F));
  // It is heaped from ever smaller, higher and lighter slices, which have one outline.
  constexpr std::array<Point, 5> rises{{{0, 0}, {-1, -7}, {-3, -13}, {-4, -18}, {-5, -22}}};
  std::vector<LandPath> slices;
  slices.reserve(rises.size());
  for (const Point rise : rises)
    slices.emplace_back(foot.contours(0.36F + 0.115F * ratio(slices.size(), 1)), rise);
  for (const LandPath& slice : slices) bake.svg.stroke(slice, darker(bank.rgb, 0.6F), 3.4F);
  for (std::size_t at = 0; at < slices.size(); ++at)
    bake.svg.fill(slices[at], mixed(bank, lighter(colour, 0.15F), ratio(at, slices.size() - 1)));
  bake_hachures(bake, foot.contours(0.66F), {-3, -14}, darker(bank.rgb, 0.42F));
  bake_knolls(bake, foot, rises.back(), bank);
}

void bake_chasms(LandBake& bake) {
  const auto chasm = bake.mask_of(LandFloor::chasm);
  if (!chasm) return;
  const std::uint32_t depths = bake.colours.chasm;
  const std::uint32_t rock = darker(bake.colours.rock, 0.2F).rgb;
  const std::vector<LandLoop> brink = chasm->broken_contours(0.46F);
  const LandPath hole = angular(brink);
  bake.svg.stroke(hole, lighter(bake.colours.rock, 0.62F), 8);
  bake.svg.fill(hole, darker(mixed({depths}, {rock}, 0.5F).rgb, 0.15F));
  bake.svg.clipped(hole, [&] {
    bake_depths(bake, *chasm, rock);
    const std::vector<RockEdge> edges = edges_in_view(bake, brink, true);
    bake_facets(bake, edges, {}, chasm_depth, rock);
    // The face is lost in the depths by steps.
    for (const float from : {20.F, 32.F}) {
      LandPath gloom;
      for (const auto& [left, right] : edges) {
        gloom.polygon({left + Point(0, from), right + Point(0, from),
                       right + Point(0, chasm_depth + 9), left + Point(0, chasm_depth + 9)});
      }
      bake.svg.fill(gloom, Colour{depths, 0.45F});
    }
  });
  bake.svg.stroke(hole, palette::glaze, 2.4F);
}

void bake_cliffs(LandBake& bake) {
  const auto cliff =
      bake.mask_of([](const auto& tile) { return tile.floor == LandFloor::cliff; }, 0.22F);
  if (!cliff) return;
  // The foot is drawn back from the north by nearly as much as the top is raised.
  const LandMask foot = cliff->within(cliff->lowered(4));
  const std::vector<LandLoop> loops = foot.broken_contours(0.42F);
  const Point rise(0, -cliff_height);
  bake.svg.fill(angular(loops, {11, 9}), palette::glaze.faded(0.24F));
  const std::vector<RockEdge> edges = edges_in_view(bake, loops, false);
  bake_facets(bake, edges, rise, cliff_height, bake.colours.rock);
  LandPath fallen;
  for (const auto& [left, right] : edges) {
    const float luck = bake.luck(left, 79);
    if (luck < 0.3F) fallen.stone(between(left, right, 0.5F) + Point(0, 4), 6 + 20 * luck, luck);
  }
  bake.svg.shape(fallen, lighter(bake.colours.rock, 0.18F), palette::glaze, 1.4F);
  const LandPath top = angular(loops, rise);
  bake.svg.stroke(top, palette::glaze, 6.5F);
  bake.svg.shape(top, {bake.colours.crag}, lighter(bake.colours.rock, 0.5F), 2.6F);
  bake_crags(bake, foot);
}

}  // namespace othismos
