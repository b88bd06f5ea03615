#include "client/ui/dispatch.h"

#include "client/ui/focus.h"

namespace othismos {
namespace {

using When = Node::Handler::When;

bool handle(const Node& node, Action action, When when) {
  const auto& handlers = node.behaviour.handlers;
  const auto found = std::ranges::find_if(
      handlers, [&](const Node::Handler& one) { return one.action == action && one.when == when; });
  if (found != handlers.end()) found->callback();
  return found != handlers.end();
}

bool press_node(const Node& node, Dispatched& result) {
  if (!node.behaviour.closed.empty()) {
    if (!result.refused) result.refused = &node;
    return false;
  }
  if (node.pressable()) node.behaviour.press();
  return node.pressable();
}

bool offer_to_focus(const Layer& layer, Action action, Dispatched& result) {
  Node* focus = layer.focused();
  if (!focus) return false;
  if (upwards(focus, [&](const Node& node) { return handle(node, action, When::focused); }))
    return true;
  if (action != Action::confirm || !focus->pressable()) return false;
  // An order is chosen among the buttons, and then aimed on the board.
  if (press_node(*focus, result) && !focus->behaviour.pressed_by.empty() && layer.board())
    give_focus(layer, layer.board());
  return true;
}

bool offer_under(const Node& node, Action action, When when, Dispatched& result) {
  for (const Element& child : node.children) {
    if (offer_under(child.node(), action, when, result)) return true;
  }
  const bool presses =
      when == When::in_top_layer && std::ranges::count(node.behaviour.pressed_by, action);
  return (presses && press_node(node, result)) || handle(node, action, when);
}

// Going back comes before `menu`, which has the same key.
bool go_back(const Layer& layer) {
  if (layer.board() && layer.focused() != layer.board()) return swap_board_and_buttons(layer);
  const Callback& dismiss = layer.root().behaviour.press;
  if (layer.modal() && dismiss) dismiss();
  return layer.modal();
}

bool do_as_usual(const Layer& layer, Action action) {
  switch (action) {
    case Action::up: return move_focus(layer, {0, -1});
    case Action::down: return move_focus(layer, {0, 1});
    // A chooser keeps left and right for itself, so these two also lead to the panel beside it.
    case Action::previous:
    case Action::left: return move_focus(layer, {-1, 0});
    case Action::next:
    case Action::right: return move_focus(layer, {1, 0});
    case Action::next_widget: return cycle_focus(layer, 1);
    case Action::previous_widget: return cycle_focus(layer, -1);
    case Action::buttons: return swap_board_and_buttons(layer);
    case Action::page_up: return scroll_pages(layer, -0.85F);
    case Action::page_down: return scroll_pages(layer, 0.85F);
    case Action::scroll_up: return scroll_pages(layer, -0.2F);
    case Action::scroll_down: return scroll_pages(layer, 0.2F);
    default: return false;
  }
}

bool offer(const std::vector<Layer>& all, Action action, Dispatched& result) {
  const Layer& top = all.back();
  return offer_to_focus(top, action, result) ||
         offer_under(top.root(), action, When::in_top_layer, result) ||
         (action == Action::back && go_back(top)) ||
         std::ranges::any_of(all, [&](const Layer& layer) {
           return offer_under(layer.root(), action, When::always, result);
         });
}

}  // namespace

Dispatched dispatch(const std::vector<Layer>& all, const std::vector<Action>& actions) {
  Dispatched result;
  result.taken =
      std::ranges::any_of(actions, [&](Action action) { return offer(all, action, result); }) ||
      std::ranges::any_of(actions, [&](Action action) { return do_as_usual(all.back(), action); });
  return result;
}

}  // namespace othismos
