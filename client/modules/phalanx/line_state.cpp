#include "client/modules/phalanx/panels.h"
#include "client/modules/phalanx/shields.h"

namespace othismos {
namespace {

// A pip for each man of the day, hollow once he is lost. The line routs when they reach the mark.
void paint_strength(Canvas& canvas, Box box, int standing, const wire::Wall& wall, bool ours) {
  constexpr int most = 40;
  const int lost = std::clamp(wall.lost(), 0, most);
  const int pips = std::clamp(standing + lost, 1, most);
  const float pitch = std::min(box.width / ratio(pips + 1, 1), box.height * 1.1F);
  const int mark = pips - std::clamp(wall.routs_at(), 0, pips);
  const auto middle = [&](float place) { return box.at(pitch * (place + 0.5F), box.height / 2); };
  for (int pip = 0; pip < pips; ++pip) {
    const Box spot = Box::around(middle(ratio(2 * pip + (pip < mark ? 0 : 1), 2)), pitch * 0.82F);
    const Colour colour = ours ? palette::cream : palette::clay;
    const bool gone = pip >= standing;
    paint_plate(canvas, spot, ours ? Livery::ours : Livery::theirs, gone ? palette::glaze : colour,
                gone ? palette::dust : colour);
  }
  if (wall.routs_at() == 0) return;
  canvas.fill({middle(ratio(mark, 1) - 0.25F).x - 1.25F, box.y, 2.5F, box.height}, palette::ember);
}

std::string line_in_words(const LineUp& lines, const Lore& lore, const wire::Table& table,
                          const wire::Wall& wall) {
  int ready = 0;
  for (const auto& file : wall.order().files()) {
    for (const int man : file.men()) ready += lines.view.man(man).acted() ? 0 : 1;
  }
  const Lore::Entry& city = lore.entry(wire::Glossary::CITY, wall.city());
  return fmt::format(
      "{}{} has {} yet to act in this cycle, and {} behind the line.{}",
      city.name().empty() ? "" : fmt::format("{}. {}\n", city.name(), city.text()),
      side_name(table, wall.side()), ready, wall.order().queue_size() + wall.order().reserve_size(),
      wall.routs_at() == 0
          ? ""
          : fmt::format(" It has lost {} today, fallen or fled, and routs at {}: the red mark.",
                        wall.lost(), wall.routs_at()));
}

// Its city's, if it has one.
Element city_emblem(const Lore& lore, const wire::Wall& wall) {
  const std::string& art = lore.entry(wire::Glossary::CITY, wall.city()).art();
  return lore.files().has(art) ? picture(art, 2.3_em) : Element();
}

// The lines' cards have little room, so this says only what the buttons and the pips don't.
std::string line_news(const wire::Wall& wall) {
  return wall.cooldown() > 0 ? fmt::format("Shove in {}", wall.cooldown()) : "";
}

}  // namespace

Element line_state(const LineUp& lines, const Lore& lore, const wire::Table& table, bool ours) {
  const wire::Wall& wall = lines.wall(ours);
  int standing = wall.order().queue_size();
  for (const auto& file : wall.order().files()) standing += file.men_size();
  const TextStyle name{
      TextSize::small, ours ? palette::cream : palette::clay, true, Align::left, true, true};
  const std::string player = side_name(table, wall.side());
  const std::string news = line_news(wall);
  Element words = column(
      {text(wall.name().empty() ? player : wall.name(), name),
       news.empty()
           ? text(wall.name().empty() ? "" : player, {.size = TextSize::small, .one_line = true})
           : text(news, {.size = TextSize::small, .colour = palette::gold, .one_line = true})});
  Element pips = painted([standing, &wall, ours](Canvas& canvas, Box box) {
    paint_strength(canvas, box, standing, wall, ours);
  });
  return column({row({city_emblem(lore, wall), words.gap(Space::none).grow()}).gap(Space::tight),
                 standing + wall.lost() > 0 ? pips.height(0.9_em) : Element()})
      .gap(Space::none)
      .name(ours ? "our-line" : "their-line")
      .focusable()
      .tip(line_in_words(lines, lore, table, wall));
}

}  // namespace othismos
