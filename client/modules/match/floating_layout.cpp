#include "client/modules/match/floating_layout.h"

#include "client/ui/over_stage.h"

namespace othismos {
namespace {

constexpr Em side_panel = 18_em;
constexpr Em top_panels = 4.4_em;
constexpr Em bottom_panels = 4.9_em;
constexpr float window_margin = Theme::space(Space::loose);

// With less, the orders need the room under the forecast.
Em three_abreast(std::size_t orders) {
  constexpr std::size_t usual = 8;
  return {70 + 3.8F * ratio(std::max(orders, usual) - usual, 1)};
}

Element title_panel(const MatchHeading& heading) {
  const TextStyle title{TextSize::body, palette::cream, true, Align::left, true, true};
  const TextStyle status{TextSize::small, palette::gold, true, Align::left, false, true};
  const TextStyle score{TextSize::small, palette::cream, false, Align::right, false, true};
  // An aim must be read whole, but a server's words could be of any length.
  const TextStyle aim{
      .size = TextSize::small, .colour = palette::clay, .one_line = heading.subtitle.size() > 80};
  return floating_panel(column({text(heading.title, title).name("title"),
                                text(heading.subtitle, aim).name("subtitle"),
                                row({text(heading.status, status).name("status"),
                                     text(heading.score, score).name("score").grow()})})
                            .gap(Space::none));
}

Element advice_line(const std::string& advice) {
  if (advice.empty()) return {};
  return over_stage(plaque(row({text(advice, {.size = TextSize::small, .align = Align::centre})})))
      .pad(Space::normal, Space::hair)
      .fill(palette::glaze.faded(0.85F))
      .anchor(Anchor::centre, Anchor::start)
      .name("advice");
}

Element top_left_panels(const MatchHeading& heading, const MatchParts& parts) {
  const Element clock = raised(plaque(heading.clock)).anchor(Anchor::start, Anchor::start);
  return column({title_panel(heading), clock, parts.chronicle}).width(side_panel);
}

// The way to take a seat back is first, so that the AI's play never moves it from under the mouse.
Element top_middle_panels(const MatchHeading& heading, const MatchParts& parts) {
  return column({slot(Slot::stand_in), heading.middle, advice_line(parts.advice),
                 slot(Slot::notices), parts.pause})
      .gap(Space::tight)
      .grow();
}

Element corner_buttons(Elements buttons) {
  Element line = flow().align(Anchor::centre, Anchor::end);
  for (Element& one : buttons) line.add(raised(std::move(one)));
  return buttons.empty() ? Element() : line;
}

// It is as tall as what it holds, and scrolls if there is less room than that.
Element scrolling_panel(std::string name, Element content) {
  return content ? raised(scroll(std::move(name), std::move(content))) : Element();
}

// The forecast crosses to the left when what it tells of lies where it might be. It can be tall.
bool forecast_crosses(const View& view, const MatchParts& parts) {
  if (!parts.subject || parts.list) return false;
  const float left = view.size.x - window_margin - view.theme.length(side_panel);
  return parts.subject->x > left - view.theme.length(3_em) && parts.subject->y > view.size.y / 3;
}

Element right_panels(const View& view, MatchParts& parts) {
  Element side = column({corner_buttons({parts.log_button, slot(Slot::screens), parts.menu_button}),
                         corner_buttons(parts.extras), slot(Slot::summons)});
  if (parts.result) return side.width(side_panel);
  side.add(raised(parts.guide)).add(slot(Slot::hints)).add(spacer());
  if (!forecast_crosses(view, parts)) side.add(scrolling_panel("forecast-lines", parts.forecast));
  return side.width(side_panel);
}

Element bottom_left_panels(const View& view, const MatchParts& parts) {
  const Element card =
      parts.list ? scrolling_panel("list-lines", parts.list) : scrolling_panel("side", parts.card);
  const Element forecast =
      forecast_crosses(view, parts) ? scrolling_panel("forecast-lines", parts.forecast) : Element();
  return column({forecast, card}).align(Anchor::stretch, Anchor::end);
}

Element foot_panels(MatchParts& parts) {
  Element orders = button_bar(std::move(parts.orders)).name("orders");
  return column({orders.anchor(Anchor::centre, Anchor::end), floating_panel(parts.replay_bar)})
      .align(Anchor::stretch, Anchor::end);
}

Element panels_over_stage(const View& view, const MatchHeading& heading, MatchParts& parts) {
  const bool abreast = view.wider_than(three_abreast(parts.orders.size())) && !parts.replay_bar;
  const Element top_left = top_left_panels(heading, parts);
  const Element top_middle = top_middle_panels(heading, parts);
  const Element right = right_panels(view, parts);
  const Element foot = foot_panels(parts);
  if (parts.result) {
    return column({row({top_left, top_middle, right}).align(Anchor::start),
                   raised(parts.result).most_width(62_em).grow(), foot});
  }
  // A column of its own, so that a long list takes no room from the guide and the forecast.
  const Element left =
      column({top_left, spacer(), bottom_left_panels(view, parts)}).width(side_panel);
  if (abreast) return row({left, column({top_middle, foot}).grow(), right}).align(Anchor::stretch);
  return row({left, column({row({top_middle, right}).align(Anchor::stretch).grow(), foot}).grow()})
      .align(Anchor::stretch);
}

}  // namespace

bool has_room_to_float(const View& view) {
  return view.wider_than(56_em) && view.taller_than(30_em);
}

Box clear_part_of(const View& view, Box stage) {
  if (!has_room_to_float(view)) return stage;
  const Box inner = stage.inset(window_margin);
  const float top = view.theme.length(top_panels);
  return inner.part(0, top, inner.width, inner.height - top - view.theme.length(bottom_panels));
}

Box expected_stage(const View& view) {
  const Box window(0, 0, view.size.x, view.size.y);
  if (has_room_to_float(view)) return window;
  return window.part(0, 0, window.width - view.theme.length(side_panel),
                     window.height - view.theme.length(view.cramped() ? 7_em : 11_em));
}

float side_panels_reach(const View& view) {
  return has_room_to_float(view) ? view.theme.length(side_panel) + Theme::space(Space::normal) : 0;
}

Element order_button(const View& view, std::string name, std::string drawing, Button look,
                     Callback press) {
  if (has_room_to_float(view))
    return round_button(view, std::move(name), std::move(drawing), look, std::move(press));
  look.size = TextSize::small;
  return button(std::move(name), look, std::move(press));
}

Element float_match(const View& view, const MatchHeading& heading, MatchParts parts) {
  return layers({parts.stage, panels_over_stage(view, heading, parts).pad(Space::loose)});
}

}  // namespace othismos
