#include "client/modules/club/parts.h"

namespace othismos {

Element person_line(const wire::Person& person, const std::string& note) {
  return row({picture("dot", 0.6_em, {person.online() ? palette::laurel : palette::umber}),
              text(person.name(), {.bold = true, .one_line = true}).grow(),
              text(sentences({person.bot() ? "bot" : "", note}), {TextSize::small, palette::clay})})
      .gap(Space::tight);
}

Element nothing_yet(const View& view, const std::string& words) {
  return column({view.cramped() ? Element() : picture("wreath", 5_em, {palette::umber}),
                 text(words, {.colour = palette::dust, .align = Align::centre})})
      .align(Anchor::centre, Anchor::centre)
      .grow();
}

Element small_button(std::string name, std::string label, Callback press, bool lit) {
  return button(std::move(name), {.label = std::move(label), .lit = lit, .size = TextSize::small},
                std::move(press));
}

Pane titled_pane(const View& view, const std::string& title, const Element& content, Em width) {
  return {title, view.cramped() ? panel(content) : panel(title, content), width};
}

}  // namespace othismos
