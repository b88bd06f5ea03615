#include "client/modules/lobby/posters.h"

#include <fmt/core.h>

#include "client/modules/common/words.h"
#include "client/modules/ground/ground.h"
#include "client/modules/sherds/primer.h"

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

void paint_two_walls(Canvas& canvas, Box box, const wire::Pitch& pitch) {
  const int files = std::clamp(pitch.files(), 0, 16);
  const float unit = std::min(box.width / 5.5F, box.height / (ratio(files, 1) + 0.8F));
  canvas.fill(box, palette::glaze);
  canvas.fill(box.part(0, 0, box.width / 2, box.height), palette::clay);
  for (int file = 0; file < files; ++file) {
    for (const int rank : {-3, 3, -1, 1}) {
      const std::string figure =
          std::abs(rank) == 1 ? "figures/hoplite-sword" : "figures/hoplite-spear";
      const Point offset(ratio(rank, 1) * 0.58F, ratio(2 * file + 1 - files, 2));
      canvas.draw(rank < 0 ? figure : red_figure(figure),
                  Box::around(box.centre() + offset * unit, unit * 1.4F), {.mirrored = rank > 0});
    }
  }
  canvas.frame(box, palette::terracotta);
}

Element map_poster(const wire::MapView& map, bool monsters, const Lore& lore) {
  const auto paint = [&map, &lore](Canvas& canvas, Box box) {
    paint_map_picture(canvas, box, map.ground(), lore);
    canvas.frame(box, palette::terracotta);
  };
  const std::string aim = objective_of(map.ground());
  return captioned(
      paint, map.ground().text(),
      monsters ? fmt::format("{} For level {}: {}", aim, map.level(), map.monsters()) : aim);
}

Element poster_of(const wire::MatchOptions& options, const Lore& lore) {
  if (options.has_cards()) return primer(options.cards(), lore);
  for (const wire::WorldMap& world : lore.worlds()) {
    if (world.id() != options.campaign().world()) continue;
    constexpr Point world_shape(896, 576);
    return captioned(
        [&world, world_shape](Canvas& canvas, Box box) {
          paint_hung(canvas, box, world_shape, world.art());
        },
        world.text());
  }
  for (const wire::Pitch& pitch : lore.pitches()) {
    if (pitch.id() != options.phalanx().ground()) continue;
    return captioned([&pitch](Canvas& canvas, Box box) { paint_two_walls(canvas, box, pitch); },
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
