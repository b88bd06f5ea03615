// What stands behind an Element: all that was declared of it, and then what the layout made of it.
#pragma once

#include "client/ui/element.h"
#include "client/ui/typing.h"

namespace othismos {

struct Node {
  enum class Kind : std::uint8_t {
    row,
    column,
    flow,
    grid,
    layers,
    scroll,
    modal,
    text,
    key_cap,
    painted,
    field
  };

  // Limits that a screen has set. One that is 0 is no limit.
  struct Limits {
    Em least;
    Em most;
  };

  struct Room {
    float grow = 0;
    Limits width;
    Limits height;
    float aspect = 0;
    Space gap = Space::normal;
    Space pad_across = Space::none;
    Space pad_down = Space::none;
    Anchor children_across = Anchor::stretch;
    Anchor children_along = Anchor::start;
    std::optional<Anchor> anchor_across;
    std::optional<Anchor> anchor_down;
    Em least_column;  // These two are a grid's.
    int most_columns = 1;
    ScrollFrom from = ScrollFrom::top;
    bool floating = false;
    bool gives_way_first = false;
    bool over_stage = false;
  };

  struct Paint {
    std::optional<Colour> fill;
    std::optional<Colour> highlight;
    Colour border;
    float border_thickness = 0;
    Painter behind;
    Painter in_front;
    Painter glow;  // Under all else, while it is pointed at or has the focus.
    bool cut_corners = false;
    bool raised = false;
    bool round = false;  // It is a round button.
  };

  struct Handler {
    enum class When : std::uint8_t { in_top_layer, focused, always };

    Action action;
    When when;
    Callback callback;
  };

  struct Behaviour {
    Callback press;  // A modal layer's dismisses it.
    std::vector<Action> pressed_by;
    std::vector<Handler> handlers;
    Callback highlighted;
    std::function<void(const Pointer&)> pointer;
    std::function<void(const Control&)> control;
    std::function<std::vector<Spot>(Box)> spots;
    std::string closed;
    std::string tip;
    std::optional<bool> focusable;
    bool lit = false;
    bool repeats = false;
    bool first_focus = false;
    bool takes_focus = false;
    bool leads_on = false;
    bool board = false;
    bool first_buttons = false;  // From a board, the focus comes to those in it before any others.
  };

  // A length below which its content is cut off, and the one at which nothing wraps or scrolls.
  struct Need {
    float least = 0;
    float natural = 0;
  };

  struct Placed {
    Node* parent = nullptr;  // Null for the root of a layer.
    Need width;
    Need height;
    float height_is_for = -1;  // A width.
    Box box;
    Box seen;  // What no scrolling hides.
    const SetText* text = nullptr;
    Point text_corner;
    float overflow =
        0;  // These two are a scroll's: how much is hidden, and how much of that above.
    float offset = 0;
  };

  bool is(Kind that) const { return kind == that; }
  bool pressable() const { return behaviour.press && !is(Kind::modal); }
  bool focusable() const { return behaviour.focusable.value_or(pressable() || is(Kind::field)); }
  bool within(const Node& other) const;
  // Why it is closed, or else its tip, or else the whole of its words if they were shortened.
  const std::string& explanation() const;
  // The nearest above it that scrolls. Null if there is none.
  Node* scroller() const;

  Kind kind = Kind::column;
  std::string name;
  Elements children;
  Elements modals;  // Declared among its children.
  std::string words;
  TextStyle style;
  Action action = Action::confirm;  // A key cap's.
  FieldText field;
  Room room;
  Paint paint;
  Behaviour behaviour;
  Placed placed;
};

// The node and all under it, parents first, without any modal layers.
std::vector<Node*> nodes_under(Node& root);

// The node or the nearest above it that passes the test. Null if none does.
Node* upwards(Node* node, const auto& passes) {
  while (node && !passes(*node)) node = node->placed.parent;
  return node;
}

}  // namespace othismos
