// The kinds of element that the layout knows. All others are made of these.
#include "client/ui/node.h"

namespace othismos {
namespace {

Element element_of(Node::Kind kind, Elements children = {}) {
  Element made(std::make_shared<Node>());
  made.node().kind = kind;
  for (Element& child : children) made.add(std::move(child));
  return made;
}

}  // namespace

Element row(Elements children) {
  return element_of(Node::Kind::row, std::move(children)).align(Anchor::centre);
}

Element column(Elements children) { return element_of(Node::Kind::column, std::move(children)); }

Element flow(Elements children) {
  return element_of(Node::Kind::flow, std::move(children)).align(Anchor::centre);
}

Element grid(Em least_width, int most_columns, Elements children) {
  Element made = element_of(Node::Kind::grid, std::move(children));
  made.node().room.least_column = least_width;
  made.node().room.most_columns = std::max(1, most_columns);
  return made;
}

Element layers(Elements children) { return element_of(Node::Kind::layers, std::move(children)); }

Element scroll(std::string name, Element content, ScrollFrom from) {
  Element made = element_of(Node::Kind::scroll, {content ? std::move(content) : column()});
  made.node().room.from = from;
  return made.name(std::move(name));
}

Element modal(std::string name, Element content, Callback dismiss) {
  return element_of(Node::Kind::modal, {std::move(content)})
      .name(std::move(name))
      .pad(Space::loose)
      .on_press(std::move(dismiss));
}

Element text(std::string words, const TextStyle& style) {
  if (words.empty()) return {};
  Element made = element_of(Node::Kind::text);
  made.node().words = style.capitals ? capitals(words) : std::move(words);
  made.node().style = style;
  return made;
}

Element painted(Painter painter) {
  return element_of(Node::Kind::painted).behind(std::move(painter));
}

Element spacer() { return element_of(Node::Kind::painted).grow(); }

Element key_cap(Action action, Colour colour) {
  Element made = element_of(Node::Kind::key_cap);
  made.node().action = action;
  made.node().style = {TextSize::small, colour, true, Align::centre};
  return made;
}

Element field(std::string name, std::string& text, Field options) {
  Element made = element_of(Node::Kind::field);
  made.node().field = {&text, std::move(options)};
  return made.name(std::move(name))
      .pad(Space::normal, Space::tight)
      .fill(palette::glaze)
      .border(palette::terracotta);
}

}  // namespace othismos
