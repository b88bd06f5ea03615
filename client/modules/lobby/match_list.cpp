#include "client/link/plans.h"
#include "client/modules/lobby/lobby_parts.h"
#include "client/modules/lobby/table_model.h"

namespace othismos {
namespace {

Element way_button(ListedMatch::Way way, const std::string& match, bool own_turn,
                   const Services& services) {
  const auto go_in = [&services, match](wire::ClientFrame (*request)(const std::string&)) {
    return [&services, match, request] {
      // A match that is new to the client takes the screen by itself, when it begins.
      const bool known = services.client.feed(match) != nullptr;
      services.client.enter(request(match));
      if (known) services.navigation.resume();
    };
  };
  switch (way) {
    case ListedMatch::Way::join:
      return button("join:" + match, {.label = "Join", .lit = true}, go_in(join_frame));
    case ListedMatch::Way::watch:
      return button("watch:" + match, {.label = "Watch", .tip = "Match " + match},
                    go_in(watch_frame));
    case ListedMatch::Way::go_back:
      return button("return:" + match, {.label = "Return", .lit = own_turn}, go_in(join_frame));
    case ListedMatch::Way::concede: break;
  }
  const Question question{"Concede this match?",
                          "A fault has stopped it. It may go on after the server's next start.",
                          "Concede", [&services, match] { services.client.give_up(match); }};
  return button("concede:" + match, {.label = "Concede", .tip = question.text},
                [&services, question] { services.navigation.ask(question); });
}

Element match_row(const wire::Table& table, const Services& services) {
  const ListedMatch listed = listed_match(table);
  const Colour ink = listed.own_turn ? palette::gold : palette::clay;
  Element line = row({column({text(listed.sides, {.bold = true, .one_line = true}),
                              text(listed.details, {TextSize::small, ink, listed.own_turn})})
                          .gap(Space::none)
                          .grow()});
  for (const ListedMatch::Way way : listed.ways)
    line.add(way_button(way, table.match(), listed.own_turn, services));
  return line.name("match:" + table.match())
      .gap(Space::tight)
      .pad(Space::normal, Space::tight)
      .fill(palette::glaze.faded(0.45F));
}

}  // namespace

Element match_list(const View& view, const Elements& first_rows,
                   const wire::List<wire::Table>& tables, const Services& services) {
  if (tables.empty() && first_rows.empty()) {
    return scroll(
               "matches",
               column({picture("wreath", view.cramped() ? 3.5_em : 7_em, {Colour{}.faded(0.35F)}),
                       text("Nobody has taken the field yet.",
                            {.colour = palette::dust, .align = Align::centre})})
                   .align(Anchor::centre, Anchor::centre))
        .unfocusable();
  }
  Element rows = column(first_rows).gap(Space::tight);
  for (const wire::Table& table : tables) rows.add(match_row(table, services));
  return scroll("matches", rows);
}

}  // namespace othismos
