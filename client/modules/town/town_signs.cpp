#include "client/modules/town/town_signs.h"

#include "client/modules/common/town_words.h"

namespace othismos {
namespace {

bool covers_any(Box box, const std::vector<Box>& others) {
  return std::ranges::any_of(others, [&](Box other) {
    const Box common = box.within(other);
    return common.width > 0 && common.height > 0;
  });
}

// A plaque with pointed ends.
void paint_tag_plate(Canvas& canvas, Box box, Colour colour) {
  const float point = box.height * 0.3F;
  const Box middle = box.part(point, 0, box.width - 2 * point, box.height);
  canvas.fill(middle, colour);
  canvas.triangle(middle.at(0, 0), middle.at(0, box.height), box.at(0, box.height / 2), colour);
  canvas.triangle(middle.at(middle.width, 0), middle.at(middle.width, box.height),
                  box.at(box.width, box.height / 2), colour);
}

struct NameTag {
  std::string words;
  Box box;
  Colour plate = palette::glaze;
  Colour edge = palette::terracotta;
  Colour ink = palette::cream;

  void paint(Canvas& canvas, Type type, float opacity) const {
    paint_tag_plate(canvas, box.inset(-1.2F), edge.faded(opacity * opacity));
    paint_tag_plate(canvas, box, plate.faded(opacity));
    type.colour = ink.faded(opacity);
    canvas.text(words, box.centre(), type);
  }
};

void paint_news_mark(Canvas& canvas, const Townsman& one, float tile, float time) {
  const float side = 0.36F * tile;
  const Point mark(one.stance.feet.x, one.body().y - side * (0.6F + 0.1F * std::sin(4 * time)));
  canvas.draw("dot", Box::around(mark, side), {palette::glaze});
  canvas.draw("dot", Box::around(mark, side * 0.86F), {palette::gold});
  canvas.text("!", mark, {side * 0.72F, palette::glaze, Align::centre, true});
}

// Under its feet, or over its head, or to either side, or a line lower. None is north of the town,
// which the view may not reach.
std::vector<Box> places_round(const Townsman& one, Point size, const Board& board) {
  const float below = one.is_thing() && has_counter(*one.fixture) ? 0.56F : 0.3F;
  const Box under(one.stance.feet.x - size.x / 2, one.stance.feet.y + below * board.depth(), size.x,
                  size.y);
  const Point aside(size.x / 2 + board.tile / 3, -size.y);
  const float over =
      one.body().y - size.y - (one.fixture && one.fixture->news() ? board.tile / 2 : 2);
  std::vector<Box> places{under,
                          {under.x, over, size.x, size.y},
                          under.moved(aside),
                          under.moved({-aside.x, aside.y}),
                          under.moved({0, 1.2F * size.y})};
  if (over < board.origin.y) places.erase(places.begin() + 1);
  return places;
}

NameTag tag_of(const TownBoard& town, const Townsman& one) {
  if (one.company)
    return {.words = seat_name(town.table, one.company->seat()),
            .plate = palette::sea,
            .edge = palette::cream};
  const wire::Fixture& fixture = *one.fixture;
  if (town.model.pointed() == fixture.cell())
    return {fixture.name(), {}, palette::gold, palette::glaze, palette::glaze};
  if (fixture.kind() == wire::Fixture::FOE)
    return {fixture.name(), {}, palette::wine, palette::glaze};
  return {.words = fixture.name(), .ink = fixture.emptied() ? palette::dust : palette::cream};
}

}  // namespace

Box place_for_tag(const std::vector<Box>& places, const std::vector<Box>& taken) {
  const auto free = std::ranges::find_if(places, [&](Box box) { return !covers_any(box, taken); });
  return free == places.end() ? places.front() : *free;
}

void paint_town_signs(Canvas& canvas, const TownBoard& town, const Board& board,
                      const std::vector<Townsman>& everyone) {
  using Role = Townsman::Role;
  const float size = std::min(0.92F * canvas.theme.size(TextSize::small), 0.3F * board.tile);
  const Type type{.size = size, .align = Align::centre, .bold = true};
  // A tag keeps clear of those who stay, and fades for those who pass, so that it never jumps.
  std::vector<Box> taken;
  std::vector<Box> passing;
  for (const Townsman& one : everyone) {
    if (one.role != Role::passer_by) (one.company ? passing : taken).push_back(one.face());
  }
  for (const Townsman& one : everyone) {
    const bool ally = one.role == Role::leader && one.company->id() != town.own;
    if (one.role != Role::fixture && !ally) continue;
    NameTag tag = tag_of(town, one);
    const Point room(canvas.measure(tag.words, type).x + 1.5F * size, 1.4F * size);
    tag.box = place_for_tag(places_round(one, room, board), ally ? std::vector<Box>() : taken);
    taken.push_back(tag.box);
    tag.paint(canvas, type, covers_any(tag.box, passing) ? 0.25F : 1);
    if (one.fixture && one.fixture->news()) paint_news_mark(canvas, one, board.tile, town.time);
  }
}

}  // namespace othismos
