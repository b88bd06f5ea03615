#include "client/modules/lobby/posters.h"

#include <fmt/core.h>

#include "client/modules/common/figures.h"
#include "client/modules/common/words.h"
#include "client/modules/common/world_map.h"
#include "client/modules/ground/ground.h"
#include "client/modules/sherds/primer.h"
#include "shared/staging/wardrobe.h"

namespace othismos {
namespace {

Element captioned(Painter picture, const std::string& caption, const std::string& aim = "") {
  return column({painted(std::move(picture)).least_height(6_em).grow(),
                 text(caption, {.size = TextSize::small, .align = Align::centre}),
                 text(aim, {TextSize::small, palette::gold, false, Align::centre})})
      .gap(Space::tight);
}

// A drawing of a fixed shape hangs like a picture, between two borders.
void paint_hung(Canvas& canvas, Box box, Point shape, const std::string& drawing) {
  const Box picture = box.fitted(shape);
  canvas.fill(box, palette::glaze);
  canvas.draw(drawing, picture);
  const float border = std::min((box.height - picture.height) / 2, picture.height / 12);
  if (border >= canvas.theme.length(0.5_em)) {
    for (const float top : {-border, picture.height})
      meander(canvas, picture.part(0, top, picture.width, border).inset(2), palette::terracotta);
  }
  canvas.frame(box, palette::terracotta);
}

// The two front ranks, from the farthest file to the nearest, before the ground's backdrop.
void paint_two_walls(Canvas& canvas, Box box, const wire::Pitch& pitch, const Lore& lore) {
  const Canvas::Clip clip(canvas, box);
  const float sky = std::min(box.width * 5 / 24, box.height * 0.4F);
  canvas.fill(box, palette::clay);
  canvas.fill(box.part(0, 0, box.width, sky), palette::terracotta);
  canvas.draw(pitch.backdrop(), box.part(0, 0.1F * sky, box.width, sky));

  const int files = std::clamp(pitch.files(), 1, 8);
  const float stature = std::min(box.width / 5.6F, box.height * 0.42F);
  const float step = std::min(stature / 3, (box.height - sky - stature / 2) / ratio(files, 1));
  const std::vector<std::string> blazons = lore.files().under(wardrobe::blazons);
  for (int man = 0; man < 2 * files; ++man) {
    const int file = man / 2;
    const bool ours = man % 2 == 0;
    const FigurePointer figure =
        figure_of(Costume{{"phalanx/hoplite", "phalanx/spear"},
                          blazons.empty() ? "" : blazons[man % blazons.size()],
                          ours ? palette::wine.rgb : palette::sea.rgb},
                  lore);
    const float across = stature * (0.5F + 0.25F * ratio(file, 1));
    const Point feet(box.centre().x + (ours ? -across : across),
                     box.y + box.height - stature / 8 - step * ratio(files - 1 - file, 1));
    paint_figure(canvas, *figure, {&figure->clip("ready-spear")},
                 {feet, stature, !ours, ours ? Ink::black : Ink::red});
  }
  canvas.frame(box, palette::terracotta);
}

Element map_poster(const wire::MapView& map, bool monsters, const Lore& lore) {
  const wire::Ground ground = ground_as_played(map, !monsters);
  const auto paint = [ground, &lore](Canvas& canvas, Box box) {
    paint_map_picture(canvas, box, ground, lore);
    canvas.frame(box, palette::terracotta);
  };
  const std::string aim = objective_of(ground);
  return captioned(
      paint, map.ground().text(),
      monsters ? fmt::format("{} For level {}: {}", aim, map.level(), map.monsters()) : aim);
}

// Some of the maps that may be dealt.
Element draft_poster(const Lore& lore) {
  const auto paint = [&lore](Canvas& canvas, Box box) {
    constexpr int shown = 4;
    const Box quarter = box.part(0, 0, box.width / 2, box.height / 2);
    for (int place = 0; const wire::MapView& map : lore.maps()) {
      if (!map.versus() || place == shown) continue;
      const Box own = quarter.across(place % 2).down(place / 2).inset(2);
      paint_map_picture(canvas, own, map.ground(), lore);
      canvas.frame(own, palette::terracotta);
      ++place;
    }
  };
  return captioned(paint,
                   "Maps are dealt, and struck out in turn. Then the sides ban and pick heroes.",
                   "It needs no party of your own.");
}

Element poster_of(const wire::MatchOptions& options, const Lore& lore) {
  if (options.has_cards()) return primer(options.cards(), lore);
  if (options.skirmish().draft()) return draft_poster(lore);
  for (const wire::WorldMap& world : lore.worlds()) {
    if (world.id() != options.campaign().world()) continue;
    return captioned(
        [&world](Canvas& canvas, Box box) { paint_hung(canvas, box, world_shape, world.art()); },
        world.text());
  }
  for (const wire::Pitch& pitch : lore.pitches()) {
    if (pitch.id() != options.phalanx().ground()) continue;
    return captioned(
        [&pitch, &lore](Canvas& canvas, Box box) { paint_two_walls(canvas, box, pitch, lore); },
        pitch.text());
  }
  for (const wire::MapView& map : lore.maps()) {
    if (map.id() == options.skirmish().map())
      return map_poster(map, options.skirmish().monsters(), lore);
  }
  return {};
}

}  // namespace

Element match_poster(const wire::MatchOptions& options, const Lore& lore) {
  return poster_of(options, lore).name("poster");
}

}  // namespace othismos
