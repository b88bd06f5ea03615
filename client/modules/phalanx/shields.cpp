#include "client/modules/phalanx/shields.h"

#include "client/paint/digest.h"
#include "client/paint/repaint.h"
#include "shared/staging/wardrobe.h"

namespace othismos {
namespace {

// One content's blazons, in an order that mixes them.
struct BlazonRoll {
  explicit BlazonRoll(const ArtFiles& files) : names(files.under(wardrobe::blazons)) {
    for (const std::string& name : names) keys[name] = digest(files[name]);
    std::ranges::sort(names, {}, [](const std::string& name) { return digest(name); });
  }

  std::vector<std::string> names;
  std::map<std::string, std::uint64_t> keys;
};

std::string rim_drawing(const ShieldRim& rim) {
  constexpr float radius = 37.6F;
  constexpr float gap = 0.028F;
  const auto at = [&](int notch, float aside) {
    return heading(std::numbers::pi_v<float> * (ratio(2 * notch, rim.notches) - 0.5F) + aside) *
           radius;
  };
  std::string path;
  for (int notch = 0; notch < rim.filled; ++notch) {
    const Point from = at(notch, gap);
    const Point to = at(notch + 1, -gap);
    path += fmt::format("M{0:.1f} {1:.1f}A{2} {2} 0 {3} 1 {4:.1f} {5:.1f}", from.x, from.y, radius,
                        rim.notches == 1 ? 1 : 0, to.x, to.y);
  }
  return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="-45 -45 90 90">)"
                     R"(<path d="{}" fill="none" stroke="#{:06X}" stroke-width="7"/></svg>)",
                     path, rim.colour.rgb);
}

void fill_plate(Canvas& canvas, Box box, Livery livery, Colour colour) {
  const float end = box.height * (livery == Livery::ours ? 0.5F : 0.26F);
  canvas.fill(box.part(end, 0, box.width - 2 * end, box.height), colour);
  for (const float way : {-1.F, 1.F}) {
    const Point middle = box.centre() + Point(way * (box.width / 2 - end), 0);
    if (livery == Livery::ours) {
      // The dot is a little smaller than its box.
      canvas.draw("dot", Box::around(middle, box.height * 16 / 15), {colour});
      continue;
    }
    const Point upright(0, box.height / 2);
    const Point upper = middle + Point(way * end, end) - upright;
    const Point lower = middle + Point(way * end, -end) + upright;
    canvas.triangle(middle - upright, upper, lower, colour);
    canvas.triangle(middle - upright, lower, middle + upright, colour);
  }
}

struct TabColours {
  Colour fill;
  Colour edge;
  Colour ink;
  Colour spirit;  // Of morale above 0.
  Colour fear;
};

TabColours tab_colours(const PhalanxStage& stage, int man, bool chosen) {
  const bool spent =
      stage.lines.view.man(man).acted() && stage.lines.view.clash.phase() == wire::Clash::FIGHTING;
  if (chosen) return {palette::gold, palette::glaze, palette::glaze, palette::sea, palette::wine};
  if (stage.lines.view.man(man).wavering())
    return {spent ? palette::wine : menace_red, palette::cream, palette::cream, {}, palette::cream};
  if (stage.lines.ours(man)) {
    return {spent ? palette::dust : palette::cream, palette::glaze, palette::glaze, palette::sea,
            spent ? palette::wine : menace_red};
  }
  return {palette::glaze, spent ? palette::umber : palette::clay,
          spent ? palette::dust : palette::cream, palette::gold, palette::ember};
}

}  // namespace

std::string hoplite_art(const PhalanxView& view, int man) {
  const std::string& own = view.character(man).art();
  return own.empty() ? "phalanx/hoplite" : own;
}

std::string blazon_for(const PhalanxView& view, const Lore& lore, int man) {
  const auto& names = lore.read_as<BlazonRoll>().names;
  if (names.empty()) return "";
  const int side = view.character(man).side();
  std::size_t before = 0;
  for (const auto& [id, other] : view.characters)
    before += id < man && other.side() == side ? 1 : 0;
  // The sides take them from opposite ends, so that they too share as few as may be.
  const std::size_t index = before % names.size();
  return names[side == 0 ? index : names.size() - 1 - index];
}

