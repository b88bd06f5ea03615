#include "client/modules/match/match_menu.h"

#include "client/link/plans.h"
#include "client/link/seats.h"
#include "client/modules/common/club_tabs.h"
#include "client/modules/common/seat_controls.h"
#include "client/modules/common/words.h"
#include "client/modules/match/clock_line.h"
#include "client/modules/match/ways_on.h"

namespace othismos {
namespace {

bool asks_for_pause(const wire::Table& table) {
  return std::ranges::any_of(table.seats(), &wire::SeatView::wants_pause);
}

const char* pause_label(const wire::Table& table) {
  if (table.paused()) return "Go on with the match";
  if (own_seat(table).wants_pause()) return "No pause after all";
  return asks_for_pause(table) ? "Agree to a pause" : "Ask for a pause";
}

bool is_playing(const Feed& feed) { return feed.table.has_your_seat() && !feed.over; }

Element seat_row(const wire::Table& table, int seat, Client& client, Navigation& navigation) {
  const wire::SeatView& held = table.seats(seat);
  if (!held.can_hand_over() && !held.can_remove()) return {};
  const char* absence = held.present() ? "" : "away";
  Element line = row({text(held.name(), {.bold = true, .one_line = true}).grow(),
                      text(held.stood_in_for() ? "led by the AI" : absence, style::faint)});
  Element choices = row().gap(Space::tight);
  if (held.can_hand_over())
    choices.add(button(
        "hand-over:" + std::to_string(seat),
        {.label = "Hand to the AI",
         .tip = "Until they take the seat back.",
         .size = TextSize::small},
        [&client, match = table.match(), seat] { client.send(hand_over_frame(match, seat)); }));
  if (held.can_remove()) choices.add(remove_button(table, seat, client, navigation));
  return flow({line.grow(), choices}).gap(Space::tight);
}

}  // namespace

Element MatchMenu::opener() {
  return button("menu",
                {.label = "Menu",
                 .action = Action::menu,
                 .tip = "Pause, invite, see to the players, leave or concede.",
                 .size = TextSize::small},
                [this] { open(); });
}

Element MatchMenu::layer(const Elements& more) {
  if (!open_ || !joined_.feed()) return {};
  const Feed& feed = *joined_.feed();
  Elements entries{entry("stay", {.label = "Stay", .action = Action::menu}, [] {}).first_focus()};
  const auto append = [&](const Elements& some) {
    entries.insert(entries.end(), some.begin(), some.end());
  };
  append(more);
  if (!joined_.projector())
    append(feed.table.has_your_seat() ? players_entries() : spectators_entries());
  if (is_playing(feed)) append(truce_entries());
  append(ways_out());
  const Element body =
      column({grid(12_em, 2, entries), profiles(), is_playing(feed) ? seats() : Element()});
  return dialog("match-menu", feed.table.title(), body, {}, [this] { close(); }, 33_em);
}

Element MatchMenu::entry(std::string name, const Button& look, Callback press) {
  return button(std::move(name), look, [this, press = std::move(press)] {
    close();
    if (joined_.feed()) press();
  });
}

Elements MatchMenu::players_entries() {
  const wire::Table& table = joined_.feed()->table;
  const char* closed = joined_.feed()->over ? "The match is over." : "";
  wire::ClientFrame pause;
  pause.mutable_set_pause()->set_match(table.match());
  pause.mutable_set_pause()->set_wanted(!own_seat(table).wants_pause() && !table.paused());
  const auto invite = [this](bool to_own_view) {
    return
        [this, to_own_view] { joined_.client().copy_invite(joined_.feed()->table, to_own_view); };
  };
  return {!table.tournament().empty() ? Element()
                                      : entry("ask-pause",
                                              {.label = pause_label(table),
                                               .closed = closed,
                                               .lit = asks_for_pause(table),
                                               .tip = "It pauses when every player asks."},
                                              [this, pause] { joined_.client().send(pause); }),
          entry("copy-invite",
                {.label = "Copy an invite",
                 .closed = closed,
                 .tip = "To watch, or to join if there is room."},
                invite(false)),
          entry("share-view",
                {.label = "Invite to your own view",
                 .closed = closed,
                 .tip = "For a friend or a coach: they see your secrets."},
                invite(true))};
}

Elements MatchMenu::truce_entries() {
  const wire::Table& table = joined_.feed()->table;
  const auto sending = [this](const wire::ClientFrame& frame) {
    return [this, frame] { joined_.client().send(frame); };
  };
  Elements entries;
  if (table.can_call_off()) {
    wire::ClientFrame frame;
    frame.mutable_call_off()->set_match(table.match());
    entries.push_back(entry(
        "call-off", {.label = "Call it off", .tip = "With no result, until both sides have moved."},
        sending(frame)));
  }
  if (!table.can_offer_draw()) return entries;
  const bool offered = own_seat(table).offers_draw();
  const bool asked = draw_offerer(table) != nullptr;
  entries.push_back(entry("draw",
                          {.label = asked     ? "Accept the draw"
                                    : offered ? "No draw after all"
                                              : "Offer a draw",
                           .lit = asked},
                          sending(draw_offer_frame(table.match(), !offered))));
  if (asked)
    entries.push_back(entry("no-draw", {.label = "Decline the draw"},
                            sending(draw_offer_frame(table.match(), false))));
  return entries;
}

Element MatchMenu::profiles() {
  const wire::Table& table = joined_.feed()->table;
  Elements names;
  for (int seat = 0; seat < table.seats_size() && joined_.client().ready(); ++seat) {
    const wire::SeatView& held = table.seats(seat);
    if (held.account().empty() || &held == &own_seat(table)) continue;
    const auto open = [this, account = held.account()] {
      close();
      open_profile(joined_.client(), navigation_, account);
    };
    names.push_back(
        list_item("about:" + std::to_string(seat),
                  row({text("Profile", style::faint),
                       text(held.name(), {.size = TextSize::small, .one_line = true}).grow()}),
                  false, open));
  }
  return names.empty() ? Element() : grid(12_em, 2, names);
}

Elements MatchMenu::spectators_entries() {
  const Feed& feed = *joined_.feed();
  const bool allowed = feed.table.terms().broadcast() || feed.over;
  Elements entries;
  for (const int side : {0, 1}) {
    wire::ClientFrame frame = watch_frame(feed.table.match());
    frame.mutable_watch_match()->set_side(side);
    entries.push_back(
        entry("see-as:" + std::to_string(side),
              {.label = "See as " + side_name(feed.table, side),
               .closed = allowed ? "" : "Not until the end: this match is not broadcast."},
              [this, frame] { joined_.client().send(frame); }));
  }
  wire::ClientFrame both = watch_frame(feed.table.match());
  both.mutable_watch_match()->set_both_sides(true);
  if (allowed && feed.table.duel())
    entries.push_back(entry("see-both", {.label = "See both sides' secrets"},
                            [this, both] { joined_.client().send(both); }));
  return entries;
}

Elements MatchMenu::ways_out() {
  Client& client = joined_.client();
  const bool playing = is_playing(*joined_.feed());
  const Question concede{"Concede?", "You give up this match, for good.", "Concede",
                         [&client, match = joined_.match()] {
                           if (client.feed(match) && !client.feed(match)->over)
                             client.command(match, concession());
                         }};
  return {entry("reference",
                {.label = "Reference", .closed = client.ready() ? "" : "It needs a server."},
                [this] { navigation_.open(Screen::reference); }),
          entry("settings", {.label = "Settings"}, [this] { navigation_.open(Screen::settings); }),
          playing && joined_.feed()->table.terms().rated()
              ? Element()
              : entry("leave", {.label = playing ? "Leave it for later" : "Leave"},
                      [this] {
                        if (joined_.projector()) return leave_replay(joined_, navigation_);
                        navigation_.open(Screen::lobby);
                        joined_.leave();
                      }),
          playing ? entry("concede", {.label = "Concede"},
                          [this, concede] { navigation_.ask(concede); })
                  : Element()};
}

Element MatchMenu::seats() {
  const wire::Table& table = joined_.feed()->table;
  Element all = column(
      {rule(palette::terracotta),
       flow({text(table.terms().invite_only() ? "Private: it needs an invite" : "Open to everyone",
                  style::label)
                 .grow(),
             is_maker(table) && !table.terms().rated() ? access_button(table, joined_.client())
                                                       : Element()})});
  for (int seat = 0; seat < table.seats_size(); ++seat)
    all.add(seat_row(table, seat, joined_.client(), navigation_));
  return all.name("players");
}

}  // namespace othismos
