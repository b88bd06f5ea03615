#include "client/modules/world/map_labels.h"

#include <numeric>
#include "client/modules/world/pursuit_words.h"

namespace othismos {
namespace {

// The places that have a badge, and whether it is on the main side.
std::vector<std::pair<int, bool>> badged_places(const WorldView& world) {
  std::vector<std::pair<int, bool>> all;
  for (const wire::Quest& quest : world.quests) {
    if (const wire::Quest::Step* step = present_step(quest))
      all.emplace_back(step->place(), is_vital(quest));
  }
  for (const auto& mark : world.almanac.marks()) all.emplace_back(mark.place(), true);
  return all;
}

LabelRoom room_between_markers(const WorldView& world, const MapLayout& layout) {
  LabelRoom room(layout.projection().extent);
  for (int place = 0; place < world.map.places_size(); ++place)
    room.keep_clear(layout.place_box(place));
  for (const auto& [id, token] : layout.tokens()) room.keep_clear(token);
  for (const auto& [place, main] : badged_places(world))
    room.keep_clear(badge_box(layout, place, main));
  if (world.almanac.has_station())
    room.keep_clear(standard_box(layout, world.almanac.station().place()));
  return room;
}

// Nothing here depends on the cursor or the prompt, so names keep still while the player thinks.
std::vector<int> places_by_importance(const Outlook& outlook) {
  const WorldView& world = outlook.world;
  std::map<int, int> weight;
  for (const auto& [place, main] : badged_places(world)) weight[place] += main ? 4 : 2;
  if (const wire::Force* own = outlook.own()) {
    const int here = own->spot().to();
    weight[here] += 32;
    for (const wire::Route& route : world.routes) {
      if (route.from() == here || route.to() == here) weight[route.from() + route.to() - here] += 8;
    }
  }
  std::vector<int> places(world.map.places_size());
  std::iota(places.begin(), places.end(), 0);
  for (const int place : places) weight[place] += world.place(place).town().empty() ? 0 : 1;
  std::ranges::stable_sort(places, std::greater{}, [&](int place) { return weight[place]; });
  return places;
}

std::string order_in_words(const WorldView& world, const wire::DayOrder& order) {
  constexpr std::array names{"rests", "marches", "wanders", "follows", "recruits", "rallies"};
  return order.kind() == wire::DayOrder::MARCH ? "to " + world.place(order.target()).name()
                                               : name_in(names, order.kind());
}

std::vector<MapLabel> map_flags(const WorldView& world, const MapLayout& layout, LabelRoom& room,
                                const LabelMeasure& measure) {
  std::vector<MapLabel> flags;
  const auto raise = [&](MapLabel::Kind kind, const std::string& words, Box over) {
    flags.push_back({kind, words, room.insist(over, measure(words, kind), true)});
  };
  for (const wire::Engagement& battle : world.engagements) {
    if (!battle.over())
      raise(MapLabel::Kind::battle, "BATTLE",
            Box::around(layout.at(battle.spot()), 3.6F * layout.marker()));
  }
  for (const auto& [id, force] : world.forces) {
    if (force.has_order() && !world.almanac.fighting())
      raise(MapLabel::Kind::order, order_in_words(world, force.order()), layout.tokens().at(id));
  }
  return flags;
}

// Beside its marker, or else beside one of the tokens that crowd it.
std::optional<Box> room_for_name(const WorldView& world, const MapLayout& layout, LabelRoom& room,
                                 int place, Point size) {
  std::optional<Box> box = room.claim(layout.place_box(place), size);
  for (const auto& [id, force] : world.forces) {
    if (!box && force.spot().length() == 0 && force.spot().to() == place)
      box = room.claim(layout.tokens().at(id), size);
  }
  return box;
}

// Only when the hunt is near. They come after the names, which would else shift with each prompt.
void add_prospects(const Outlook& outlook, const MapLayout& layout, LabelRoom& room,
                   const LabelMeasure& measure, std::vector<MapLabel>& labels) {
  constexpr int days_of_notice = 3;
  const wire::Pursuit* pursuit = nearest_pursuit(outlook);
  if (!pursuit || pursuit->day() > outlook.world.almanac.day() + days_of_notice) return;
  for (const wire::Prospect& stand : pursuit->stands()) {
    const char* word = word_for(stand.outlook());
    const Point size = measure(word, MapLabel::Kind::prospect);
    const auto clear = room.claim(layout.place_box(stand.place()), size);
    const Box box = clear ? *clear : room.insist(layout.place_box(stand.place()), size);
    std::erase_if(labels, [&](const MapLabel& label) { return area_shared(label.box, box) >= 1; });
    labels.push_back({MapLabel::Kind::prospect, word, box, stand.outlook()});
  }
}

}  // namespace

bool place_in_sight(const WorldView& world, int place) {
  const auto& seen = world.almanac.in_sight();
  return seen.empty() || std::ranges::count(seen, place) > 0;
}

Box badge_box(const MapLayout& layout, int place, bool main) {
  const float marker = layout.marker();
  return Box::around(layout.at(place) + Point(main ? 0.7F : -0.7F, -0.1F) * marker, 0.75F * marker);
}

Box standard_box(const MapLayout& layout, int place) {
  return Box::around(layout.at(place) + Point(-0.85F, -0.35F) * layout.marker(),
                     1.15F * layout.marker());
}

std::vector<MapLabel> map_labels(const Outlook& outlook, const MapLayout& layout,
                                 std::optional<int> pointed, const LabelMeasure& measure) {
  using Kind = MapLabel::Kind;
  const WorldView& world = outlook.world;
  LabelRoom room = room_between_markers(world, layout);
  std::vector<MapLabel> labels = map_flags(world, layout, room, measure);
  LabelRoom without_names = room;
  std::optional<Box> pointed_box;
  for (const int place : places_by_importance(outlook)) {
    const std::string& name = world.place(place).name();
    const Kind kind = place_in_sight(world, place) ? Kind::near_name : Kind::name;
    const auto box = room_for_name(world, layout, room, place, measure(name, kind));
    if (box && place != pointed) labels.push_back({kind, name, *box});
    if (place == pointed) pointed_box = box;
  }
  add_prospects(outlook, layout, room, measure, labels);
  if (!pointed) return labels;
  const std::string& name = world.place(*pointed).name();
  const Box box = pointed_box ? *pointed_box
                              : without_names.insist(layout.place_box(*pointed),
                                                     measure(name, Kind::pointed_name));
  std::erase_if(labels, [&](const MapLabel& label) { return area_shared(label.box, box) >= 1; });
  labels.push_back({Kind::pointed_name, name, box});
  return labels;
}

}  // namespace othismos
