#include "client/modules/world/map_board.h"

#include <fmt/format.h>

#include "client/modules/world/chart.h"

namespace othismos {
namespace {

struct MapDirection {
  Action plain;
  Action look;
  Point way;
};

constexpr std::array<MapDirection, 4> map_directions{{{Action::up, Action::look_up, {0, -1}},
                                                      {Action::down, Action::look_down, {0, 1}},
                                                      {Action::left, Action::look_left, {-1, 0}},
                                                      {Action::right, Action::look_right, {1, 0}}}};

constexpr std::array<std::pair<Action, Point>, 8> march_directions{
    {{Action::march_north, {0, -1}},
     {Action::march_north_east, {1, -1}},
     {Action::march_east, {1, 0}},
     {Action::march_south_east, {1, 1}},
     {Action::march_south, {0, 1}},
     {Action::march_south_west, {-1, 1}},
     {Action::march_west, {-1, 0}},
     {Action::march_north_west, {-1, -1}}}};

std::vector<Spot> spots_on_map(const WorldView& world, const MapLayout& layout) {
  std::vector<Spot> spots;
  const auto add = [&](const char* kind, int number, Box box) {
    const Box stage = layout.projection().stage;
    if (stage.holds(box.centre()))
      spots.push_back({fmt::format("{}:{}", kind, number), box.within(stage)});
  };
  for (int place = 0; place < world.map.places_size(); ++place)
    add("place", place, layout.place_box(place));
  for (const auto& [id, token] : layout.tokens()) add("force", id, token);
  return spots;
}

void follow_mouse_on_map(const MapControls& controls, const Pointer& pointer) {
  MapModel& model = controls.model;
  switch (pointer.kind) {
    case Pointer::Kind::move: return model.move_mouse(pointer.at, pointer.held);
    case Pointer::Kind::rest: return model.rest_mouse(pointer.at);
    case Pointer::Kind::leave: return model.rest_mouse(std::nullopt);
    case Pointer::Kind::press: return model.press_mouse(pointer.at);
    case Pointer::Kind::wheel:
      return model.zoom(controls.outlook, pointer.wheel < 0 ? 1 : -1, pointer.at);
    case Pointer::Kind::release:
      if (model.release_mouse(pointer.at))
        controls.carry_out(model.choose(controls.outlook, model.hovered()));
  }
}

void add_map_steering(Element& board, const View& view, const MapControls& controls) {
  const auto look = [controls](Point way) -> Callback {
    return [=] { controls.model.look(controls.outlook, way); };
  };
  const auto march = [controls](Point way) -> Callback {
    return [=] { controls.carry_out({controls.model.march(controls.outlook, way)}); };
  };
  // A stick is too easily nudged to be trusted with a day. The device is that of the very press.
  for (const auto& [plain, shifted, way] : map_directions) {
    board.while_focused(plain, [&view, pad = look(way), keys = march(way)] {
      (view.device == Device::gamepad ? pad : keys)();
    });
    board.on(shifted, look(way));
  }
  if (!controls.outlook.asked()) return;
  for (const auto& [action, way] : march_directions) board.on(action, march(way));
  board.while_focused(Action::next, [controls] { controls.model.cycle(controls.outlook, 1); });
  board.while_focused(Action::previous, [controls] { controls.model.cycle(controls.outlook, -1); });
}

Element map_zoom_buttons(const MapControls& controls) {
  const auto zoom = [&](const char* name, const char* label, Action action, int by) {
    const char* limit = by > 0 ? "The map is as large as it goes." : "The whole map is in view.";
    return button(name,
                  {.label = label,
                   .closed = controls.model.can_zoom(by) ? "" : limit,
                   .tip = by > 0 ? "Zoom in. Drag the map to move it." : "Zoom out.",
                   .size = TextSize::small},
                  [controls, by] { controls.model.zoom(controls.outlook, by); })
        .pressed_by(action)
        .unfocusable()
        .repeats();
  };
  return row({zoom("zoom-out", "−", Action::zoom_out, -1),
              zoom("zoom-in", "+", Action::zoom_in, 1)})
      .gap(Space::hair)
      .pad(Space::tight)
      .anchor(Anchor::end, Anchor::end)
      .floating();
}

}  // namespace

MapTarget target_on_map(const MapModel& model, const Outlook& outlook, Device device) {
  return model.cursor().value_or(device == Device::gamepad ? home_target(outlook)
                                                           : model.hovered());
}

Element map_board(const View& view, const Lore& lore, const MapControls& controls) {
  MapModel& model = controls.model;
  const MapTarget target = target_on_map(model, controls.outlook, view.device);
  const bool has_cursor = model.cursor() || view.device == Device::gamepad;
  const auto lay_out = [&model, text_scale = view.theme.text_scale](Box stage) {
    model.set_frame({stage, text_scale});
    return model.layout(stage);
  };
  const Outlook::Journey* journey = controls.outlook.journey_to(
      model.orders().destination() ? model.orders().destination() : target.place);
  const bool shows_cursor = has_cursor && view.on_board;
  const std::vector<int> open = model.open_places(controls.outlook);
  Element board = painted([=, &lore, outlook = controls.outlook](Canvas& canvas, Box stage) {
    paint_chart(canvas, {outlook, lore, lay_out(stage), target, journey, shows_cursor, open});
  });
  board.name("board")
      .board([&model, lay_out](Box stage) { return spots_on_map(model.world(), lay_out(stage)); })
      .on_pointer([controls, lay_out](const Pointer& pointer) {
        lay_out(pointer.box);
        follow_mouse_on_map(controls, pointer);
      });
  add_map_steering(board, view, controls);
  if (has_cursor)
    board.while_focused(Action::confirm, [controls, target] {
      controls.carry_out(controls.model.choose(controls.outlook, target));
    });
  return layers({board, map_zoom_buttons(controls)});
}

}  // namespace othismos
