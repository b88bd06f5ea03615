// Shields, pressure and the call. Between men of one Arete a blow needs 8, and 2 more for depth.
#include "server/rules/phalanx/shove.h"
#include "tests/support/lines.h"
#include "tests/support/self_play.h"

namespace othismos {
namespace {

using wire::Act;

TwoLines drilled_files() { return {"AB CD EF GH", "ab cd ef gh", Drill::all}; }

void lead_from(TwoLines& lines, const char* city) {
  lines.state.walls[Side::first].city = &lines.state.content->cities.at(city);
}

int lead_in_file(const TwoLines& lines, int file, Side side = Side::first) {
  const wire::ShoveOption shove = quote_shove(lines.state, side, file);
  return shove.ours() - shove.theirs();
}

wire::ActionPrompt actions_of(const TwoLines& lines) {
  return prompt_for(lines.state, Seat{number(lines.state.mover)}).phalanx().action();
}

TEST_CASE("A raised shield guards its man and covers the one on his left") {
  TwoLines lines = drilled_files();
  // The second side's left is towards the last file, so its first file has no cover.
  CHECK(lines.needed('A', Act::SWORD, 'a') == 10 + 4);
  CHECK(lines.needed('C', Act::SWORD, 'c') == 10 + 4 + 3);
  lines.man('a').open = true;
  CHECK(lines.needed('A', Act::SWORD, 'a') == 10);
  CHECK(lines.needed('C', Act::SWORD, 'c') == 10 + 4);
  CHECK(lines.play(act('C', Act::SWORD, 'c'), {20, 2}) == Lines{"c takes 4"});
  CHECK(lines.needed('g', Act::SWORD, 'G') == 10 + 4);
  CHECK(lines.needed('e', Act::SWORD, 'E') == 10 + 4 + 3);
  CHECK(lines.needed('c', Act::SWORD, 'C') == 10 + 3);
  CHECK(lines.needed('a', Act::SWORD, 'A') == 10 + 4);
}

TEST_CASE("A man is open from his blow until the cycle ends, and not after a hold") {
  TwoLines lines("AB .", "abc .", Drill::all);
  lines.play(act('B', Act::SPEAR, 'a'), {1});
  lines.play(act('a', Act::HOLD));
  CHECK(std::pair(lines.man('B').open, lines.man('a').open) == std::pair(true, false));
  lines.play(act('A', Act::SWORD, 'a'), {1, 1});
  CHECK(std::pair(lines.man('A').open, lines.man('B').open) == std::pair(false, false));
}

TEST_CASE("A flank goes round shield, cover and depth") {
  const TwoLines lines("A . . . . . . .", ". abcd efgh . . . . .", Drill::all);
  CHECK(lines.needed('A', Act::SWORD, 'a') == 8 - 2);
}

TEST_CASE("A bash opens a ready man, who may hold or be covered to mend it") {
  TwoLines lines = drilled_files();
  CHECK(lines.targets('C', Act::BASH) == "c");
  CHECK(lines.refusal(act('D', Act::BASH, 'c')) == Refusal::NOT_ALLOWED);
  lines.play(act('C', Act::BASH, 'c'));
  CHECK(std::pair(lines.man('c').open, lines.man('C').open) == std::pair(true, false));
  CHECK(lines.state.lanes[1].pressure == 1);
  CHECK(lines.targets('a', Act::COVER) == "c");
  CHECK(lines.targets('g', Act::COVER).empty());

  lines.man('g').prone = true;
  CHECK(lines.targets('e', Act::COVER) == "cg");

  const char mender = GENERATE('c', 'e');
  lines.play(mender == 'c' ? act('c', Act::HOLD) : act('e', Act::COVER, 'c'));
  CHECK(lines.needed('D', Act::SPEAR, 'c') == 10 + 4 + 3);
  CHECK(lines.man('c').acted == (mender == 'c'));
}

TEST_CASE("Steadying heartens the man ahead, and holding brings morale no higher than 0") {
  TwoLines lines = drilled_files();
  lines.man('C').spirit = 3;
  lines.man('a').spirit = -1;
  CHECK(lines.targets('B', Act::STEADY) == "A");
  CHECK(lines.targets('D', Act::STEADY).empty());
  CHECK(lines.play(act('B', Act::STEADY, 'A')) == Lines{"A +2"});
  CHECK(lines.play(act('a', Act::HOLD)) == Lines{"a +1"});
}

TEST_CASE("Wounds and pushes move a file's pressure, up to the most") {
  TwoLines lines = drilled_files();
  lines.play(act('D', Act::PUSH));
  CHECK(lines.state.lanes[1].pressure == 2);
  lines.play(act('b', Act::SPEAR, 'D'), {20, 1});
  CHECK(lines.state.lanes[1].pressure == 2 - 1);
  lines.play(act('C', Act::SWORD, 'c'), {1});
  CHECK(lines.state.lanes[1].pressure == 1);
  lines.state.lanes[2].pressure = -4;
  lines.state.lanes[3].pressure = 5;
  lines.play(act('f', Act::PUSH));
  CHECK(lines.state.lanes[2].pressure == -5);
  CHECK(lines.refusal(act('H', Act::PUSH)) == Refusal::NOT_ALLOWED);
}

TEST_CASE("A man who manoeuvres in behind others pushes as he comes") {
  TwoLines lines(". ABC D EFG", "ab cd ef gh", Drill::all);
  const int file = GENERATE(0, 2);
  lines.play(act('C', Act::MANOEUVRE, file), file == 0 ? std::deque{1} : std::deque<int>{});
  CHECK(lines.state.lanes[file].pressure == (file == 0 ? 0 : 2));
}

TEST_CASE("Pressure and the shields against it count in a shove, which spends the pressure") {
  TwoLines lines = drilled_files();
  CHECK(lead_in_file(lines, 0) == -2);
  lines.state.lanes[0].pressure = 4;
  lines.man('b').open = true;
  CHECK(lead_in_file(lines, 0) == 4 - 1);
  CHECK(lead_in_file(lines, 0, Side::second) == -4 - 2);

  SECTION("won") {
    CHECK(lines.play(shove_at(0), {1, 1, 2, 2}) ==
          Lines{"driven back", "a -2", "b -2", "BROKEN_FILE", "c -1", "d -1"});
    CHECK(std::pair(lines.man('a').open, lines.man('A').open) == std::pair(true, false));
  }
  SECTION("lost") {
    CHECK(lines.play(shove_at(0), {1, 1, 2, 3}) == Lines{"held", "A -1", "B -1"});
    CHECK(std::pair(lines.man('a').open, lines.man('A').open) == std::pair(false, true));
  }
  CHECK(lines.state.lanes[0].pressure == 0);
}

TEST_CASE("Once enough have acted, a call makes the rest hold and opens the shove") {
  TwoLines lines("AB CD", "ab cd", Drill::all);
  lines.play(act('B', Act::PUSH));
  lines.play(act('a', Act::HOLD));
  CHECK(lines.refusal(act('D', Act::CALL)) == Refusal::WRONG_TIME);
  lines.play(act('A', Act::SWORD, 'a'), {1});
  lines.play(act('c', Act::HOLD));
  lines.state.lanes[1].pressure = -1;
  // Nerve is Arete + 4, and the file's pressure.
  CHECK(lines.play(act('D', Act::CALL), {16 + 2, 16}) ==
        Lines{"new cycle", "A stands", "C wavers", "C -1"});
  CHECK_FALSE(lines.man('A').open);
  lines.play(act('b', Act::HOLD));
  CHECK_FALSE(lines.check(shove_at(0)));
}

TEST_CASE("A reprieve ends all pressure") {
  TwoLines lines = drilled_files();
  lines.state.fatigue = 61;
  CHECK(lines.play(act('B', Act::PUSH)) == Lines{"REPRIEVE"});
  CHECK(lines.state.lanes[0].pressure == 0);
}

TEST_CASE("A content without the drill has none of its deeds, and nobody is open") {
  TwoLines lines("AB CD", "ab cd");
  for (const auto& deed : {act('A', Act::BASH, 'a'), act('A', Act::COVER, 'C'), act('B', Act::PUSH),
                           act('B', Act::STEADY, 'A'), act('B', Act::CALL)})
    CHECK(lines.refusal(deed) == Refusal::NOT_FOUND);
  lines.play(act('A', Act::SWORD, 'a'), {20, 1});
  CHECK_FALSE(lines.man('A').open);
  CHECK(lines.state.lanes[0].pressure == 0);
  CHECK(actions_of(lines).drills().empty());
}

TEST_CASE("Each feature of the ground changes its own file") {
  TwoLines lines("AB CD EF GH I . . .", "ab cd ef gh . . . .", Drill::all);
  const phalanx::Feature slope{.to_hit = 1, .weight = 2};
  const phalanx::Feature stream{.footing = 3};
  const phalanx::Feature rough{.gaps = true};
  const phalanx::Feature wall{.sheltered = true};
  auto& lanes = lines.state.lanes;

  lanes[0] = {&slope, Side::first};
  CHECK(lines.needed('A', Act::SWORD, 'a') == 10 + 4 - 1);
  CHECK(std::pair(lead_in_file(lines, 0), lead_in_file(lines, 0, Side::second)) ==
        std::pair(-2 + 2, -2 - 2));
  lanes[0] = {&slope, Side::second};
  CHECK(lines.needed('A', Act::SWORD, 'a') == 10 + 4);

  lanes[1] = {&stream};
  CHECK(std::pair(lead_in_file(lines, 1), lead_in_file(lines, 1, Side::second)) ==
        std::pair(-2 - 3, -2 - 3));
  lanes[2] = {&rough};
  CHECK(lines.needed('E', Act::SWORD, 'e') == 10 + 4);

  CHECK(lines.targets('I', Act::SWORD) == "gh");
  lanes[0] = lanes[3] = {&wall};
  CHECK(lines.targets('I', Act::SWORD).empty());
  CHECK(lines.needed('A', Act::SWORD, 'a') == 10 + 4 + 3);
}

TEST_CASE("Each city has a rule of its own") {
  TwoLines lines("AB CD", "ab cd", Drill::all);
  const auto custom = [&] { return lines.state.walls[Side::first].custom(); };
  SECTION("Sparta takes heart from the call") {
    lead_from(lines, "sparta");
    lines.man('A').acted = lines.man('C').acted = true;
    lines.man('B').spirit = -4;
    lines.play(act('D', Act::CALL), {1, 1});
    CHECK(lines.morale('B') == -4 + custom().call_morale);
    CHECK(custom().call_morale > 0);
  }
  SECTION("Thebes pushes harder") {
    lead_from(lines, "thebes");
    lines.play(act('B', Act::PUSH));
    CHECK(lines.state.lanes[0].pressure == 2 + 1);
  }
  SECTION("Corinth's bash frightens") {
    lead_from(lines, "corinth");
    CHECK(lines.play(act('A', Act::BASH, 'a')) ==
          Lines{fmt::format("a -{}", custom().bash_morale)});
  }
  SECTION("An Argive covers both of his neighbours") {
    lines.state.mover = Side::second;
    CHECK(lines.needed('c', Act::SWORD, 'C') == 10 + 4);
    lead_from(lines, "argos");
    CHECK(lines.needed('c', Act::SWORD, 'C') == 10 + 4 + 3);
  }
  SECTION("Athens comes on at the run") {
    lead_from(lines, "athens");
    lines.state.phase = wire::Clash::REPRIEVE;
    lines.play(lines.array(Side::first));
    lines.play(lines.array(Side::second));
    CHECK(std::pair(lines.state.lanes[0].pressure, lines.state.lanes[1].pressure) ==
          std::pair(1, 1));
  }
}

TEST_CASE("The last man of a cycle is not told that he would be left open") {
  TwoLines lines("AB CD", "ab cd", Drill::all);
  const auto opens_him = [&] {
    const wire::ActionPrompt prompt = actions_of(lines);
    const bool told = std::ranges::any_of(prompt.acts(), [](const wire::ActOption& option) {
      return option.act().hoplite() == id_of('C') && option.opens();
    });
    CHECK(told == !prompt.openings().empty());
    return told;
  };
  CHECK(opens_him());
  lines.man('A').acted = lines.man('B').acted = lines.man('D').acted = true;
  CHECK_FALSE(opens_him());
  lines.play(act('C', Act::SWORD, 'c'), {1, 1, 1});
  CHECK_FALSE(lines.man('C').open);
}

TEST_CASE("The prompt tells each ready enemy's best blow, and what an action opens") {
  TwoLines lines("AB CD", "ab cd", Drill::all);
  lines.man('d').acted = true;
  lines.man('C').health = 3;
  const wire::ActionPrompt prompt = actions_of(lines);
  std::string menacing;
  for (const wire::Menace& menace : prompt.menaces())
    menacing += lines.state.man({menace.act().hoplite()}).who->name;
  CHECK(menacing == "cba");
  // C has no cover, so 14 hits him, and d6 + 3 - 1 then always kills.
  CHECK(std::pair(prompt.menaces(0).hit_percent(), prompt.menaces(0).kill_percent()) ==
        std::pair(35, 35));

  const auto opening =
      std::ranges::find(prompt.openings(), id_of('C'), &wire::ActionPrompt::Opening::hoplite);
  REQUIRE(opening != prompt.openings().end());
  std::map<int, int> percents;
  for (const wire::Menace& menace : opening->menaces())
    percents[menace.act().target()] = menace.hit_percent();
  CHECK(percents == std::map<int, int>{{id_of('A'), 35}, {id_of('C'), 55}});

  const auto bash = std::ranges::find(prompt.drills(), id_of('a'), [](const auto& option) {
    return option.act().deed() == Act::BASH ? option.act().target() : -1;
  });
  REQUIRE(bash != prompt.drills().end());
  CHECK_THAT(bash->outlook(), Contains("B's blow at him: 35% → 55%"));
}

TEST_CASE("A file of oxen shoves no harder than two of them") {
  const auto weight_with = [](const std::string& oxen) {
    TwoLines lines("ABCD", "abcd", Drill::all);
    for (const char ox : oxen)
      lines.change(ox, [&](phalanx::Character& who) {
        who.traits = {&lines.state.content->traits.at("ox")};
      });
    return prompt_for(lines.state, {0}).phalanx().action().shoves(0).ours();
  };
  CHECK(weight_with("AB") == weight_with("") + 4);
  CHECK(weight_with("ABCD") == weight_with("") + 4);
}

TEST_CASE("The call names a front man who would run if his nerve failed") {
  const auto words_at = [](int above_least) {
    TwoLines lines("AB CD", "ab cd", Drill::all);
    for (const char man : std::string("BCD")) lines.man(man).acted = true;
    lines.man('A').spirit = lines.state.rules().least_morale + above_least;
    const wire::Prompt prompt = prompt_for(lines.state, {0});
    const auto& drills = prompt.phalanx().action().drills();
    return std::ranges::find(drills, wire::Act::CALL,
                             [](const auto& one) { return one.act().deed(); })
        ->outlook();
  };
  CHECK_THAT(words_at(2), Contains("If A fails, he runs."));
  CHECK_THAT(words_at(3), !Contains("runs"));
}

}  // namespace
}  // namespace othismos
