// The draft, and what else keeps versus honest.
#include "server/rules/heroes/gear.h"
#include "server/rules/heroes/party.h"
#include "server/rules/skirmish/draft.h"
#include "server/rules/skirmish/muster.h"
#include "server/rules/skirmish/skirmish.h"
#include "tests/support/board.h"

namespace othismos {
namespace {

struct Drafting {
  Drafting() {
    skirmish::Options options;
    options.set_draft(true);
    state = skirmish::muster(shipped_edition()->content, options, {{Side::first}, {Side::second}},
                             dice, cues);
  }

  static wire::Command choice_of(const std::string& id) {
    wire::Command command;
    command.mutable_skirmish()->mutable_choose()->set_choice(id);
    return command;
  }

  void give(const wire::Command& command) {
    const Seat seat = drafter_in(state);
    REQUIRE_FALSE(skirmish::check(state, seat, command));
    skirmish::apply({state, dice, cues}, seat, command);
  }

  std::string take_first() {
    std::string id = choices_in(state).front();
    give(choice_of(id));
    return id;
  }

  SecretDice dice = SecretDice::seeded(1);
  Cues cues;
  skirmish::State state;
};

TEST_CASE("A draft strikes two maps, bans two heroes, and picks one, two, two") {
  Drafting draft;
  const Side first = draft.state.draft.value().first;
  const Map* last_map = draft.state.draft.value().maps.back();
  std::string order;
  Lines own_picks;
  while (draft.state.draft) {
    const auto [kind, side] = next_step_in(draft.state);
    order += (side == first ? "SBP" : "sbp")[kind];
    const std::string id = draft.take_first();
    if (order.back() == 'P') own_picks.push_back(draft.state.content().heroes.at(id).name);
  }
  CHECK(order == "sSbBPppPPppP");
  CHECK(draft.state.setup.map == last_map);
  Lines fielded;
  for (const skirmish::Unit& unit : draft.state.units) {
    if (unit.side() == first) fielded.push_back(unit.who->name);
    CHECK(count(unit.figures().talents) == unit.figures().level);
  }
  CHECK(fielded == own_picks);
}

TEST_CASE("Nobody drafts out of turn, or a hero who is gone") {
  Drafting draft;
  draft.take_first();
  draft.take_first();
  const std::string banned = draft.take_first();
  const Seat seat = drafter_in(draft.state);
  CHECK(skirmish::check(draft.state, seat, Drafting::choice_of(banned)).value().code() ==
        Refusal::NOT_FOUND);
  CHECK(
      skirmish::check(draft.state, {1 - seat.value}, Drafting::choice_of("sinon")).value().code() ==
      Refusal::NOT_YOUR_TURN);
}

TEST_CASE("A client that knows nothing of drafts gets through one by deploying as suggested") {
  Drafting draft;
  wire::Command deploy;
  deploy.mutable_skirmish()->mutable_deploy();
  while (draft.state.draft) {
    const wire::Prompt prompt = prompt_for(draft.state, drafter_in(draft.state));
    REQUIRE(prompt.skirmish().has_deploy());
    REQUIRE(prompt.skirmish().deploy().suggested().empty());
    draft.give(deploy);
  }
  CHECK(draft.state.units.size() == 8);
}

TEST_CASE("Conceding a draft loses the match") {
  Drafting draft;
  const Seat seat = drafter_in(draft.state);
  wire::Command concede;
  concede.mutable_concede();
  draft.give(concede);
  CHECK(draft.state.course.result.value().winner == side_numbered(1 - seat.value));
}

TEST_CASE("Every versus map has shrines to hold") {
  const Content& content = shipped_edition()->content;
  for (const auto& [id, map] : content.maps) {
    INFO(id);
    if (map.versus) CHECK(skirmish::empty_field({&content, &map}).objective() == wire::HOLD);
  }
}

TEST_CASE("A versus hero buys two items and no two alike, and leaves any more at home") {
  const Content& content = shipped_edition()->content;
  const auto ware = [&](const char* id) { return &content.wares.at(id); };
  Hero hero{.purse = purse_of(content.rules.versus_purse), .bag = {ware("thunderstone")}};
  hero.scores = content.rules.versus_scores;
  CHECK(check_purchase(content, wire::VERSUS_PARTY, hero, *ware("thunderstone")));
  CHECK_FALSE(check_purchase(content, wire::COOP_PARTY, hero, *ware("thunderstone")));
  CHECK_FALSE(check_purchase(content, wire::VERSUS_PARTY, hero, *ware("moly")));
  hero.bag = {ware("thunderstone"), ware("thunderstone"), ware("moly"), ware("naphtha-jar"),
              ware("spear")};
  CHECK(packed_for_versus(content, hero).bag ==
        std::vector{ware("thunderstone"), ware("moly"), ware("spear")});
}

TEST_CASE("A save escapes the whole of any item's damage") {
  int harmful = 0;
  for (const auto& [id, ware] : shipped_edition()->content.wares) {
    const auto* power = ware.as<Power>();
    INFO(id);
    if (!power || !power->effect<does::Damage>()) continue;
    ++harmful;
    CHECK(power->save == Power::Save::negates);
  }
  CHECK(harmful > 0);
}

TEST_CASE("Danger is the same whatever a foe's bag holds") {
  const auto threat = [](const std::string& bag) {
    WrittenBoard board(
        "row . . . . . . . . . . . . . .\nunit Aias 1 13,0 west fighter dex=15\n"
        "unit Paris 2 0,0 east fighter " +
        bag);
    board.begin();
    return danger_to(board.state(), {0}).threats(0);
  };
  CHECK(threat("").SerializeAsString() == threat("bag=thunderstone").SerializeAsString());
  // He can walk six tiles, and throw a thunderstone five.
  CHECK(has(threat("").power(), 11));
}

}  // namespace
}  // namespace othismos
