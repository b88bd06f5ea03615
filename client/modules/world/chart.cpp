#include "client/modules/world/chart.h"

namespace othismos {
namespace {

constexpr float token_side = 38;

void dotted(Canvas& canvas, Point from, Point to, float gap, float size, Colour colour) {
  const int dots = static_cast<int>((to - from).length() / gap);
  for (int dot = 1; dot < dots; ++dot)
    canvas.draw("dot", Box::around(between(from, to, ratio(dot, dots)), size), {colour});
}

void paint_route(const Chart& chart, const wire::Route& route) {
  const wire::Site& site = chart.view.site(route.site());
  const Point from = chart.at(route.from());
  const Point to = chart.at(route.to());
  if (site.road()) {
    dotted(chart.canvas, from, to, 1.5F, 5, palette::umber);
    dotted(chart.canvas, from, to, 1.5F, 2.5F, palette::cream);
  } else {
    dotted(chart.canvas, from, to, site.sea() ? 9 : 6, 4.5F,
           route.hidden() ? palette::wine
           : site.sea()   ? palette::foam
                          : palette::umber);
  }
  if (!site.road() && !site.sea() && route.site() != "track")
    chart.canvas.draw(site.art(), Box::around(between(from, to, 0.5F), 14));
}

void haloed(Canvas& canvas, const std::string& words, Point at, const Type& type) {
  Type halo = type;
  halo.colour = palette::cream.faded(0.75F);
  for (const Point offset : {Point(-1, -1), Point(1, -1), Point(-1, 1), Point(1, 1)})
    canvas.text(words, at + offset, halo);
  canvas.text(words, at, type);
}

bool in_sight(const Chart& chart, int place) {
  const auto& seen = chart.view.almanac.in_sight();
  return seen.empty() || std::ranges::count(seen, place) > 0;
}

void paint_names(const Chart& chart) {
  for (int place = 0; place < chart.view.map.places_size(); ++place)
    haloed(chart.canvas, chart.view.place(place).name(), chart.at(place) + Point(0, 21),
           {13, palette::glaze, Align::centre, in_sight(chart, place)});
}

void paint_marks(const Chart& chart) {
  Canvas& canvas = chart.canvas;
  for (const wire::Quest& quest : chart.view.quests) {
    if (const wire::Quest::Step* step = present_step(quest))
      quest_badge(canvas, chart.at(step->place()) + Point(quest.main() ? 19 : -19, -8),
                  quest.main());
  }
  for (const auto& mark : chart.view.almanac.marks()) {
    const Box badge = Box::around(chart.at(mark.place()) + Point(19, -8), 22);
    if (mark.has_side())
      canvas.draw(mark.side() == our_side(chart.table) ? "disc" : "octagon", badge.inset(-2));
    if (!mark.has_side()) canvas.draw("dot", badge.inset(-1), {palette::wine});
    canvas.draw(mark.has_side() ? "crown" : "spark", badge,
                {mark.has_side() ? Colour{} : palette::gold});
  }
}

void paint_order(const Chart& chart, const wire::Force& force, Point token) {
  constexpr std::array names{"rests", "marches", "wanders", "follows", "recruits", "rallies"};
  const wire::DayOrder& order = force.order();
  const bool marches = order.kind() == wire::DayOrder::MARCH;
  pennant(chart.canvas, token - Point(0, 18),
          marches ? "to " + chart.view.place(order.target()).name() : name_in(names, order.kind()),
          palette::sea);
}

}  // namespace

std::map<int, Point> token_places(const Chart& chart) {
  std::map<int, Point> places;
  for (const auto& [id, force] : chart.view.forces) {
    const Point spot = chart.at(force.spot());
    int before = 0;
    int together = 0;
    for (const auto& [other_id, other] : chart.view.forces) {
      if (chart.at(other.spot()) != spot) continue;
      ++together;
      if (other_id < id) ++before;
    }
    places[id] =
        spot + Point(18 * (2 * before + 1 - together), force.spot().length() > 0 ? 0 : -26);
  }
  return places;
}

Pointed pointed_on(const Chart& chart, const std::map<int, Point>& tokens) {
  Pointed pointed;
  if (!chart.ui.over(board_window)) return pointed;
  const Point pointer = chart.ui.input().pointer;
  float nearest = 22;
  for (int place = 0; place < chart.view.map.places_size(); ++place) {
    const float distance = (chart.at(place) - pointer).length();
    if (distance < std::exchange(nearest, std::min(nearest, distance))) pointed.place = place;
  }
  for (const auto& [id, force] : chart.view.forces) {
    if (!tokens.contains(id) || (tokens.at(id) - pointer).length() > token_side / 2 - 2 ||
        nearest < 11)
      continue;
    pointed = {&force,
               force.spot().length() == 0 ? std::optional(force.spot().to()) : std::nullopt};
  }
  for (const wire::Route& route : chart.view.routes) {
    const Point from = chart.at(route.from());
    const Point to = chart.at(route.to());
    const float detour = (pointer - from).length() + (to - pointer).length() - (to - from).length();
    if (detour < 1.2F && !pointed.force && !pointed.place) pointed.route = &route;
  }
  return pointed;
}

void paint_land(const Chart& chart) {
  chart.canvas.draw(chart.view.map.art(), board_window);
  for (const wire::Route& route : chart.view.routes) paint_route(chart, route);
}

void paint_journey(const Chart& chart, Point from, const wire::CampaignPrompt::Journey& journey) {
  for (const int place : journey.path()) {
    dotted(chart.canvas, from, chart.at(place), 1.5F, 8, palette::glaze);
    dotted(chart.canvas, from, chart.at(place), 1.5F, 5, palette::gold);
    from = chart.at(place);
  }
}

void paint_places(const Chart& chart, const std::vector<int>& open, std::optional<int> pointed) {
  Canvas& canvas = chart.canvas;
  for (const auto& [id, force] : chart.view.forces) {
    if (chart.ours(force) || !force.in_sight()) continue;
    for (const int place : force.reach()) {
      canvas.draw("dot", Box::around(chart.at(place), 50), {palette::wine.faded(0.4F)});
      canvas.draw("ghost-ring", Box::around(chart.at(place), 52));
    }
  }
  for (int place = 0; place < chart.view.map.places_size(); ++place) {
    const Point spot = chart.at(place);
    const bool seen = in_sight(chart, place);
    if (std::ranges::count(open, place) > 0 || place == pointed) {
      canvas.draw("dot", Box::around(spot, 41), {palette::glaze});
      canvas.draw("dot", Box::around(spot, 38), {palette::gold});
    }
    canvas.draw(chart.view.site(chart.view.place(place).site()).art(),
                Box::around(spot, seen ? 28 : 22), {seen ? Colour{} : Colour{0xC8B8A0}});
  }
}

void paint_forces(const Chart& chart, const std::map<int, Point>& tokens) {
  Canvas& canvas = chart.canvas;
  for (const auto& [id, force] : chart.view.forces) {
    const Point token = tokens.at(id);
    const bool remembered = !force.in_sight() && !force.reach().empty();
    if (&force == chart.own()) canvas.draw("ring", Box::around(token, token_side * 1.5F));
    medallion(canvas, force.art(), chart.ours(force) ? Livery::ours : Livery::theirs,
              Box::around(token, token_side), {Colour{}.faded(remembered ? 0.55F : 1)});
    if (force.relic()) canvas.draw("relic", Box::around(token + Point(16, 8), 26));
    if (remembered)
      outlined(canvas, "?", token + Point(14, -10), {20, palette::cream, Align::centre, true});
  }
  // Over the tokens, which stand where the names of the places to their north are.
  paint_marks(chart);
  paint_names(chart);
  for (const auto& [id, force] : chart.view.forces) {
    if (force.has_order() && !chart.view.almanac.fighting())
      paint_order(chart, force, tokens.at(id));
  }
  for (const wire::Engagement& battle : chart.view.engagements) {
    if (!battle.over()) pennant(canvas, chart.at(battle.spot()) - Point(0, 44), "BATTLE");
  }
}

}  // namespace othismos