ShieldRim rim_of(const PhalanxView& view, int man, bool ours) {
  const int notches = std::clamp(view.pitch.health(), 1, 16);
  const float share = std::clamp(ratio(view.man(man).health(), view.pitch.health()), 0.F, 1.F);
  const Colour sound = ours ? palette::gold : palette::cream;
  return {notches, static_cast<int>(std::ceil(share * ratio(notches, 1) - 0.001F)),
          3 * share > 1 ? sound : palette::ember};
}

void paint_shield(Canvas& canvas, const LineUp& lines, const Lore& lore, int man, Box box,
                  Colour tint, const Affine& pose) {
  const Affine held = pose.about(box.centre());
  const bool ours = lines.ours(man);
  const ShieldRim rim = rim_of(lines.view, man, ours);
  canvas.place("phalanx/shield", box, held, tint);
  if (rim.filled > 0) {
    canvas.place({digest(std::string_view("rim"), rim.notches, rim.filled, rim.colour.rgb),
                  [&rim] { return rim_drawing(rim); }},
                 box, held, tint);
  }
  const std::string blazon = blazon_for(lines.view, lore, man);
  if (blazon.empty()) return;
  const std::array dyeing{Repainting{cloth_as_drawn, dye_of_wall(ours)}};
  canvas.place({digest(lore.read_as<BlazonRoll>().keys.at(blazon), ours),
                [&] { return repainted(lore.files()[blazon], dyeing); }},
               box.inset(box.width * 12.5F / 90), held, tint);
}

void paint_plate(Canvas& canvas, Box box, Livery livery, Colour fill, Colour edge) {
  fill_plate(canvas, box, livery, edge);
  fill_plate(canvas, box.inset(std::max(1.F, box.height / 16)), livery, fill);
}

void paint_shield_tab(const PhalanxStage& stage, int man, Point shield, bool chosen) {
  Canvas& canvas = stage.canvas;
  const wire::Hoplite& hoplite = stage.lines.view.man(man);
  const TabColours colours = tab_colours(stage, man, chosen);
  // Whole sizes, as each has its own glyphs. On a small man the number outgrows its share.
  const float size = std::round(
      std::clamp(canvas.theme.size(TextSize::small), stage.length(21), stage.length(28)));
  const Type type{size, colours.ink, Align::left, true};
  const std::string arete = std::to_string(hoplite.arete().total());
  const int morale = std::clamp(hoplite.arete().morale(), -4, 4);
  const float words = canvas.measure(arete, type).x;
  const Point extent(words + size * (morale == 0 ? 0.8F : 1.6F), size * 1.25F);
  const Box tab(shield.x - extent.x / 2, shield.y + stage.length(62) - extent.y * 0.85F, extent.x,
                extent.y);
  if (stage.lines.view.man(man).wavering()) {
    stage.stamp("phalanx/rays", tab.centre(), 80,
                Point(extent.x + 1.3F * size, extent.y + size) * (1 / stage.length(80)),
                palette::cream);
  }
  paint_plate(canvas, tab, stage.lines.ours(man) ? Livery::ours : Livery::theirs, colours.fill,
              colours.edge);
  const Point start(tab.x + size * 0.4F, tab.centre().y);
  canvas.text(arete, start, type);
  const int marks = std::abs(morale);
  for (int mark = 0; mark < marks; ++mark) {
    const float down = ratio(2 * mark + 1 - marks, 2) * (marks > 3 ? 0.21F : 0.27F);
    canvas.draw(
        "phalanx/chevron",
        Box::around(start + Point(words + size * 0.47F, size * down), size * 0.66F),
        {morale > 0 ? colours.spirit : colours.fear, morale > 0 ? 0 : std::numbers::pi_v<float>});
  }
  for (int wound = 0; wound < std::min(3, hoplite.injuries()); ++wound) {
    const Point drop =
        shield + heading(0.5F - 0.42F * ratio(wound, 1)) * stage.length(shield_radius);
    canvas.draw("wound", stage.square(drop, 26));
  }
}

}  // namespace othismos
