#include "client/app/chrome.h"

#include "client/app/chrome_parts.h"

namespace othismos {
namespace {

constexpr TextStyle masthead_title{TextSize::title, palette::glaze, true, Align::left, true, true};
constexpr TextStyle masthead_line{TextSize::small, palette::glaze, false, Align::left, false, true};

TextStyle at_the_right(TextStyle style) {
  style.align = Align::right;
  return style;
}

// With a space for no words, so that the masthead keeps its height.
Element steady_text(const std::string& words, const TextStyle& style) {
  return text(words.empty() ? " " : words, style);
}

Element masthead_middle(const Page& page) {
  return column({page.middle})
      .align(Anchor::stretch, Anchor::centre)
      .anchor(Anchor::stretch, Anchor::stretch)
      .grow();
}

Element full_masthead(const Page& page) {
  Element left = column({text(page.title, masthead_title).name("title"),
                         steady_text(page.subtitle, masthead_line).name("subtitle")})
                     .gap(Space::none);
  Element right = column({steady_text(page.status, at_the_right(masthead_title)).name("status"),
                          steady_text(page.score, at_the_right(masthead_line)).name("score")})
                      .gap(Space::none);
  // Or the middle would shift with every change of the words beside it.
  if (page.middle) {
    left.least_width(15_em).most_width(22_em);
    right.least_width(13_em).most_width(18_em);
  }
  return row({left, masthead_middle(page), right})
      .gap(Space::loose)
      .pad(Space::loose, Space::hair)
      .least_height(3.45_em)
      .fill(palette::terracotta);
}

// The subtitle and the score move to the footer.
Element folded_masthead(const Page& page) {
  const TextStyle style{TextSize::small, palette::glaze, true, Align::left, false, true};
  Element title = text(page.title, style).name("title");
  Element status = text(page.status, at_the_right(style)).name("status");
  Element middle = masthead_middle(page);
  if (page.middle) {
    middle.least_width(5_em);
    title.most_width(9_em);
    status.most_width(9_em);
  }
  const Element clock = page.clock ? row({page.clock}).fill(palette::glaze) : Element();
  return row({title, middle, status, clock})
      .pad(Space::normal, Space::hair)
      .fill(palette::terracotta);
}

}  // namespace

Element stand_in_row(const View& view, const Chrome& chrome) {
  if (!chrome.take_seat_back) return {};
  const Button take{.label = "Take your seat back",
                    .action = Action::autoplay,
                    .lit = true,
                    .size = TextSize::small};
  const char* words = view.cramped() ? "The AI stands in." : "The AI is standing in for you.";
  return flow({text(words, {.colour = palette::gold, .bold = true}).name("stand-in"),
               button("take-seat-back", take, chrome.take_seat_back)})
      .align(Anchor::centre, Anchor::centre)
      .gap(Space::loose)
      .pad(Space::normal, Space::hair)
      .fill(palette::wine);
}

Element with_chrome(const View& view, const Page& page, const Chrome& chrome) {
  Element body = layers({page.body}).name("page").grow();
  if (page.bare || float_chrome(view, page, chrome)) return body;
  Element screen = column().gap(Space::none).fill(palette::glaze);
  if (!page.title.empty()) {
    screen.add(view.cramped() ? folded_masthead(page) : full_masthead(page));
    if (!view.cramped()) screen.add(tab_strip(view, page, chrome));
    body.pad(Space::normal, Space::tight);
  }
  return screen.add(stand_in_row(view, chrome)).add(body).add(footer_line(view, page, chrome));
}

}  // namespace othismos
