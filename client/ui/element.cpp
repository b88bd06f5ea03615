#include "client/ui/element.h"

#include "client/ui/node.h"

namespace othismos {

// Out of line, or every screen would carry a copy of each for every element that it builds.
Element::Element() = default;
Element::Element(std::shared_ptr<Node> node) : node_(std::move(node)) {}
Element::Element(const Element& other) = default;
Element::Element(Element&& other) noexcept = default;
Element& Element::operator=(const Element& other) = default;
Element& Element::operator=(Element&& other) noexcept = default;
Element::~Element() = default;

Element& Element::add(Element child) {
  if (!node_ || !child) return *this;
  (child.node().is(Node::Kind::modal) ? node_->modals : node_->children)
      .push_back(std::move(child));
  return *this;
}

Element& Element::width(Em exact) { return least_width(exact).most_width(exact); }
Element& Element::height(Em exact) { return least_height(exact).most_height(exact); }
Element& Element::size(Em side) { return width(side).height(side); }
Element& Element::pad(Space all_round) { return pad(all_round, all_round); }

Element& Element::grow(float weight) {
  if (node_) node_->room.grow = weight;
  return *this;
}

Element& Element::least_width(Em least) {
  if (node_) node_->room.width.least = least;
  return *this;
}

Element& Element::least_height(Em least) {
  if (node_) node_->room.height.least = least;
  return *this;
}

Element& Element::most_width(Em most) {
  if (node_) node_->room.width.most = most;
  return *this;
}

Element& Element::most_height(Em most) {
  if (node_) node_->room.height.most = most;
  return *this;
}

Element& Element::aspect(float width_over_height) {
  if (node_) node_->room.aspect = width_over_height;
  return *this;
}

Element& Element::gap(Space between_children) {
  if (node_) node_->room.gap = between_children;
  return *this;
}

Element& Element::pad(Space across, Space down) {
  if (!node_) return *this;
  node_->room.pad_across = across;
  node_->room.pad_down = down;
  return *this;
}

Element& Element::align(Anchor across, Anchor along) {
  if (!node_) return *this;
  node_->room.children_across = across;
  node_->room.children_along = along;
  return *this;
}

Element& Element::anchor(Anchor across, Anchor down) {
  if (!node_) return *this;
  node_->room.anchor_across = across;
  node_->room.anchor_down = down;
  return *this;
}

Element& Element::gives_way_first() {
  if (node_) node_->room.gives_way_first = true;
  return *this;
}

Element& Element::floating() {
  if (node_) node_->room.floating = true;
  return *this;
}

Element& Element::fill(Colour colour) {
  if (node_) node_->paint.fill = colour;
  return *this;
}

Element& Element::border(Colour colour, float thickness) {
  if (!node_) return *this;
  node_->paint.border = colour;
  node_->paint.border_thickness = thickness;
  return *this;
}

Element& Element::highlight(Colour colour) {
  if (node_) node_->paint.highlight = colour;
  return *this;
}

Element& Element::behind(Painter painter) {
  if (node_) node_->paint.behind = std::move(painter);
  return *this;
}

Element& Element::in_front(Painter painter) {
  if (node_) node_->paint.in_front = std::move(painter);
  return *this;
}

Element& Element::name(std::string name) {
  if (node_) node_->name = std::move(name);
  return *this;
}

Element& Element::on_press(Callback callback) {
  if (node_) node_->behaviour.press = std::move(callback);
  return *this;
}

Element& Element::pressed_by(Action action) {
  if (node_) node_->behaviour.pressed_by.push_back(action);
  return *this;
}

Element& Element::closed(std::string reason) {
  if (node_) node_->behaviour.closed = std::move(reason);
  return *this;
}

Element& Element::lit(bool lit) {
  if (node_) node_->behaviour.lit = lit;
  return *this;
}

Element& Element::repeats() {
  if (node_) node_->behaviour.repeats = true;
  return *this;
}

Element& Element::tip(std::string words) {
  if (node_) node_->behaviour.tip = std::move(words);
  return *this;
}

Element& Element::on(Action action, Callback callback) {
  if (node_)
    node_->behaviour.handlers.push_back(
        {action, Node::Handler::When::in_top_layer, std::move(callback)});
  return *this;
}

Element& Element::while_focused(Action action, Callback callback) {
  if (node_)
    node_->behaviour.handlers.push_back(
        {action, Node::Handler::When::focused, std::move(callback)});
  return *this;
}

Element& Element::always(Action action, Callback callback) {
  if (node_)
    node_->behaviour.handlers.push_back({action, Node::Handler::When::always, std::move(callback)});
  return *this;
}

Element& Element::on_control(std::function<void(const Control&)> callback) {
  if (node_) node_->behaviour.control = std::move(callback);
  return *this;
}

Element& Element::on_highlight(Callback callback) {
  if (node_) node_->behaviour.highlighted = std::move(callback);
  return *this;
}

Element& Element::on_pointer(std::function<void(const Pointer&)> callback) {
  if (node_) node_->behaviour.pointer = std::move(callback);
  return *this;
}

Element& Element::focusable() {
  if (node_) node_->behaviour.focusable = true;
  return *this;
}

Element& Element::leads_on() {
  if (node_) node_->behaviour.leads_on = true;
  return *this;
}

Element& Element::unfocusable() {
  if (node_) node_->behaviour.focusable = false;
  return *this;
}

Element& Element::first_focus() {
  if (node_) node_->behaviour.first_focus = true;
  return *this;
}

Element& Element::takes_focus() {
  if (node_) node_->behaviour.takes_focus = true;
  return *this;
}

Element& Element::board(std::function<std::vector<Spot>(Box box)> spots) {
  if (!node_) return *this;
  node_->behaviour.board = true;
  node_->behaviour.spots = std::move(spots);
  return focusable().first_focus();
}

}  // namespace othismos
