#include "server/rules/cards/cards.h"

#include <fmt/format.h>
#include <deque>

#include "server/content/rule_words.h"
#include "server/store/cards_codec.h"
#include "server/tools/simulate.h"
#include "shared/answers.h"
#include "tests/support/board.h"
#include "tests/support/catch.h"
#include "tests/support/self_play.h"

namespace othismos {
namespace {

constexpr cards::Rules plain{};
constexpr cards::Rules same{.same = true};
constexpr cards::Rules plus{.plus = true};
constexpr cards::Rules wall{.same = true, .wall = true};
constexpr cards::Rules all_rules{true, true, true};

// Nine cells, each "." or a card as its ranks to the north, east, south and west, with A for 10.
// The enemy's stand bare, ours have a "+", and the one with a "!" is played. Tells what it took.
std::string captures(const cards::Rules& rules, const std::string& drawing) {
  std::deque<Card> faces;
  cards::Board board{};
  std::pair<int, cards::Cell> played;
  for (int cell = -1; const std::string& word : split(drawing, " ")) {
    ++cell;
    if (word == ".") continue;
    Card& card = faces.emplace_back();
    std::ranges::transform(word.substr(0, 4), card.ranks.begin(),
                           [](char rank) { return rank == 'A' ? 10 : rank - '0'; });
    if (word.ends_with('!')) {
      played = {cell, {&card, Side::first}};
    } else {
      board.at(cell) = {&card, word.ends_with('+') ? Side::first : Side::second};
    }
  }
  std::vector<wire::Capture> taken;
  place(board, rules, played.first, played.second, &taken);
  std::vector<std::string> words;
  words.reserve(taken.size());
  for (const wire::Capture& capture : taken)
    words.push_back(fmt::format("{} {}", wire::Capture::Cause_Name(capture.cause()),
                                fmt::join(capture.cells(), ",")));
  return fmt::to_string(fmt::join(words, "; "));
}

TEST_CASE("A card captures the enemy's neighbours whose facing rank is lower") {
  CHECK(captures(plain, ".    1141  .  1511 5555! 1116  . 4111+ .") == "RANK 1");
  CHECK(captures(plain, "1111 .     .  .    9999! .     . .     1111").empty());
  // The end of one row is not beside the start of the next.
  CHECK(captures(plain, ".    .  9999!  1111 .    .     . .     .").empty());
}

TEST_CASE("A card taken by rank starts no chain") {
  CHECK(captures(all_rules, "5555! 9991 1111  . . .  . . .") == "RANK 1");
}

TEST_CASE("Same takes when two touching ranks are equal, and one of the two may be ours") {
  CHECK(captures(same, ". 1131 .  1711 3117! .  . . .") == "SAME 1,3");
  CHECK(captures(plain, ". 1131 .  1711 3117! .  . . .").empty());
  CHECK(captures(same, ". 1131 .  1711+ 3117! .  . . .") == "SAME 1");
  CHECK(captures(same, ". 1131 .  1811 3117! .  . . .").empty());
}

TEST_CASE("Plus takes when two touching pairs have one sum") {
  CHECK(captures(plus, ". 1181 .  1611 1113! .  . . .") == "PLUS 1,3");
  CHECK(captures(same, ". 1181 .  1611 1113! .  . . .").empty());
  CHECK(captures(plus, ". 1181+ .  1611 1113! .  . . .") == "PLUS 3");
  CHECK(captures(plus, ". 1181 .  1711 1113! .  . . .").empty());
  CHECK(captures(plus, ". 1181 .  1611 1233! 1115  . 4111 .") == "PLUS 1,3,5,7");
}

TEST_CASE("With Wall the edge is a 10 for Same, and nothing for Plus") {
  CHECK(captures(wall, "A411! 1114 .  . . .  . . .") == "SAME 1");
  CHECK(captures(same, "A411! 1114 .  . . .  . . .").empty());
  CHECK(captures(wall, "9411! 1114 .  . . .  . . .").empty());
  CHECK(captures(all_rules, "1411! 1117 .  . . .  . . .").empty());
}

TEST_CASE("Cards taken by Same or Plus capture by rank in their turn, and so on") {
  CHECK(captures(same, ". 1931 1191  1711 3117! .  . . .") == "SAME 1,3; CHAIN 2");
  CHECK(captures(plus, ". 1981 1191  1611 1113! 1119  . . .") == "PLUS 1,3; CHAIN 2; CHAIN 5");
  // Our own card may make up the pair, but it captures nothing.
  CHECK(captures(same, ". 1931+ 1111  1711 3117! .  . . .") == "SAME 3");
}

TEST_CASE("Same, Plus and rank can all take in one move") {
  // North and west are equal; north and east both sum to 6; the south is lower.
  CHECK(captures(all_rules, ". 1131 .  1711 3297! 1114  . 1111 .") == "SAME 1,3; PLUS 5; RANK 7");
}

// The hands are dealt by the seed, and played at random.
void play_cards(int seed,
                const std::function<void(const cards::State&, const cards::State&)>& follow) {
  const Content& content = shipped_edition()->content;
  SecretDice dice = SecretDice::seeded(seed);
  cards::State state =
      cards::begin(content, all_rules, {{Seat{0}, Seat{1}}},
                   {{cards::deal(content, dice), cards::deal(content, dice)}}, dice);
  for (Cues cues; !state.over();) {
    const cards::State before = state;
    const Seat seat = state.seats[state.turn];
    const auto moves = answers_to(prompt_for(state, seat)).at(0);
    for (const wire::Command& move : moves) {
      REQUIRE_FALSE(check(state, seat, move));
      REQUIRE(check(state, state.seats[other(state.turn)], move));
    }
    cards::apply({state, dice, cues}, seat, moves[dice.pick(count(moves))]);
    follow(before, state);
  }
}

TEST_CASE("Ten cards are always owned, and more than five win") {
  play_cards(GENERATE(range(0, 20)), [](auto&, const cards::State& state) {
    const int first = state.score(Side::first);
    REQUIRE(first + state.score(Side::second) == 10);
    if (state.over())
      CHECK(state.result.value().winner ==
            (first == 5 ? Audience() : side_numbered(first > 5 ? 0 : 1)));
  });
}

TEST_CASE("A hand is shown to its own side alone, and the journal holds the whole game") {
  play_cards(GENERATE(range(0, 10)), [](const cards::State& before, const cards::State& state) {
    cards::State folded;
    fold_into(folded, *state.content, nullptr, before);
    fold_into(folded, *state.content, &before, state);
    REQUIRE(folded == state);
    if (state.hands[Side::second].empty()) return;
    cards::State changed = state;
    const Card*& card = changed.hands[Side::second].front();
    card = &state.content->cards.at(card->id == "asp" ? "strix" : "asp");
    CHECK(view_of(changed, Side::first) == view_of(state, Side::first));
    CHECK(view_of(changed, std::nullopt) == view_of(state, std::nullopt));
    CHECK(view_of(changed, Side::second) != view_of(state, Side::second));
    CHECK(known_to(changed, Side::first) == known_to(state, Side::first));
  });
}

TEST_CASE("At cards the normal AI beats random play") {
  wire::MatchOptions options;
  *options.mutable_cards() = wire::every_card_rule();
  const Tally tally =
      simulate(shipped_edition(), {options, 60, 1, {wire::NORMAL_AI}, {wire::RANDOM_AI}});
  CHECK(tally.wins_a > 3 * tally.wins_b);
}

}  // namespace
}  // namespace othismos
