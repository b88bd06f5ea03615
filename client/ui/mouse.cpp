#include "client/ui/mouse.h"

#include <ranges>

#include "client/ui/focus.h"

namespace othismos {
namespace {

constexpr float double_click_reach = 6;
constexpr Em wheel_notch = 3_em;

bool follows_mouse(const Node& node) { return static_cast<bool>(node.behaviour.pointer); }

bool stops_mouse(const Node& node) {
  return node.pressable() || node.focusable() || follows_mouse(node) || node.room.floating ||
         node.room.over_stage || node.paint.fill || node.behaviour.highlighted ||
         node.is(Node::Kind::scroll) || !node.explanation().empty() ||
         (!node.name.empty() && node.children.empty());
}

bool takes_click(const Node& node) {
  return node.pressable() || follows_mouse(node) || node.is(Node::Kind::field);
}

bool on_scroll_bar(const Node& node, Point at) {
  return node.placed.overflow > 0 && at.x >= node.placed.box.right() - Measure::scroll_bar;
}

}  // namespace

Box inside_of_field(const Node& field) {
  const Point pad(Theme::space(field.room.pad_across), Theme::space(field.room.pad_down));
  const Box box = field.placed.box;
  return box.part(pad.x, pad.y, box.width - 2 * pad.x, box.height - 2 * pad.y);
}

void Mouse::take(const Layer& layer, const Pointed& pointed, double seconds, const Theme& theme) {
  at_ = pointed.at;
  switch (pointed.kind) {
    case Pointed::Kind::move: return move(layer, Pointer::Kind::move);
    case Pointed::Kind::press: return press(layer, seconds);
    case Pointed::Kind::wheel: return turn_wheel(layer, pointed.wheel, theme);
    case Pointed::Kind::release: {
      const Node* held = layer.named(std::exchange(held_, ""));
      if (held && follows_mouse(*held))
        held->behaviour.pointer(pointer_on(*held, Pointer::Kind::release));
    }
  }
}

void Mouse::rest(const Layer& layer) {
  if (held_.empty()) move(layer, Pointer::Kind::rest);
}

Node* Mouse::over(const Layer& layer) const {
  for (Node* node : layer.nodes | std::views::reverse) {
    if (node->placed.seen.holds(at_) && stops_mouse(*node)) return node;
  }
  return nullptr;
}

void Mouse::finish_press_on_field(const Node& field) {
  if (const int clicks = std::exchange(clicks_on_field_, 0))
    typing_.point(field.field, pointer_on(field, Pointer::Kind::press), clicks);
}

void Mouse::move(const Layer& layer, Pointer::Kind kind) {
  const Node* held = layer.named(held_);
  if (held && held->is(Node::Kind::scroll)) return drag_scroll_bar(layer, *held);
  if (held && held->is(Node::Kind::field))
    return typing_.point(held->field, pointer_on(*held, kind), 1);
  const Node* next = held ? held : upwards(over(layer), follows_mouse);
  const Node* last = layer.named(std::exchange(followed_, next ? next->name : ""));
  if (last && last != next && follows_mouse(*last))
    last->behaviour.pointer(pointer_on(*last, Pointer::Kind::leave));
  if (next && follows_mouse(*next)) next->behaviour.pointer(pointer_on(*next, kind));
}

void Mouse::press(const Layer& layer, double seconds) {
  Node* under = over(layer);
  if (const Node* list = upwards(under, [&](Node& node) { return on_scroll_bar(node, at_); })) {
    held_ = list->name;
    return drag_scroll_bar(layer, *list);
  }
  const bool second = is_second_click(seconds);
  const Node* target = upwards(under, takes_click);
  if (target && target->is(Node::Kind::field)) {
    give_focus(layer, target);
    held_ = target->name;
    clicks_on_field_ = second ? 2 : 1;
    return;
  }
  if (second && !(target && target->behaviour.repeats)) return;
  // The keys go back to the board, or to nothing, so that Enter never repeats a click.
  give_focus(layer, layer.board());
  if (!target) {
    const Node& root = layer.root();
    const auto holds = [&](const Element& child) { return child.node().placed.box.holds(at_); };
    if (layer.modal() && root.behaviour.press && std::ranges::none_of(root.children, holds))
      root.behaviour.press();
  } else if (follows_mouse(*target)) {
    held_ = target->name;
    target->behaviour.pointer(pointer_on(*target, Pointer::Kind::press));
  } else if (target->behaviour.closed.empty()) {
    target->behaviour.press();
  }
}

void Mouse::turn_wheel(const Layer& layer, int notches, const Theme& theme) {
  for (const Node* node = over(layer); node; node = node->placed.parent) {
    if (follows_mouse(*node)) {
      Pointer pointer = pointer_on(*node, Pointer::Kind::wheel);
      pointer.wheel = notches;
      return node->behaviour.pointer(pointer);
    }
    const float step = std::min(theme.length(wheel_notch), node->placed.box.height / 2);
    if (node->placed.overflow > 0 &&
        scroll_to(layer.memory->scrolling, *node, node->placed.offset + step * ratio(notches, 1)))
      return;
  }
}

void Mouse::drag_scroll_bar(const Layer& layer, const Node& list) const {
  const Box track = scroll_track(list);
  const float thumb = scroll_thumb(list).height;
  scroll_to(layer.memory->scrolling, list,
            list.placed.overflow * ratio(at_.y - track.y - thumb / 2, track.height - thumb));
}

bool Mouse::is_second_click(double seconds) {
  if (last_click_ && seconds - *last_click_ < double_click_seconds &&
      (at_ - last_click_at_).length() < double_click_reach)
    return true;
  last_click_ = seconds;
  last_click_at_ = at_;
  return false;
}

Pointer Mouse::pointer_on(const Node& node, Pointer::Kind kind) const {
  const Box box = node.is(Node::Kind::field) ? inside_of_field(node) : node.placed.box;
  return {kind, at_, box, !held_.empty()};
}

}  // namespace othismos
