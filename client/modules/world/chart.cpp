#include "client/modules/world/chart.h"

#include "client/modules/common/figures.h"
#include "client/modules/world/map_labels.h"
#include "client/modules/world/pursuit_words.h"

namespace othismos {
namespace {

void dotted_line(Canvas& canvas, Point from, Point to, float gap, float size, Colour colour) {
  const int dots = static_cast<int>((to - from).length() / gap);
  for (int dot = 1; dot < dots; ++dot)
    canvas.draw("dot", Box::around(between(from, to, ratio(dot, dots)), size), {colour});
}

// The wall of the vase, wherever the map falls short of the stage.
void paint_surround(Canvas& canvas, const MapLayout& layout) {
  const auto& [stage, extent] = layout.projection();
  if (extent.width >= stage.width - 1 && extent.height >= stage.height - 1) return;
  canvas.fill(stage, palette::panel);
  const float key = std::max(layout.marker(), stage.height / 24);
  const Point first(extent.x - std::ceil((extent.x - stage.x) / key) * key,
                    extent.y - std::ceil((extent.y - stage.y) / key) * key);
  for (int down = 0; first.y + key * ratio(down, 1) < stage.bottom(); ++down) {
    for (int across = 0; first.x + key * ratio(across, 1) < stage.right(); ++across) {
      const Box box = Box(first.x, first.y, key, key).across(across).down(down);
      if (area_shared(box, extent) < key * key - 1) canvas.draw("meander", box, {palette::umber});
    }
  }
  canvas.frame(extent.inset(-2), palette::terracotta);
}

void paint_route(Canvas& canvas, const Chart& chart, const wire::Route& route, bool pointed) {
  const wire::Site& site = chart.outlook.world.site(route.site());
  const Point from = chart.layout.at(route.from());
  const Point to = chart.layout.at(route.to());
  const float width = chart.layout.marker() / 6;
  if (pointed) canvas.line(from, to, palette::gold.faded(0.7F), 2.5F * width);
  if (site.road()) {
    canvas.line(from, to, palette::umber, width);
    canvas.line(from, to, palette::cream, width / 2);
    return;
  }
  const Colour colour = route.hidden() ? palette::wine
                        : site.sea()   ? palette::foam
                                       : palette::umber;
  dotted_line(canvas, from, to, width * (site.sea() ? 2 : 1.3F), width, colour);
  if (!site.sea() && route.site() != "track")
    canvas.draw(site.art(), Box::around(between(from, to, 0.5F), 3 * width));
}

void paint_journey(Canvas& canvas, const Chart& chart) {
  if (!chart.journey || !chart.outlook.own()) return;
  Point from = chart.layout.at(chart.outlook.own()->spot());
  for (const int place : chart.journey->path()) {
    const Point to = chart.layout.at(place);
    canvas.line(from, to, palette::glaze, 0.3F * chart.layout.marker());
    canvas.line(from, to, palette::gold, 0.18F * chart.layout.marker());
    from = to;
  }
}

// Two prints on the way out of the place.
void paint_tracks(Canvas& canvas, const Chart& chart) {
  const float marker = chart.layout.marker();
  for (const wire::Track& track : chart.outlook.world.almanac.tracks()) {
    const Point from = chart.layout.at(track.place());
    const Point way = chart.layout.at(track.towards()) - from;
    const Point ahead = way * ratio(marker, way.length());
    const Point aside = Point(-ahead.y, ahead.x) * 0.22F;
    for (const float out : {0.9F, 1.3F})
      canvas.triangle(from + ahead * out + aside, from + ahead * out - aside,
                      from + ahead * (out + 0.36F), palette::wine);
  }
}

void paint_places(Canvas& canvas, const Chart& chart) {
  const WorldView& world = chart.outlook.world;
  const auto round = [&](int place, float markers) {
    return Box::around(chart.layout.at(place), markers * chart.layout.marker());
  };
  for (const auto& [id, force] : world.forces) {
    if (chart.outlook.ours(force) || !force.in_sight()) continue;
    for (const int place : force.reach()) {
      canvas.draw("dot", round(place, 1.8F), {palette::wine.faded(0.4F)});
      canvas.draw("ghost-ring", round(place, 1.85F));
    }
  }
  for (int place = 0; place < world.map.places_size(); ++place) {
    const bool seen = place_in_sight(world, place);
    const bool pointed = place == chart.pointed.place;
    if (std::ranges::count(chart.open, place) > 0 || pointed) {
      canvas.draw("dot", round(place, 1.4F), {palette::glaze});
      canvas.draw("dot", round(place, 1.3F), {pointed ? palette::cream : palette::gold});
    }
    canvas.draw(world.site(world.place(place).site()).art(), round(place, seen ? 1 : 0.8F),
                {seen ? Colour{} : Colour{0xC8B8A0}});
  }
}

void paint_force(Canvas& canvas, const Chart& chart, const wire::Force& force, Box token) {
  const bool remembered = !force.in_sight() && !force.reach().empty();
  const float side = token.width;
  if (&force == chart.outlook.own()) canvas.draw("ring", Box::around(token.centre(), 1.45F * side));
  medallion(canvas, *figure_of(force, chart.lore),
            chart.outlook.ours(force) ? Livery::ours : Livery::theirs, token,
            {Colour{}.faded(remembered || force.decoy() ? 0.55F : 1)});
  if (force.relic())
    canvas.draw("relic", Box::around(token.centre() + Point(0.4F, 0.2F) * side, 0.7F * side));
  if (remembered)
    outlined(canvas, "?", token.centre() + Point(0.35F, -0.25F) * side,
             {canvas.theme.size(TextSize::heading), palette::cream, Align::centre, true});
}

void paint_goal_badges(Canvas& canvas, const Chart& chart) {
  for (const wire::Quest& quest : chart.outlook.world.quests) {
    const wire::Quest::Step* step = present_step(quest);
    if (!step) continue;
    const Box badge = badge_box(chart.layout, step->place(), is_vital(quest));
    canvas.draw("dot", badge, {is_vital(quest) ? palette::wine : palette::sea});
    canvas.draw(is_vital(quest) ? "spark" : "diamond", badge.inset(badge.width / 16),
                {is_vital(quest) ? palette::gold : palette::cream});
  }
  for (const auto& mark : chart.outlook.world.almanac.marks()) {
    const Box badge = badge_box(chart.layout, mark.place(), true);
    if (mark.has_side()) {
      canvas.draw(mark.side() == our_side(chart.outlook.table) ? "disc" : "octagon", badge);
      canvas.draw("crown", badge.inset(badge.width / 12));
    } else {
      canvas.draw("dot", badge, {palette::wine});
      canvas.draw("spark", badge.inset(badge.width / 16), {palette::gold});
    }
  }
}

void paint_labels(Canvas& canvas, const Chart& chart) {
  using Kind = MapLabel::Kind;
  const float size = canvas.theme.size(TextSize::small);
  const auto type_of = [&](Kind kind) {
    const bool name = kind == Kind::name || kind == Kind::near_name;
    return Type{size, name ? palette::glaze : palette::cream, Align::centre, kind != Kind::name};
  };
  // A line's own height has more air in it than a crowded map can spare.
  const auto measure = [&](const std::string& words, Kind kind) {
    return Point(canvas.measure(words, type_of(kind)).x + size / 2, 1.15F * size);
  };
  for (const MapLabel& label :
       map_labels(chart.outlook, chart.layout, chart.pointed.place, measure)) {
    Type type = type_of(label.kind);
    Colour plate = palette::cream.faded(label.kind == Kind::name ? 0.6F : 0.88F);
    if (label.kind == Kind::order) plate = palette::sea;
    if (label.kind == Kind::battle) plate = palette::wine;
    if (label.kind == Kind::prospect) plate = colour_of(label.outlook);
    if (label.kind == Kind::pointed_name) {
      plate = palette::glaze;
      type.bold = measure(label.words, label.kind).x <= label.box.width + 1;
    }
    canvas.fill(label.box, plate);
    if (label.kind >= Kind::pointed_name) canvas.frame(label.box, palette::cream, 1);
    canvas.text(label.words, label.box.centre(), type);
  }
}

}  // namespace

void paint_chart(Canvas& canvas, const Chart& chart) {
  const WorldView& world = chart.outlook.world;
  const MapProjection& projection = chart.layout.projection();
  paint_surround(canvas, chart.layout);
  canvas.fill(projection.extent, palette::sea);
  canvas.draw(world.map.art(), projection.extent);
  for (std::size_t index = 0; index < world.routes.size(); ++index)
    paint_route(canvas, chart, world.routes[index], index == chart.pointed.route);
  paint_journey(canvas, chart);
  paint_places(canvas, chart);
  paint_tracks(canvas, chart);
  if (world.almanac.has_station())
    canvas.draw("standard", standard_box(chart.layout, world.almanac.station().place()));
  for (const auto& [id, token] : chart.layout.tokens())
    paint_force(canvas, chart, world.forces.at(id), token);
  paint_goal_badges(canvas, chart);
  if (const auto point = chart.cursor ? point_of(world, chart.pointed) : std::nullopt)
    canvas.draw("brackets", Box::around(projection.to_screen(*point), 2 * chart.layout.marker()));
  paint_labels(canvas, chart);
}

}  // namespace othismos
