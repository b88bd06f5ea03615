#include "client/modules/common/chat.h"
#include "client/modules/common/words.h"
#include "client/modules/lobby/match_form.h"
#include "client/modules/lobby/table_model.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

// Two maps for a duel and one against monsters, a pitch, and a world that is only for co-op.
Lore lore_for_the_form(bool drafts = false) {
  wire::Library library;
  library.set_drafts(drafts);
  for (const std::string id : {"plain", "gorge", "lair"}) {
    wire::MapView& map = *library.add_maps();
    map.set_id(id);
    map.mutable_ground()->set_name(id);
    map.set_versus(id != "lair");
    map.set_coop(id == "lair");
  }
  library.add_pitches()->set_id("pass");
  library.add_worlds()->set_id("greece");
  library.mutable_worlds(0)->add_goals(wire::CampaignOptions::COOP);
  Lore::Entry& city = *library.mutable_glossary()->add_entries();
  city.set_kind(wire::Glossary::CITY);
  city.set_id("argos");
  library.add_cards()->set_id("owl");
  return {library, nullptr};
}

struct FilledForm {
  std::optional<MatchForm::Line> line(const std::string& name) const {
    const auto all = form.lines(lore);
    const auto found = std::ranges::find(all, name, &MatchForm::Line::name);
    return found == all.end() ? std::nullopt : std::optional(*found);
  }
  void step(const std::string& name, int by) { form.step(line(name).value(), by); }
  wire::CreateMatch plan() const { return form.request(lore).value().create_match(); }

  Lore lore = lore_for_the_form();
  MatchForm form;
};

TEST_CASE_METHOD(FilledForm, "A draft is offered in versus and takes the place of a ground") {
  CHECK_FALSE(line("parties"));
  lore = lore_for_the_form(true);
  step("parties", 1);
  CHECK_FALSE(line("ground"));
  CHECK(plan().options().skirmish().draft());
  CHECK(plan().options().skirmish().map().empty());
  step("sides", 4);
  REQUIRE(plan().options().skirmish().monsters());
  CHECK_FALSE(line("parties"));
  CHECK_FALSE(plan().options().skirmish().draft());
}

TEST_CASE("A map is shown with the objective that it has in that kind of match") {
  wire::MapView map;
  map.mutable_ground()->add_shrines(3);
  map.set_versus_goal(6);
  CHECK(objective_of(ground_as_played(map, true)) == "End 6 turns on a shrine.");
  CHECK(objective_of(ground_as_played(map, false)) == "Clear the field.");
  CHECK(ground_as_played(map, false).shrines().empty());
}

TEST_CASE_METHOD(FilledForm, "An untouched form is a private skirmish against the normal AI") {
  CHECK(plan().ready());
  CHECK(plan().terms().invite_only());
  CHECK(plan().options().skirmish().map() == "plain");
  CHECK(plan().options().skirmish().heroes() == 4);
  REQUIRE(plan().seats_size() == 2);
  CHECK(plan().seats(1).player() == wire::NORMAL_AI);
}

TEST_CASE_METHOD(FilledForm, "A table for two is public and waits and asks about no AI") {
  step("sides", 1);
  step("turn-clock", 2);
  CHECK_FALSE(line("ai"));
  CHECK_FALSE(plan().ready());
  CHECK_FALSE(plan().terms().invite_only());
  CHECK(plan().terms().turn_seconds() == 60);
  step("open-to", -1);
  CHECK(plan().terms().broadcast());
}

TEST_CASE_METHOD(FilledForm, "The form offers only the grounds that suit its sides") {
  step("ground", -1);
  CHECK(plan().options().skirmish().map() == "gorge");
  step("sides", -1);
  CHECK(form.value_of(line("ground").value()) == "lair");
  CHECK(plan().options().skirmish().map() == "lair");
  CHECK(plan().options().skirmish().monsters());
  CHECK(plan().seats_size() == 5);
}

TEST_CASE_METHOD(FilledForm, "A phalanx names a city only for the AI and none if it is rolled") {
  const auto options = [&] { return plan().options().phalanx().ShortDebugString(); };
  step("mode", 1);
  CHECK_FALSE(line("levies"));
  form.set_full_levy(14);
  CHECK(options() == R"(ground: "pass")");
  step("rival-city", 1);
  CHECK(options() == R"(ground: "pass" cities: "" cities: "argos")");
  step("sides", 1);
  CHECK_FALSE(line("rival-city"));
  CHECK(options() == R"(ground: "pass")");
  CHECK(form.takes_levy());
  step("sides", -1);
  step("levies", 1);
  CHECK(options() == R"(ground: "pass" levies: 14 levies: 14)");
  CHECK_FALSE(form.takes_levy());
}

