#include "client/ui/painting.h"

#include "client/paint/plaque.h"
#include "client/ui/mouse.h"

namespace othismos {
namespace {

constexpr Em widest_tip = 20_em;

void paint_fill(Canvas& canvas, const Node& node, Colour colour) {
  const Box box = node.placed.box;
  node.paint.cut_corners ? fill_plaque(canvas, box, cut_of(box), colour) : canvas.fill(box, colour);
}

// A plaque that is more than a line high has a second, finer one inside.
void paint_border(Canvas& canvas, const Node& node) {
  const Box box = node.placed.box;
  const Node::Paint& paint = node.paint;
  if (!paint.cut_corners) return canvas.frame(box, paint.border, paint.border_thickness);
  frame_plaque(canvas, box, cut_of(box), paint.border, paint.border_thickness);
  if (paint.border_thickness > 1 && box.height > canvas.theme.length(3_em))
    frame_plaque(canvas, box.inset(3.5F), cut_of(box) - 2, paint.border.faded(0.3F), 1);
}

void paint_own(Canvas& canvas, const Node& node, const Emphasis& emphasis) {
  const Box box = node.placed.box;
  const Node::Paint& paint = node.paint;
  const bool highlighted =
      node.behaviour.closed.empty() && emphasis.highlighted && emphasis.highlighted->within(node);
  if (node.is(Node::Kind::modal)) canvas.fill(box, palette::glaze.faded(0.7F));
  if (highlighted && paint.glow) paint.glow(canvas, box);
  if (const auto& fill = highlighted && paint.highlight ? paint.highlight : paint.fill)
    paint_fill(canvas, node, *fill);
  if (paint.behind) paint.behind(canvas, box);
  if (node.is(Node::Kind::key_cap)) canvas.frame(box, node.style.colour.faded(0.45F), 1);
  if (node.placed.text) canvas.write(*node.placed.text, node.placed.text_corner, node.style.colour);
  if (&node == emphasis.typed_in) {
    emphasis.typing(canvas, inside_of_field(node));
  } else if (node.is(Node::Kind::field)) {
    paint_field(canvas, inside_of_field(node), node.field);
  }
}

void paint_over(Canvas& canvas, const Node& node, const Emphasis& emphasis) {
  const Box box = node.placed.box;
  if (node.placed.overflow > 0) {
    canvas.fill(scroll_track(node), palette::umber);
    canvas.fill(scroll_thumb(node), palette::clay);
  }
  if (node.paint.border_thickness > 0) paint_border(canvas, node);
  if (node.paint.in_front) node.paint.in_front(canvas, box);
  if (&node == emphasis.typed_in) {
    canvas.frame(box, palette::gold);
  } else if (&node == emphasis.ringed) {
    // Round a widget that has room for it, and otherwise just outside its words.
    const Box ring = node.paint.fill || node.is(Node::Kind::scroll) ? box : box.inset(-2);
    canvas.frame(ring.inset(2), palette::glaze);
    canvas.frame(ring.inset(-1), palette::gold, 3);
  }
}

// In a list it goes to one side, so as to hide no other row.
Box place_tip(const Node& node, Point size, Box room) {
  const float apart = Theme::space(Space::tight);
  const Box near = node.placed.seen;
  Box box(near.centre().x - size.x / 2, near.y - apart - size.y, size.x, size.y);
  if (box.y < room.y) box.y = near.bottom() + apart;
  if (const Node* list = node.scroller()) {
    for (const float x : {list->placed.box.right() + apart, list->placed.box.x - apart - size.x}) {
      const bool close = std::abs(x + size.x / 2 - near.centre().x) < size.x + near.width / 2;
      if (close && x >= room.x && x + size.x <= room.right())
        box = {x, near.centre().y - size.y / 2, size.x, size.y};
    }
  }
  box.x = std::max(room.x, std::min(box.x, room.right() - size.x));
  box.y = std::max(room.y, std::min(box.y, room.bottom() - size.y));
  return box;
}

}  // namespace

void paint_node(Canvas& canvas, const Node& node, const Emphasis& emphasis) {
  const Box seen = node.placed.seen;
  if (node.scroller() && (seen.width <= 0 || seen.height <= 0)) return;
  if (node.paint.raised) underlay_plaque(canvas, node.placed.box);
  {
    std::optional<Canvas::Clip> clip;
    if (node.is(Node::Kind::scroll) || node.behaviour.board) clip.emplace(canvas, node.placed.box);
    paint_own(canvas, node, emphasis);
    for (const Element& child : node.children) paint_node(canvas, child.node(), emphasis);
  }
  paint_over(canvas, node, emphasis);
}

void paint_tip(Canvas& canvas, const Node& node, Box screen) {
  const float pad = Theme::space(Space::normal);
  const SetText& words = canvas.typesetter().set(
      node.explanation(),
      {.size = canvas.theme.size(TextSize::small), .width = canvas.theme.length(widest_tip)});
  const Box box = place_tip(node, words.size + Point(2 * pad, pad), screen.inset(pad / 2));
  canvas.fill(box, palette::cream);
  canvas.frame(box, palette::glaze);
  canvas.write(words, box.at(pad, pad / 2), palette::glaze);
}

}  // namespace othismos
