#include "client/ui/widgets.h"

#include "client/ui/over_stage.h"

namespace othismos {
namespace {

Element chooser_arrow(std::string name, float way, const std::function<void(int)>& step) {
  return painted([way](Canvas& canvas, Box box) {
           const float reach = box.width / 5;
           const Point tip = box.centre() + Point(way * reach / 1.5F, 0);
           canvas.triangle(tip, tip + Point(-way * reach * 1.4F, -reach),
                           tip + Point(-way * reach * 1.4F, reach), palette::clay);
         })
      .name(std::move(name))
      .width(1.6_em)
      .highlight(palette::umber)
      .on_press([step, way] { step(static_cast<int>(way)); })
      .repeats()
      .unfocusable();
}

Element panel_heading(std::string title) {
  const Element ornament = painted([](Canvas& canvas, Box box) {
    const float height = canvas.theme.length(0.55_em);
    meander(canvas, box.part(0, (box.height - height) / 2, box.width, height),
            palette::dust.faded(0.5F));
  });
  return row({text(std::move(title), {TextSize::small, palette::clay, true, Align::left, true}),
              Element(ornament).grow()});
}

Element pane_tabs(const std::string& name, int& shown, const std::vector<Pane>& all) {
  const int count = static_cast<int>(all.size());
  Element tabs = flow().gap(Space::tight);
  for (int index = 0; index < count; ++index)
    tabs.add(button(name + ':' + std::to_string(index),
                    {.label = all[index].title, .lit = index == shown, .size = TextSize::small},
                    [&shown, index] { shown = index; })
                 .grow());
  return row({key_cap(Action::previous), tabs.grow(), key_cap(Action::next)}).gap(Space::tight);
}

}  // namespace

Element button(std::string name, const Button& button, Callback press) {
  const bool open = button.closed.empty();
  const bool lit = button.lit && open;
  const Colour ink = lit ? palette::glaze : open ? palette::cream : palette::dust.faded(0.8F);
  Element made =
      row({button.action ? key_cap(*button.action, lit || !open ? ink : palette::clay) : Element(),
           text(button.label, {button.size, ink, true, Align::centre})});
  if (button.action) made.pressed_by(*button.action);
  return plaque(made)
      .name(std::move(name))
      .align(Anchor::centre, Anchor::centre)
      .gap(Space::tight)
      .pad(Space::normal, button.size > TextSize::body ? Space::normal : Space::tight)
      .fill(lit ? palette::clay : palette::panel)
      .highlight(lit ? palette::gold : palette::umber)
      .border(open ? palette::terracotta : palette::umber)
      .closed(button.closed)
      .lit(button.lit)
      .tip(button.tip)
      .on_press(std::move(press));
}

Element list_item(std::string name, Element content, bool chosen, Callback press) {
  Element made = column({std::move(content)}).align(Anchor::stretch, Anchor::centre);
  if (chosen) made.border(palette::clay, 2);
  return made.name(std::move(name))
      .pad(Space::normal, Space::tight)
      .fill(chosen ? palette::umber : palette::glaze.faded(0.45F))
      .highlight(palette::umber)
      .lit(chosen)
      .on_press(std::move(press));
}

Element chooser(const std::string& name, std::string value, const std::function<void(int)>& step) {
  return row({chooser_arrow(name + ":less", -1, step),
              text(std::move(value), {.bold = true, .align = Align::centre})
                  .pad(Space::none, Space::tight)
                  .grow(),
              chooser_arrow(name + ":more", 1, step)})
      .name(name)
      .gap(Space::none)
      .fill(palette::panel)
      .highlight(palette::umber)
      .border(palette::terracotta)
      .on_press([step] { step(1); })
      .repeats()
      .while_focused(Action::left, [step] { step(-1); })
      .while_focused(Action::right, [step] { step(1); });
}

Element chooser(const std::string& name, const std::vector<std::string>& labels, int& index) {
  const int count = static_cast<int>(labels.size());
  if (count == 0) return {};
  const int shown = std::clamp(index, 0, count - 1);
  return chooser(name, labels[shown],
                 [&index, shown, count](int step) { index = (shown + step + count) % count; });
}

Element labelled(std::string label, Element control, std::string tip) {
  // Fixed widths, so that the controls of a form line up and all go under their labels together.
  return grid(7.5_em, 2,
              {text(std::move(label), style::label).anchor(Anchor::stretch, Anchor::centre),
               std::move(control)})
      .gap(Space::tight)
      .tip(std::move(tip));
}

Element panel(Element content) {
  return plaque(column({std::move(content)}))
      .align(Anchor::stretch, Anchor::stretch)
      .pad(Space::normal)
      .fill(palette::panel)
      .border(palette::terracotta, 1.5F);
}

Element panel(std::string title, Element content) {
  return panel(panel_heading(std::move(title)))
      .add(content ? std::move(content) : column())
      .gap(Space::tight);
}

Element dialog(const std::string& name, std::string title, Element body, Elements buttons,
               Callback dismiss, Em width) {
  for (Element& one : buttons) one.grow();
  const Element content = column({body ? scroll(name + ":body", std::move(body)) : Element(),
                                  buttons.empty() ? Element() : flow(std::move(buttons))});
  return modal(name,
               panel(std::move(title), content)
                   .gap(Space::normal)
                   .pad(Space::loose)
                   .most_width(width)
                   .anchor(Anchor::stretch, Anchor::centre),
               std::move(dismiss));
}

Element panes(const View& view, const std::string& name, int& shown, std::vector<Pane> all) {
  std::erase_if(all, [](const Pane& pane) { return !pane.content; });
  if (all.empty()) return {};
  // With the gaps between them and the margins of the screen.
  Em needed{1 + 0.6F * ratio(all.size(), 1)};
  for (const Pane& pane : all) needed.count += pane.least_width.count;
  if (view.wider_than(needed) || all.size() == 1) {
    Element side_by_side = row().align(Anchor::stretch);
    for (Pane& pane : all) side_by_side.add(pane.content.grow(pane.least_width.count));
    return side_by_side.grow();
  }
  const int count = static_cast<int>(all.size());
  shown = std::clamp(shown, 0, count - 1);
  return column({pane_tabs(name, shown, all), all[shown].content.grow()})
      .gap(Space::tight)
      .grow()
      .on(Action::previous, [&shown, count] { shown = (shown + count - 1) % count; })
      .on(Action::next, [&shown, count] { shown = (shown + 1) % count; });
}

Element ledger_row(std::string name, std::string value, Colour ink) {
  return row({text(std::move(name), {TextSize::small, ink}),
              text(std::move(value), {TextSize::small, ink, true, Align::right}).grow()})
      .pad(Space::none, Space::hair)
      .behind([](Canvas& canvas, Box box) {
        canvas.fill(box.part(0, box.height - 1, box.width, 1), palette::dust.faded(0.25F));
      });
}

Element rule(Colour colour) {
  return painted([colour](Canvas& canvas, Box box) {
           canvas.fill(box.part(0, box.height / 2 - 0.5F, box.width, 1), colour);
         })
      .pad(Space::none, Space::hair);
}

Element picture(std::string drawing, Em side, const Look& look) {
  return painted([drawing = std::move(drawing), look](Canvas& canvas, Box box) {
           canvas.draw(drawing, box.fitted({1, 1}), look);
         })
      .size(side);
}

Element medallion(std::string figure, Livery livery, Em side) {
  return painted([figure = std::move(figure), livery](Canvas& canvas, Box box) {
           medallion(canvas, figure, livery, box.fitted({1, 1}));
         })
      .size(side);
}

Element gauge(int value, int most, Colour colour) {
  return painted([=](Canvas& canvas, Box box) { gauge(canvas, box, value, most, colour); })
      .height(0.65_em);
}

}  // namespace othismos
