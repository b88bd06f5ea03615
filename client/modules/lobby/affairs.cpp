// What the lobby shows of the player's own affairs, round its list of matches.
#include <fmt/format.h>

#include "client/link/seats.h"
#include "client/modules/common/club_words.h"
#include "client/modules/common/words.h"
#include "client/modules/lobby/lobby_parts.h"
#include "client/paint/unicode.h"

namespace othismos {
namespace {

Element affair_row(const std::string& name, const std::string& title, const std::string& details,
                   Elements buttons) {
  const Element words =
      column({text(title, {.colour = palette::gold, .bold = true, .one_line = true}),
              text(details, style::small)});
  return row({Element(words).gap(Space::none).grow(), row(std::move(buttons)).gap(Space::tight)})
      .name(name)
      .gap(Space::tight)
      .pad(Space::normal, Space::tight)
      .fill(palette::umber);
}

Element challenge_row(const wire::Table& table, Client& client) {
  const std::string& match = table.match();
  const auto decline = [&client, match] {
    wire::ClientFrame frame;
    frame.mutable_decline_challenge()->set_match(match);
    client.send(frame);
    client.club().refresh_soon();
  };
  const auto accept = [&client, match] {
    client.enter(join_frame(match), true);
    client.club().refresh_soon();
  };
  const int side = has_seat(table, table.maker()) ? table.seats(table.maker()).side() : 0;
  return affair_row(
      "challenge:" + match, side_with_ratings(table, side),
      fmt::format("Challenges you · {} · {} · {}", game_name(table),
                  table.terms().rated() ? "Rated" : "Friendly", clock_in_words(table.terms())),
      {button("accept:" + match, {.label = "Accept", .lit = true, .size = TextSize::small}, accept),
       button("decline:" + match, {.label = "Decline", .size = TextSize::small}, decline)});
}

Element tournament_row(const wire::Tournament& tournament, const Services& services) {
  const auto look = [&services, id = tournament.id()] {
    services.client.club().viewed_tournament = id;
    services.navigation.open(Screen::bracket);
  };
  return affair_row(
      "open-tournament:" + tournament.id(), tournament.name(),
      fmt::format("A tournament · {} · {} of {} entered", duel_mode(tournament.options()).name,
                  tournament.entrants_size(), tournament.most_entrants()),
      {button("look:" + tournament.id(), {.label = "Look", .size = TextSize::small}, look)});
}

Element search_row(Club& club) {
  const wire::Circle::Search& search = club.circle().search();
  const std::string company = search.others() == 0
                                  ? "nobody else seeks one yet"
                                  : fmt::format("{} more seeking", search.others());
  return affair_row("search",
                    "Seeking a rival · " + time_in_words(static_cast<int>(search.seconds())),
                    fmt::format("{} · within {} points · {}",
                                duel_mode(club.sought()->options()).name, search.reach(), company),
                    {button("stop-seeking", {.label = "Stop", .size = TextSize::small},
                            [&club] { club.stop_seeking(); })});
}

Element rival_dialog(Club& club, const Lore& lore, bool& open) {
  const Callback close = [&open] { open = false; };
  Element list = column().gap(Space::tight);
  for (const DuelMode& mode : duel_modes) {
    const wire::MatchOptions options = mode.options(lore);
    const Element words =
        column({text(mode.name, style::heading),
                text(fmt::format("{} {}.", mode.caption, clock_in_words(rated_terms_for(options))),
                     style::faint)});
    list.add(list_item(
        std::string("seek:") + mode.id,
        row({medallion(mode.figure, Livery::ours, 2.8_em), Element(words).gap(Space::none).grow()}),
        false, [&club, options, close] {
          close();
          club.seek(options);
        }));
  }
  list.add(text("The match is rated. You lose it if your time runs out, or if you leave.",
                style::faint));
  return dialog("rival-form", "Find a rival", list, {button("cancel", {.label = "Cancel"}, close)},
                close, 32_em);
}

}  // namespace

Elements affairs(const Services& services, const wire::TournamentList& tournaments) {
  Club& club = services.client.club();
  Elements rows;
  for (const wire::Table& table : club.circle().challenges())
    rows.push_back(challenge_row(table, services.client));
  if (club.sought()) rows.push_back(search_row(club));
  if (club.awaits_the_best()) {
    rows.push_back(affair_row("tour", "Watching the best", "Waiting for a public match to begin.",
                              {button("stop-watching", {.label = "Stop", .size = TextSize::small},
                                      [&club] { club.stop_watching_the_best(); })}));
  }
  constexpr int most_tournaments = 2;
  for (int shown = 0; const wire::Tournament& one : tournaments.tournaments()) {
    const bool beckons = one.status() == wire::Tournament::ENTERING && !one.terms().bots();
    if (beckons && ++shown <= most_tournaments) rows.push_back(tournament_row(one, services));
  }
  if (!club.message_of_the_day().empty())
    rows.push_back(
        text(isolated(club.message_of_the_day()), {TextSize::small, palette::foam}).name("motd"));
  return rows;
}

Element rival_buttons(const Services& services, const Lore& lore, bool& choosing_mode) {
  Club& club = services.client.club();
  return row({button("find-rival",
                     {.label = "Find a rival",
                      .tip = "A rated match, with someone of your own strength.",
                      .size = TextSize::small},
                     [&choosing_mode] { choosing_mode = true; })
                  .grow(),
              button("watch-best",
                     {.label = "Watch the best",
                      .tip = "The top match, and then the next.",
                      .size = TextSize::small},
                     [&club] { club.watch_the_best(); })
                  .grow(),
              choosing_mode ? rival_dialog(club, lore, choosing_mode) : Element()})
      .gap(Space::tight);
}

}  // namespace othismos
