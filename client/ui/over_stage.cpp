#include "client/ui/over_stage.h"

#include "client/paint/plaque.h"
#include "client/ui/node.h"

namespace othismos {
namespace {

constexpr Em round_side = 3_em;

Box round_part(const Canvas& canvas, Box button) {
  const float side = canvas.theme.length(round_side);
  return Box::around(button.at(button.width / 2, side / 2), side);
}

void paint_round(Canvas& canvas, Box disc, const std::string& drawing, bool open, bool lit) {
  const Colour rim = lit ? palette::gold : open ? palette::terracotta : palette::umber;
  canvas.draw("dot", disc.inset(-3), {palette::glaze});
  canvas.draw("dot", disc.inset(-1), {rim});
  canvas.draw("dot", disc.inset(lit ? 2.5F : 0.5F), {palette::glaze});
  canvas.draw(drawing, disc.inset(3), {Colour{}.faded(open ? 1 : 0.3F)});
}

// A disc for one letter, which stretches for more.
void paint_badge(Canvas& canvas, Box box, Colour rim, Colour ground) {
  for (const auto& [part, colour] : {std::pair(box.inset(-1), rim), {box.inset(0.3F), ground}}) {
    if (part.width > part.height * 1.2F) {
      fill_plaque(canvas, part, cut_of(part), colour);
    } else {
      canvas.draw("dot", Box::around(part.centre(), part.height), {colour});
    }
  }
}

Element control_badge(std::string control, bool open, bool lit) {
  const Colour ink = lit ? palette::glaze : open ? palette::cream : palette::dust;
  const Colour rim = lit ? palette::glaze : open ? palette::terracotta : palette::umber;
  return text(std::move(control), {TextSize::small, ink, true, Align::centre})
      .least_width(1.1_em)
      .pad(Space::hair, Space::none)
      .anchor(Anchor::end, Anchor::start)
      .behind([rim, lit](Canvas& canvas, Box box) {
        paint_badge(canvas, box, rim, lit ? palette::gold : palette::glaze);
      });
}

void strip_for_backdrop(Node& node) {
  std::erase_if(node.children, [](const Element& child) {
    const Node& part = child.node();
    return !part.words.empty() || part.pressable() || part.room.over_stage ||
           part.is(Node::Kind::key_cap) || part.is(Node::Kind::field);
  });
  node.behaviour = {};
  node.modals.clear();
  node.name.clear();
  for (const Element& child : node.children) strip_for_backdrop(child.node());
}

std::string name_of_slot(Slot which) { return "slot:" + std::to_string(static_cast<int>(which)); }

bool fill_slot_under(Node& node, const std::string& name, const std::function<Element()>& content) {
  for (auto child = node.children.begin(); child != node.children.end(); ++child) {
    if (child->node().name == name) {
      *child = content();
      if (!*child) node.children.erase(child);
      return true;
    }
    if (fill_slot_under(child->node(), name, content)) return true;
  }
  return false;
}

}  // namespace

Element plaque(Element element) {
  if (element) element.node().paint.cut_corners = true;
  return element;
}

Element over_stage(Element element) {
  if (element) element.node().room.over_stage = true;
  return element;
}

Element raised(Element element) {
  if (element) element.node().paint.raised = true;
  return over_stage(std::move(element));
}

Element floating_panel(Element content, Colour ground) {
  if (!content) return {};
  return raised(plaque(column({std::move(content)})))
      .pad(Space::normal, Space::tight)
      .fill(ground)
      .border(palette::terracotta, 1.5F);
}

Element round_button(const View& view, std::string name, std::string drawing, const Button& button,
                     Callback press) {
  const bool open = button.closed.empty();
  const bool lit = button.lit && open;
  const Colour ink = lit ? palette::gold : open ? palette::cream : palette::dust.faded(0.8F);
  Element head = layers({control_badge(button.action ? view.hint(*button.action) : "", open, lit)});
  Element made = column(
      {head.height(round_side), text(button.label, {TextSize::small, ink, true, Align::centre})});
  if (button.action) made.pressed_by(*button.action);
  made.node().paint.round = true;
  made.node().paint.glow = [](Canvas& canvas, Box box) {
    canvas.draw("dot", round_part(canvas, box).inset(-6), {palette::cream});
  };
  return made.name(std::move(name))
      .gap(Space::hair)
      .least_width(3.4_em)
      .behind([drawing = std::move(drawing), open, lit](Canvas& canvas, Box box) {
        paint_round(canvas, round_part(canvas, box), drawing, open, lit);
      })
      .closed(button.closed)
      .lit(button.lit)
      .tip(button.tip)
      .on_press(std::move(press));
}

Element button_bar(Elements buttons) {
  std::erase_if(buttons, [](const Element& one) { return !one; });
  if (buttons.empty()) return {};
  const bool round =
      std::ranges::all_of(buttons, [](const Element& one) { return one.node().paint.round; });
  Element all = flow(std::move(buttons)).gap(Space::tight).align(Anchor::centre, Anchor::centre);
  all.node().behaviour.first_buttons = true;
  if (!round) return floating_panel(all).pad(Space::normal);
  return over_stage(all).pad(Space::normal, Space::tight).behind([](Canvas& canvas, Box box) {
    const float rise = Theme::space(Space::tight) + canvas.theme.length(round_side) * 0.55F;
    paint_plaque(canvas, box.part(0, rise, box.width, box.height - rise));
  });
}

Element backdrop(Element stage) {
  if (stage) strip_for_backdrop(stage.node());
  return stage;
}

Element slot(Slot which) { return column().name(name_of_slot(which)); }

bool fill_slot(const Element& page, Slot which, const std::function<Element()>& content) {
  return page && fill_slot_under(page.node(), name_of_slot(which), content);
}

}  // namespace othismos
