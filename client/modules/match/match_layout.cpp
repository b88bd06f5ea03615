#include "client/modules/match/match_layout.h"

namespace othismos {
namespace {

// That of a button, and of the gap between two lines of them.
Em strip_height(const View& view, int lines) {
  constexpr float line_of_text = 1.3F;
  const float chrome = 3 * Theme::space(Space::tight) / view.theme.length(1_em);
  return {static_cast<float>(lines) * (line_of_text + chrome)};
}

Elements joined_lists(Elements first, const Elements& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

// The buttons share all the room that it is given.
Element filled_with(Elements buttons) {
  for (Element& one : buttons) one.grow();
  return flow(std::move(buttons)).gap(Space::tight).align(Anchor::stretch, Anchor::stretch);
}

Element strip(const View& view, Elements orders, Element corner, int lines) {
  return row({scroll("orders", filled_with(std::move(orders))).grow(), std::move(corner)})
      .align(Anchor::stretch)
      .gap(Space::loose)
      .height(strip_height(view, lines));
}

// It has what height the cards leave, however many lines it holds.
Element filling(Element chronicle) {
  return chronicle.least_height(6.5_em).grow().gives_way_first();
}

// For what a wide screen has left under the cards.
void paint_blank_panel(Canvas& canvas, Box box) {
  if (box.height < box.width / 2) return;
  canvas.fill(box, palette::panel);
  canvas.frame(box, palette::umber);
  canvas.draw("palmette", Box::around(box.centre(), box.width / 3), {palette::umber});
}

// One column that scrolls, with the forecast at its head. The orders have the whole width.
Element cramped_layout(const View& view, MatchParts parts) {
  Element stage = parts.stage.grow();
  const Element small = filled_with(parts.lesser_buttons);
  if (!parts.result) parts.orders = joined_lists(std::move(parts.orders), parts.extras);
  // A list scrolls by itself, so that the forecast is in sight again once it has closed.
  Element rest = parts.list ? scroll("list-lines", column({parts.list, parts.forecast}))
                            : scroll("side", column({parts.forecast, parts.card, small,
                                                     parts.chronicle.height(8_em)}));
  Element side = column({parts.guide.most_height(9_em), rest.grow()});
  side.gap(Space::tight).width(16_em);
  const int lines = parts.replay_bar || parts.result ? 1 : 2;
  return column({row({stage, parts.result ? Element() : side}).align(Anchor::stretch).grow(),
                 strip(view, std::move(parts.orders), parts.menu_button, lines), parts.replay_bar})
      .gap(Space::tight);
}

Element roomy_layout(const View& view, MatchParts parts) {
  const bool wide = view.wider_than(104_em);
  const Em side_width = view.wider_than(80_em) ? 20_em : 18_em;
  Elements small = joined_lists(std::move(parts.extras), parts.lesser_buttons);
  small.push_back(parts.menu_button);
  const Element corner = filled_with(std::move(small)).width(17.5_em);
  const int lines = parts.replay_bar || view.wider_than(64_em) ? 2 : 3;
  Element middle = column({parts.stage.grow(), strip(view, std::move(parts.orders), corner, lines)})
                       .gap(Space::tight)
                       .grow();

  Element upper = parts.card ? scroll("side", parts.card) : Element();
  if (parts.list) upper = scroll("list-lines", parts.list);
  Element cards = column({upper.gives_way_first(),
                          parts.forecast ? scroll("forecast-lines", parts.forecast) : Element()});
  Element all = row().align(Anchor::stretch).grow();
  if (wide) {
    all.add(column({parts.guide, filling(parts.chronicle)}).width(side_width));
    cards.add(painted(paint_blank_panel).grow());
  } else {
    cards.add(parts.guide ? parts.guide : filling(parts.chronicle));
  }
  all.add(middle).add(cards.gap(Space::tight).width(side_width));
  return column({all, parts.replay_bar}).gap(Space::tight);
}

}  // namespace

Element lay_out_match(const View& view, MatchParts parts) {
  if (parts.result) parts.stage = parts.result;
  if (!parts.advice.empty()) {
    const Element advice = panel(text(parts.advice, style::small)).name("advice");
    parts.forecast = column({parts.forecast, advice}).gap(Space::tight);
  }
  return view.cramped() ? cramped_layout(view, std::move(parts))
                        : roomy_layout(view, std::move(parts));
}

}  // namespace othismos
