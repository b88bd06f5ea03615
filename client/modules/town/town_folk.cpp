#include "client/modules/town/town_folk.h"

#include "client/modules/common/town_words.h"
#include "client/modules/common/walking.h"

namespace othismos {
namespace {

using TownRole = Townsman::Role;

constexpr float tiles_within_notice = 3.5F;

// Towards a visitor who is near, and otherwise towards the middle of the town.
bool faces_left(const TownBoard& town, const Board& board, Point feet) {
  const Point visitor = board.at(town.marcher(town.stay.company(), town.here(), 0).at);
  const bool near = (visitor - feet).length() < tiles_within_notice * board.tile;
  return (near && std::abs(visitor.x - feet.x) > 1 ? visitor.x : board.extent().centre().x) <
         feet.x;
}

Posture at_trade(const TownBoard& town, const wire::Fixture& fixture, const Figure& figure) {
  const float time = town.time + 9 * scatter(fixture.number(), 3);
  const auto visit = visit_of(town.world, town.stay.company());
  const bool visited = visit && &visit->host == &fixture && !town.model.footstep(town.own);
  return visited ? town.model.counter.speech.posture(figure, time, town.still)
                 : looping(figure.clip("idle"), time);
}

Townsman fixture_at_its_place(const TownBoard& town, const Board& board,
                              const wire::Fixture& fixture) {
  Townsman one{.role = TownRole::fixture,
               .figure = figure_of(fixture.art(), town.lore),
               .stance = {.feet = board.centre(fixture.cell()), .stature = board.stature()},
               .fixture = &fixture};
  if (fixture.kind() == wire::Fixture::FOE) one.stance.ink = Ink::red;
  if (!one.is_thing()) {
    one.stance.leftward = faces_left(town, board, one.stance.feet);
    one.posture = at_trade(town, fixture, *one.figure);
    return one;
  }
  one.stance.outline = palette::glaze;
  if (fixture.emptied()) one.stance.tint = {0x9A8C80};
  if (one.figure->flat_drawing.empty()) {
    one.posture = looping(one.figure->clip("idle"), town.time);
  } else {
    // It was drawn to fill a tile, and says nothing of its own size.
    const float side = (has_counter(fixture) ? 1.5F : 0.8F) * board.tile;
    one.stance.stature = side * mans_height / one.figure->view.height;
    one.stance.feet.y += board.depth() / 4;
  }
  return one;
}

Townsman keeper_at_the_door(const TownBoard& town, const Board& board,
                            const wire::Fixture& fixture) {
  const Point feet = board.at(board.place(fixture.cell()) + Point(1.02F, 0.96F));
  const FigurePointer figure = figure_of(fixture.face(), town.lore);
  return {.role = TownRole::keeper,
          .figure = figure,
          .stance = {.feet = feet,
                     .stature = 0.9F * board.stature(),
                     .leftward = faces_left(town, board, feet)},
          .posture = at_trade(town, fixture, *figure),
          .fixture = &fixture};
}

std::vector<FigurePointer> heroes_in_file(const TownBoard& town, const wire::Force& force) {
  constexpr std::size_t longest_file = 6;
  std::vector<FigurePointer> heroes;
  if (const wire::Camp* camp = entry_in(town.world.camps, force.id())) {
    for (const auto& one : camp->heroes()) {
      if (one.health() > 0 && heroes.size() < longest_file)
        heroes.push_back(figure_of(one.hero().sheet(), town.lore));
    }
  }
  if (heroes.empty()) heroes.push_back(figure_of(force, town.lore));
  return heroes;
}

// How far east one who stands there must step, to be seen beside the townsfolk and not over them.
float step_aside(const TownBoard& town, const Board& board, Point at) {
  constexpr float elbow_room = 0.62F;
  for (const wire::Fixture& fixture : town.stay.fixtures()) {
    const Point apart = at - board.place(fixture.cell()) - Point(0.5F, 0.5F);
    if (fixture.has_cell() && std::abs(apart.x) < elbow_room && std::abs(apart.y) < 1.3F)
      return (apart.x > 0.1F ? elbow_room : -elbow_room) - apart.x;
  }
  return 0;
}

// `crowd` is how many other companies have been put on its cell.
void add_company_in_file(std::vector<Townsman>& all, const TownBoard& town, const Board& board,
                         const wire::Force& force, int crowd) {
  const Procession* file = town.model.procession(force.id());
  const bool walking = file && file->footstep();
  const auto visit = visit_of(town.world, force.id());
  for (int place = 0; const FigurePointer& figure : heroes_in_file(town, force)) {
    Marcher marcher = town.marcher(force.id(), force.cell(), place);
    marcher.at.x += step_aside(town, board, marcher.at) * (file ? file->ease() : 1);
    const Point feet = board.at(marcher.at + Point(0.34F, -0.22F) * ratio(crowd, 1));
    if (visit && visit->host.has_cell() && !walking) {
      const float host = board.centre(visit->host.cell()).x;
      marcher.leftward = host < feet.x - 1;
    }
    const float offset = scatter(place, force.id());
    all.push_back({.role = place == 0 ? TownRole::leader : TownRole::follower,
                   .figure = figure,
                   .stance = {.feet = feet,
                              .stature = board.stature() * (place == 0 ? 1 : 0.92F),
                              .leftward = marcher.leftward},
                   .posture = walking ? Posture{&figure->clip("walk"),
                                                file->walked() / tiles_a_stride + offset}
                                      : looping(figure->clip("idle"), town.time + 9 * offset),
                   .company = &force});
    ++place;
  }
}

Townsman passer_by_now(const TownBoard& town, const Board& board, const Stroller& stroller) {
  const Stroller::Moment now = stroller.at(town.time);
  const Clip& clip = stroller.figure->clip(now.walking && !town.still ? "walk" : "idle");
  // Smaller and paler than anyone who matters, and with no light line round them.
  return {.figure = stroller.figure,
          .stance = {.feet = board.at(now.at),
                     .stature = 0.8F * board.stature(),
                     .leftward = now.leftward,
                     .tint = {0xE6D6C4},
                     .outline = Colour{.opacity = 0}},
          .posture = looping(clip, 0.7F * town.time + stroller.head_start)};
}

}  // namespace

bool Townsman::is_thing() const {
  return role == Role::fixture && fixture->kind() != wire::Fixture::FOE &&
         !fixture->art().starts_with("figures/");
}

Box Townsman::body() const {
  const Box box = box_of(*figure, stance);
  const float width = box.width * (is_thing() ? 0.8F : 0.42F);
  const float top = box.y + box.height * 0.08F;
  return {stance.feet.x - width / 2, top, width, std::max(0.F, box.bottom() - top)};
}

Box Townsman::face() const {
  if (is_thing()) return {};
  const Box whole = body();
  return whole.part(0, 0, whole.width, whole.height / 3);
}

std::vector<Townsman> townsfolk_of(const TownBoard& town, const Board& board) {
  std::vector<Townsman> all;
  for (const wire::Fixture& fixture : town.stay.fixtures()) {
    if (!fixture.has_cell()) continue;
    all.push_back(fixture_at_its_place(town, board, fixture));
    if (all.back().is_thing() && has_counter(fixture) && !fixture.face().empty())
      all.push_back(keeper_at_the_door(town, board, fixture));
  }
  return all;
}

std::vector<Townsman> everyone_in(const TownBoard& town, const Board& board) {
  std::vector<Townsman> all = townsfolk_of(town, board);
  std::map<int, int> crowds;
  for (const auto& [id, force] : town.world.forces) {
    if (town.in_streets(force))
      add_company_in_file(all, town, board, force, crowds[force.cell()]++);
  }
  for (const Stroller& stroller : town.streets.strollers)
    all.push_back(passer_by_now(town, board, stroller));
  return all;
}

}  // namespace othismos
