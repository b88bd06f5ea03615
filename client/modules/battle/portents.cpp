#include "client/modules/battle/portents.h"

#include "client/modules/battle/bases.h"
#include "client/paint/plaque.h"

namespace othismos {
namespace {

// No other mark on the board is violet, or striped.
constexpr Colour omen_violet{0xD9A8FF};

// Kept on the stage. It has no icon if that is empty.
void paint_tag(const BattleField& field, Point middle, const std::string& words, Colour ground,
               const std::string& icon = "") {
  Canvas& canvas = field.canvas;
  const Box stage = field.board.window;
  if (!stage.holds(middle)) return;
  const Type type{canvas.theme.size(TextSize::small), palette::cream, Align::centre, true, 0.5F};
  const float height = 1.6F * type.size;
  const float indent = icon.empty() ? 0 : 0.8F * height;
  const float width = canvas.measure(words, type).x + type.size + indent;
  const float left = std::max(stage.x, std::min(middle.x - width / 2, stage.right() - width));
  const Box tag(left, middle.y - height / 2, width, height);
  underlay_plaque(canvas, tag);
  fill_plaque(canvas, tag, cut_of(tag), ground);
  frame_plaque(canvas, tag, cut_of(tag), palette::cream, 1);
  canvas.text(words, tag.centre() + Point(indent / 2, 0), type);
  if (!icon.empty())
    canvas.draw(icon, Box::around(tag.at(0.3F * height, height / 2), 1.35F * height));
}

// The lowest row hides no figure that stands in the area. Within it, the tile nearest the middle.
Point foot_of(const BattleField& field, const wire::Omen& omen) {
  float across = 0;
  for (const int cell : omen.area()) across += ratio(field.board.centre(cell).x, omen.area_size());
  const int cell = std::ranges::min(omen.area(), {}, [&](int one) {
    const Point centre = field.board.centre(one);
    const bool seen = field.board.window.inset(2 * field.board.depth()).holds(centre);
    return std::tuple(!seen, field.view.unit_at(one) != nullptr, -centre.y,
                      std::abs(centre.x - across));
  });
  return field.board.centre(cell) + Point(0, field.board.depth() / 4);
}

void paint_arrow(const BattleField& field, Point from, Point to, Colour colour) {
  const float head = field.board.tile / 4;
  const Point way = heading((to - from).angle());
  const Point side(-way.y, way.x);
  for (const auto& [edge, ink] : {std::pair(head / 7, palette::glaze), {0.F, colour}}) {
    const Point neck = to - way * (head + edge);
    const float half = 0.62F * head + 1.8F * edge;
    field.canvas.line(from - way * edge, neck + way, ink, 0.36F * head + 2 * edge);
    field.canvas.triangle(to + way * (2 * edge), neck + side * half, neck - side * half, ink);
  }
}

// Returns where it ends: on the tile, or at what stops it.
Point paint_landing(const BattleField& field, const wire::Landing& landing) {
  const Point from = field.spot(landing.unit());
  const Point rest = field.spot(landing.unit(), landing.cell());
  const Point end =
      landing.has_against() ? between(rest, field.board.centre(landing.against()), 0.85F) : rest;
  if (end == from) return end;
  if (rest != from) paint_on_ground(field, "bases/stop", rest);
  if (landing.has_against())
    field.canvas.place("effects/burst", field.board.sized(end, 34), {}, {});
  paint_arrow(field, from + heading((end - from).angle()) * (field.board.tile / 5), end,
              landing.harm().empty() ? palette::cream : palette::gold);
  return end;
}

}  // namespace

void paint_omens(const BattleField& field, float time) {
  const Colour stripes = Colour{}.faded(0.72F + 0.2F * std::sin(3 * time));
  for (const wire::Unit* unit : field.view.ominous()) {
    const std::set<int> cells(unit->omen().area().begin(), unit->omen().area().end());
    for (const int cell : cells)
      field.canvas.place("bases/omen", field.board.box(cell), {}, stripes);
    paint_region(field.canvas, field.board, cells, palette::dusk.faded(0.22F), omen_violet);
  }
}

void paint_omen_names(const BattleField& field) {
  for (const wire::Unit* unit : field.view.ominous()) {
    if (unit->omen().area().empty()) continue;
    const Lore::Entry& talent = field.lore.talent(unit->omen().talent());
    paint_tag(field, foot_of(field, unit->omen()), capitals(talent.name()), palette::dusk,
              talent.art());
  }
}

void paint_speech(const BattleField& field, const wire::SkirmishCue::Spoke& speech) {
  paint_tag(field, field.spot(speech.unit()) + Point(0, 0.8F * field.board.depth()),
            "“" + speech.words() + "”", palette::glaze);
}

void paint_landings(const BattleField& field, const TurnPlan& plan) {
  std::vector<std::pair<Point, std::string>> harms;
  for (const wire::Landing* landing : plan.landings()) {
    const Point end = paint_landing(field, *landing);
    // Under both the driver and the driven, so that it hides neither.
    const float lowest = std::max({end.y, field.spot(landing->unit()).y, field.spot(plan.actor).y});
    if (!landing->harm().empty())
      harms.emplace_back(Point(end.x, lowest + 0.8F * field.board.depth()), landing->harm());
  }
  // Several would lie over each other, and the card tells of them all.
  if (harms.size() == 1) paint_tag(field, harms[0].first, harms[0].second, palette::glaze);
}

void paint_kindling(const BattleField& field, const TurnPlan& plan) {
  if (!plan.aim) return;
  for (const int cell : plan.aim->kindles())
    field.canvas.place("effects/flame", field.board.sized(field.board.centre(cell), 30), {}, {});
}

}  // namespace othismos
