#include "tests/client/club/at_the_club.h"
#include "tests/player/panes.h"
#include "tests/player/tour.h"

namespace othismos {
namespace {

// As long as the player's own is.
std::string rival_name(const Tour& tour, int number) {
  constexpr std::array names{"Xerxes",    "Artemisia", "Themistokles", "Gorgo",
                             "Mardonios", "Aspasia",   "Brasidas"};
  return tour.name().size() < 24 ? names.at(number)
                                 : tour.name().substr(1) + std::to_string(number);
}

void tour_people(Tour& tour, AtTheClub& club, const std::string& prefix) {
  Player& player = club.player;
  const std::string rival = account_of(club.other);
  club.admin({"motd", "The autumn games begin at eight. Be civil, and bring your own shield."});
  club.other.ask(challenge_frame(club.own_account, options_for("draft"), rated_terms(600, 15)));
  club.other.ask(bond_frame(club.own_account, wire::SetBond::FRIEND));
  club.other.ask(whisper_frame(club.own_account, "Lay down your arms."));
  club.other.ask(speech(tour.name() + ", are you afraid?"));
  player.await("accept:" + club.other.match());
  player.click("find-rival");
  tour.stop(player, prefix + "-find-rival");
  player.click("seek:phalanx");
  player.await("search");
  tour.stop(player, prefix + "-challenged");
  player.click("stop-seeking");

  club.go_to("people", "people");
  player.click("person:" + rival);
  player.await("befriend");
  player.await_text("Lay down");
  tour.stop(player, prefix + "-people");
  player.click("challenge");
  tour.stop(player, prefix + "-challenge");
  player.click("cancel");
  player.click("report");
  tour.stop(player, prefix + "-report");
  player.click("send-report");
  club.other.link.leave(std::string(club.other.match()));
}

void tour_ranks(Tour& tour, AtTheClub& club, const std::string& prefix) {
  Player& player = club.player;
  club.appoint_the_player();
  for (int game = 0; game < 12; ++game)
    club.rate(club.other, *std::next(club.guests.begin(), game % 4));
  club.go_to("ladder", "ladder");
  player.click("ladder:cards");
  player.await("rung:5");
  tour.stop(player, prefix + "-ladder");
  player.click("rung:1");
  player.await("moderate");
  tour.stop(player, prefix + "-profile");
  player.click("moderate");
  player.click("sanction-deed:less");
  tour.stop(player, prefix + "-sanction");
  player.click("cancel");
  for (const char* pane : {"1", "2"}) {
    if (!player.sees("profile:1")) break;
    player.click(std::string("profile:") + pane);
    tour.stop(player, prefix + "-profile-" + pane);
  }
  turn_to_pane(club.player, "profile:0");
  club.go_to("you", "profile");
  player.click("delete-account");
  tour.stop(player, prefix + "-deletion");
  player.click("cancel");

  club.admin({"mute", account_of(club.other), "--for", "2h", "--reason", "Taunting"});
  club.admin({"ban-address", "2001:db8:aaaa:bbbb::/64"});
  club.go_to("order", "docket");
  player.await_text("Abuse");
  tour.stop(player, prefix + "-order");
  turn_to_pane(club.player, "docket:1");
  tour.stop(player, prefix + "-order-bans");
}

void tour_games(Tour& tour, AtTheClub& club, const std::string& prefix) {
  Player& player = club.player;
  const auto founding = founding_frame(tour.name() + "'s autumn games", wire::Tournament::KNOCKOUT,
                                       options_for("cards"), 6, 600);
  const std::string id = club.guests.front().answer_to(founding).tournament().id();
  club.go_to("tournaments", "tournaments");
  player.await("tournament:" + id);
  tour.stop(player, prefix + "-tournaments");
  player.click("tournament:" + id);
  player.await("enter");
  tour.stop(player, prefix + "-entering");
  for (Guest& one : club.guests) one.ask(tournament_frame(id, wire::TournamentOrder::ENTER));
  for (Guest& one : club.guests) {
    const wire::Circle circle = one.answer_to(circle_frame()).circle();
    if (circle.summonses().empty()) continue;
    one.ask(join_frame(circle.summonses(0).match()));
    one.link.leave(circle.summonses(0).match());
    break;
  }
  player.await_text("withdrawn");
  turn_to_pane(club.player, "bracket:1");
  tour.stop(player, prefix + "-bracket");
  for (Guest& one : club.guests) {
    if (&one == &club.guests.back()) break;
    one.ask(tournament_frame(id, wire::TournamentOrder::WITHDRAW));
    for (const wire::Circle circle = one.answer_to(circle_frame()).circle();
         const wire::Table& table : circle.summonses()) {
      one.ask(join_frame(table.match()));
      one.link.leave(table.match());
      one.catch_up();
    }
  }
  turn_to_pane(club.player, "bracket:0");
  player.await_that("its end", [&] { return !player.reads("Under way"); });
  turn_to_pane(club.player, "bracket:1");
  tour.stop(player, prefix + "-champion");
}

void tour_the_club(Tour& tour, const Launch& launch, const std::string& prefix) {
  AtTheClub club(launch, rival_name(tour, 0));
  for (int number = 1; number <= 6; ++number) club.guest(rival_name(tour, number));
  tour_people(tour, club, prefix);
  tour_ranks(tour, club, prefix);
  tour_games(tour, club, prefix);
}

TOUR("club") { tour_the_club(tour, tour.launch(), "club"); }

// Each tab must be turned to for its layout to be checked, and only large text has them.
TOUR("club-tabs") {
  Launch launch = tour.launch();
  launch.text_scale = 200;
  tour_the_club(tour, launch, "club-tabs");
}

TOUR("audience") {
  AtTheClub club(tour.launch(), rival_name(tour, 0));
  Player& player = club.player;
  Guest& rival = club.guest(rival_name(tour, 1));
  wire::Terms terms = rated_terms(600, 15);
  terms.set_broadcast(true);
  for (const auto& [mode, steps] :
       {std::pair<std::string, int>{"cards", 5}, {"phalanx", 16}, {"skirmish", 30}}) {
    AtTheClub::begin_between(club.other, rival, mode, terms);
    const std::string match = rival.match();
    club.play_between(club.other, rival, steps);
    player.click("watch:" + match);
    player.await("tide");
    tour.stop(player, mode == "skirmish" ? "audience" : "audience-" + mode);
    if (mode != "phalanx") {
      player.click("other-side");
      player.await_text("behind");
      player.await("tide");
      tour.stop(player, "audience-both-" + mode);
    }
    if (mode == "skirmish") break;
    for (Guest* one : {&club.other, &rival}) one->catch_up();
    if (!rival.feed().over) rival.play(concession());
    for (Guest* one : {&club.other, &rival}) one->link.leave(match);
    player.click("way-on");
  }
  player.press(Action::clean_view);
  tour.stop(player, "audience-clean");
  player.press(Action::clean_view);
  player.click("rewind");
  player.await("to-now");
  tour.stop(player, "audience-rewound");
  player.click("to-now");
  club.play_between(club.other, rival, 1000);
  player.click("watch-replay");
  player.click("turning-point");
  player.await("try-from-here");
  tour.stop(player, "review");
}

TOUR("rated") {
  AtTheClub club(tour.launch(), rival_name(tour, 0));
  Player& player = club.player;
  Guest shadow(club.loop, player.credentials());
  for (const std::string mode : {"cards", "skirmish", "phalanx"}) {
    AtTheClub::begin_between(club.other, shadow, mode, rated_terms(600, 15));
    const std::string match = shadow.match();
    player.click("return:" + match);
    club.play_between(club.other, shadow, 4);
    club.other.ask(draw_offer_frame(match, true));
    player.await("accept-draw");
    tour.stop(player, "rated-" + mode);
    club.other.play(concession());
    player.await_text("Your rating is now");
    tour.stop(player, "rated-result-" + mode);
    for (Guest* one : {&club.other, &shadow}) one->link.leave(match);
    player.click("way-on");
  }
}

TOUR("round-robin") {
  AtTheClub club(tour.launch(), rival_name(tour, 0));
  Player& player = club.player;
  for (int number = 1; number <= 5; ++number) club.guest(rival_name(tour, number));
  const auto founding =
      founding_frame("The league", wire::Tournament::ROUND_ROBIN, options_for("cards"), 5, 600);
  const std::string id = club.guests.front().answer_to(founding).tournament().id();
  for (Guest& one : club.guests) one.ask(tournament_frame(id, wire::TournamentOrder::ENTER));
  for (Guest& one : club.guests) {
    const wire::Circle circle = one.answer_to(circle_frame()).circle();
    if (circle.summonses().empty()) continue;
    one.ask(join_frame(circle.summonses(0).match()));
    one.ask(ready_frame(one.match(), true));
  }
  for (Guest& one : club.guests) {
    one.catch_up();
    if (!one.link.feeds().empty() && one.feed().prompt) one.play(concession());
  }
  club.go_to("tournaments", "tournaments");
  player.click("tournament:" + id);
  player.await_screen("bracket");
  player.await_text("Under way");
  tour.stop(player, "round-robin");
}

TOUR("team-talk") {
  AtTheClub club(tour.launch(), rival_name(tour, 0));
  Player& player = club.player;
  Guest shadow(club.loop, player.credentials());
  Guest& ally = club.guest(rival_name(tour, 1));
  shadow.ask(
      plan_match(options_for("skirmish"), {{{wire::PERSON, wire::PERSON}, {wire::PERSON}}}, true));
  const std::string match = shadow.match();
  for (Guest* one : {&ally, &club.other}) {
    one->ask(join_frame(match));
    one->ask(ready_frame(match, true));
  }
  player.click("return:" + match);
  player.await_screen("battle");
  club.other.ask(autoplay_frame(match));
  player.await_text("is on Auto");
  tour.stop(player, "rival-on-auto");
  player.press(Action::talk);
  player.click("to-team");
  player.click("say");
  player.type("Hold the ford");
  player.press(Action::confirm);
  player.await_text("Hold the ford");
  tour.stop(player, "team-talk");
}

TOUR("rated-endings") {
  AtTheClub club(tour.launch(), rival_name(tour, 0), {"--desertion", "1"});
  Player& player = club.player;
  Guest shadow(club.loop, player.credentials());
  const auto begin_with = [&](Guest& rival) {
    AtTheClub::begin_between(rival, shadow, "cards", rated_terms(600, 0));
    player.click("return:" + shadow.match());
    player.await_screen("cards");
  };
  begin_with(club.other);
  player.press(Action::menu);
  player.click("call-off");
  player.await_text("is called off");
  tour.stop(player, "rated-called-off");
  shadow.link.leave(std::string(shadow.match()));

  Guest& deserter = club.guest(rival_name(tour, 1));
  begin_with(deserter);
  club.play_between(deserter, shadow, 2);
  shadow.catch_up();
  if (shadow.feed().prompt) club.play_between(deserter, shadow, 1);
  club.guests.pop_back();
  player.await_text("left the field");
  tour.stop(player, "rated-deserted");
}

TOUR("shut-out") {
  for (const std::string deed : {"kick", "ban"}) {
    AtTheClub club(tour.launch(), rival_name(tour, 0));
    Words order{deed, club.own_account, "--reason", "Taunting, after a warning"};
    if (deed == "ban") order.insert(order.end(), {"--for", "2d"});
    club.admin(order);
    club.player.await_text("Taunting");
    tour.stop(club.player, "shut-out-" + deed);
  }
}

}  // namespace
}  // namespace othismos