TEST_CASE_METHOD(FilledForm, "Ties are asked about only when agility sets the order") {
  CHECK(line("ties"));
  step("order", 1);
  CHECK_FALSE(line("ties"));
}

TEST_CASE_METHOD(FilledForm, "A campaign needs a world for its goal and co-op seats no enemy") {
  step("mode", 2);
  CHECK_FALSE(form.request(lore));
  step("sides", 5);
  step("ai", 1);
  CHECK_FALSE(line("goal"));
  CHECK(plan().options().campaign().difficulty() == wire::CampaignOptions::HARD);
  CHECK(plan().seats_size() == 2);
}

TEST_CASE_METHOD(FilledForm, "Cards are for two seats whatever sides were chosen before") {
  step("sides", 3);
  step("mode", -1);
  CHECK(line("sides").value().values.size() == 3);
  CHECK(plan().options().has_cards());
  CHECK(plan().seats_size() == 2);
}

wire::Table table_with_a_free_seat() {
  wire::Table table;
  table.set_title("The Pass");
  table.mutable_options()->mutable_phalanx();
  table.set_maker(0);
  table.add_seats()->set_name("Leonidas");
  table.add_seats()->set_side(1);
  for (wire::SeatView& seat : *table.mutable_seats()) seat.set_player(wire::PERSON);
  return table;
}

TEST_CASE("A listed match offers the ways in that are open") {
  using enum ListedMatch::Way;
  wire::Table table = table_with_a_free_seat();
  CHECK(listed_match(table).sides == "Leonidas against (open)");
  CHECK(listed_match(table).ways == std::vector{join, watch});
  table.mutable_seats(1)->set_name("Xerxes");
  table.set_status(wire::Table::PLAYING);
  CHECK(listed_match(table).ways == std::vector{watch});
  table.set_your_seat(1);
  CHECK(listed_match(table).ways == std::vector{go_back});
  table.set_status(wire::Table::HALTED);
  CHECK(listed_match(table).ways == std::vector{concede});
}

TEST_CASE("A listed match says that it is the player's turn and for how long") {
  wire::Table table = table_with_a_free_seat();
  table.set_your_seat(0);
  table.set_spectators(2);
  table.mutable_terms()->set_turn_seconds(60);
  table.mutable_terms()->set_invite_only(true);
  table.mutable_seats(0)->set_awaited(true);
  table.mutable_seats(0)->set_seconds_left(45);
  CHECK(listed_match(table).details ==
        "Your turn, 0:45 left · private · 2 watching · Phalanx · The Pass");
}

TEST_CASE("A player can pass a free seat round the three AIs and back") {
  wire::Table table = table_with_a_free_seat();
  CHECK_FALSE(listed_seat(table, 1).change);
  table.set_your_seat(0);
  CHECK(listed_seat(table, 0).name == "Leonidas (you)");
  CHECK(listed_seat(table, 0).details == "Side 1 · maker · not ready");
  CHECK_FALSE(listed_seat(table, 0).change);
  for (const wire::Player next : {wire::NORMAL_AI, wire::HARD_AI, wire::EASY_AI, wire::PERSON}) {
    CHECK(listed_seat(table, 1).change.value().set_player().player() == next);
    table.mutable_seats(1)->set_player(next);
  }
}

TEST_CASE("A row of the lobby tells ratings, turn and score") {
  wire::Table table;
  table.set_title("Ostraka");
  table.set_status(wire::Table::PLAYING);
  table.mutable_options()->mutable_cards();
  table.mutable_terms()->set_rated(true);
  table.mutable_score()->set_turn(4);
  for (const int side : {0, 1}) {
    wire::SeatView& seat = *table.add_seats();
    seat.set_side(side);
    seat.set_name(side == 0 ? "Ann" : "Bea");
    seat.mutable_rating()->set_points(1600 - 100 * side);
    seat.mutable_rating()->set_provisional(side == 1);
    table.mutable_score()->add_sides(6 - 2 * side);
  }
  CHECK(listed_match(table).sides == "Ann (1600) against Bea (1500?)");
  CHECK(listed_match(table).details == "Under way · turn 4 · 6–4 · rated · Cards · Ostraka");
}

}  // namespace
}  // namespace othismos
