#include "client/ui/focus.h"

namespace othismos {
namespace {

// How much of a list's height one press of a direction scrolls.
constexpr float scroll_step = 0.4F;

bool overflows(const Node& node) { return node.placed.overflow > 0; }
bool has_area(Box box) { return box.width > 0 && box.height > 0; }
bool in_sight(const Node& node) { return node.focusable() && has_area(node.placed.seen); }

Node* first_in_sight(const Layer& layer, const Node& list) {
  return layer.find([&](const Node& node) { return in_sight(node) && node.within(list); });
}

// A list with nothing in sight to take the focus takes it itself, so that it can be scrolled.
bool is_stop(const Layer& layer, const Node& node) {
  return node.focusable() || (overflows(node) && !first_in_sight(layer, node));
}

// The part of a node that shows if `container`, and all around that, hid nothing.
Box box_within(const Node& node, const Node& container) {
  Box box = node.placed.box;
  for (const Node* list = node.scroller(); list && list != &container; list = list->scroller())
    box = box.within(list->placed.box);
  return box;
}

// The gaps between two boxes: along the way, and to its side. Under 0, they overlap.
Point gaps_between(Box from, Box to, Point way) {
  const Point offset = to.centre() - from.centre();
  const Point gap(std::abs(offset.x) - (from.width + to.width) / 2,
                  std::abs(offset.y) - (from.height + to.height) / 2);
  return way.x == 0 ? Point(gap.y, gap.x) : gap;
}

// How many elements hold both.
int kinship(const Node& one, const Node& other) {
  int shared = 0;
  for (const Node* above = one.placed.parent; above; above = above->placed.parent)
    shared += other.within(*above) ? 1 : 0;
  return shared;
}

// The nearest stop in the container that lies wholly that way. A step aside counts for more, and
// never leads out of a column that has more straight ahead.
Node* nearest(const Layer& layer, const Node& container, const Node& focus, Point way) {
  const Box from = box_within(focus, container);
  // Sideways, a list is left for what is beside it, and not searched for a row far below.
  const bool level_only = way.x != 0 && container.is(Node::Kind::scroll);
  struct Choice {
    Node* node = nullptr;
    float cost = Claim().most;
  };
  Choice best;
  Choice straight;
  for (Node* node : layer.nodes) {
    if (node == &focus || node == &container || node->behaviour.board || !is_stop(layer, *node) ||
        !node->within(container) || focus.within(*node))
      continue;
    const Box to = box_within(*node, container);
    const Point offset = to.centre() - from.centre();
    const auto [ahead, aside] = gaps_between(from, to, way);
    // One that is inside the focus, as a button in a row of a list, is to its right.
    const bool inside = node->within(focus) && way.x > 0;
    const bool that_way = offset.x * way.x + offset.y * way.y > 0 && ahead > -2;
    if (!has_area(to) || !(that_way || inside) || (level_only && aside >= 0)) continue;
    const float cost = ahead + (aside < 0 ? 0 : 12 + 2 * aside) + offset.length() / 100;
    if (cost < best.cost) best = {node, cost};
    if (cost < straight.cost && aside < 0) straight = {node, cost};
  }
  const bool keep_on = straight.node && kinship(focus, *straight.node) > kinship(focus, *best.node);
  return keep_on ? straight.node : best.node;
}

bool scroll_by(const Layer& layer, const Node& list, float pages) {
  return scroll_to(layer.memory->scrolling, list,
                   list.placed.offset + pages * list.placed.box.height);
}

// For a list that has the focus itself.
bool enter_or_scroll(const Layer& layer, const Node& list, float down) {
  const Node* inside = first_in_sight(layer, list);
  if (inside) give_focus(layer, inside);
  return inside || scroll_by(layer, list, down * scroll_step);
}

// Whether showing the node would skip some of the list unread.
bool beyond_next_page(const Node& node, const Node& list) {
  const Box page = list.placed.box;
  return list.is(Node::Kind::scroll) && (node.placed.box.y > page.bottom() + page.height ||
                                         node.placed.box.bottom() < page.y - page.height);
}

bool among_first_buttons(const Node& node) {
  return node.placed.parent && node.placed.parent->behaviour.first_buttons;
}

// A field would swallow the keys of a player who has not asked to type.
Node* default_focus(const Layer& layer) {
  const Box lost = layer.memory->focus_box;
  const auto distance = [&](const Node* node) {
    return (node->placed.seen.centre() - lost.centre()).length();
  };
  Node* best = nullptr;
  for (Node* node : layer.nodes) {
    if (!in_sight(*node) || node->is(Node::Kind::field)) continue;
    if (!best || (has_area(lost) && distance(node) < distance(best))) best = node;
  }
  return best;
}

}  // namespace

void give_focus(const Layer& layer, const Node* node) {
  Layer::Memory& memory = *layer.memory;
  memory.focus = node ? node->name : "";
  memory.reveal_focus = true;
  if (node && !node->behaviour.board) memory.last_button = node->name;
}

void settle_focus(const Layer& layer, Device device) {
  Layer::Memory& memory = *layer.memory;
  const std::set<std::string> before = std::exchange(memory.takers, {});
  for (const Node* node : layer.nodes) {
    if (!node->behaviour.takes_focus) continue;
    memory.takers.insert(node->name);
    if (!before.contains(node->name)) give_focus(layer, node);
  }
  const Node* focus = layer.focused();
  if (!focus || !(focus->focusable() || overflows(*focus))) {
    focus = layer.find([](const Node& node) { return node.behaviour.first_focus; });
    if (!focus && device != Device::mouse) focus = default_focus(layer);
    give_focus(layer, focus);
  }
  if (focus) memory.focus_box = focus->placed.seen;
}

bool reveal_focus(const Layer& layer) {
  const Node* focus = layer.focused();
  if (!std::exchange(layer.memory->reveal_focus, false) || !focus) return false;
  bool moved = false;
  Box box = focus->placed.box;
  for (const Node* list = focus->scroller(); list; list = list->scroller()) {
    const Box page = list->placed.box;
    // A little of its neighbour shows that there is more.
    const float margin = std::clamp((page.height - box.height) / 2, 0.F, box.height / 2);
    const float down = std::max(0.F, box.bottom() + margin - page.bottom());
    const float by = std::min(down, box.y - margin - page.y);
    const float offset = std::clamp(list->placed.offset + by, 0.F, list->placed.overflow);
    moved = scroll_to(layer.memory->scrolling, *list, offset) || moved;
    box.y -= offset - list->placed.offset;
  }
  return moved;
}

bool move_focus(const Layer& layer, Point way) {
  const Node* focus = layer.focused();
  if (!focus && !default_focus(layer)) return cycle_focus(layer, 1);
  if (!focus || focus->behaviour.board) return false;
  if (overflows(*focus) && way.x == 0 && enter_or_scroll(layer, *focus, way.y)) return true;
  for (const Node* list = focus->scroller();; list = list->scroller()) {
    const Node& container = list ? *list : layer.root();
    const Node* next = nearest(layer, container, *focus, way);
    const bool more_first = list && way.x == 0 && (!next || beyond_next_page(*next, *list));
    if (more_first && scroll_by(layer, *list, way.y * scroll_step)) return true;
    if (focus->behaviour.leads_on && way.x + way.y > 0) return cycle_focus(layer, 1);
    if (next) give_focus(layer, next);
    if (next || !list) return next != nullptr;
  }
}

bool cycle_focus(const Layer& layer, int step) {
  const Node* focus = layer.focused();
  std::vector<const Node*> stops;
  for (const Node* node : layer.nodes) {
    if (node == focus || is_stop(layer, *node)) stops.push_back(node);
  }
  if (stops.empty()) return false;
  if (layer.find(among_first_buttons)) {
    std::ranges::stable_partition(stops, [](const Node* node) {
      return node->behaviour.board || among_first_buttons(*node);
    });
  }
  const auto count = std::ssize(stops);
  const auto at = std::ranges::find(stops, focus) - stops.begin();
  give_focus(layer, focus ? stops[(at + step + count) % count] : stops[step > 0 ? 0 : count - 1]);
  return true;
}

bool swap_board_and_buttons(const Layer& layer) {
  const Node* next = layer.board();
  if (!next) return false;
  if (layer.focused() == next) {
    const auto usable = [](const Node& node) { return node.focusable() && !node.behaviour.board; };
    next = layer.named(layer.memory->last_button);
    if (!next || !usable(*next))
      next =
          layer.find([&](const Node& node) { return usable(node) && among_first_buttons(node); });
    if (!next)
      next = layer.find(
          [&](const Node& node) { return usable(node) && !node.behaviour.pressed_by.empty(); });
    if (!next) next = layer.find(usable);
  }
  if (next) give_focus(layer, next);
  return next != nullptr;
}

bool scroll_pages(const Layer& layer, float pages) {
  for (Node* list = upwards(layer.focused(), overflows); list;
       list = upwards(list->placed.parent, overflows)) {
    if (scroll_by(layer, *list, pages)) return true;
  }
  std::vector<Node*> lists;
  std::ranges::copy_if(layer.nodes, std::back_inserter(lists), [&](const Node* node) {
    return overflows(*node) && !upwards(layer.focused(), overflows);
  });
  std::ranges::stable_sort(lists, std::greater{}, [](const Node* list) {
    return list->placed.seen.width * list->placed.seen.height;
  });
  return std::ranges::any_of(lists, [&](Node* list) { return scroll_by(layer, *list, pages); });
}

}  // namespace othismos
