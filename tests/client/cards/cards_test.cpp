#include "client/modules/cards/card_choice.h"
#include "client/modules/cards/parlour_model.h"
#include "client/modules/cards/table_layout.h"
#include "tests/client/match/seated.h"

namespace othismos {
namespace {

TEST_CASE("The cursor starts at the centre of the card table and stays on it") {
  CardChoice mind;
  mind.step_cell(-1, 0);
  CHECK(mind.cell() == 4);
  mind.step_cell(1, 0);
  mind.step_cell(1, 0);
  CHECK(mind.cell() == 5);
  mind.step_cell(0, -1);
  CHECK(mind.cell() == 2);
}

TEST_CASE("The chosen card goes round the hand and stays in it as it shrinks") {
  CardChoice mind;
  mind.step_card(-1, 5);
  CHECK(mind.card(5) == 4);
  CHECK(mind.card(3) == 2);
  mind.step_card(1, 3);
  CHECK(mind.card(3) == 0);
  mind.step_card(1, 0);
  CHECK(mind.card(0) == 0);
}

TEST_CASE("A card and a cell plan only a move that the server offers") {
  wire::CardTable::Hand hand;
  hand.add_cards("asp");
  hand.add_cards("fury");
  wire::CardsPrompt prompt;
  CardChoice::Move& offered = *prompt.add_moves();
  offered.mutable_command()->set_card("fury");
  offered.mutable_command()->set_cell(0);
  CHECK(forecast_of(offered) == "Takes nothing");
  offered.add_captures()->add_cells(1);
  wire::Capture& plus = *offered.add_captures();
  plus.set_cause(wire::Capture::PLUS);
  plus.add_cells(3);
  plus.add_cells(4);
  CHECK(forecast_of(offered) == "Takes 1 by rank, 2 by Plus");

  CardChoice mind;
  mind.choose_card(1);
  CHECK_FALSE(mind.planned(hand, prompt.moves()));
  mind.point_at(0);
  CHECK(mind.planned(hand, prompt.moves()) == &offered);
  mind.choose_card(0);
  CHECK_FALSE(mind.planned(hand, prompt.moves()));
  CHECK(command_for(offered.command(), false).cards().card() == "fury");
  CHECK(command_for(offered.command(), true).campaign().town().card().card() == "fury");
}

TEST_CASE("Cells and hands lie apart and inside a stage of any shape") {
  const Box stage = GENERATE(Box(10, 20, 600, 300), Box(0, 0, 900, 490), Box(0, 0, 900, 760),
                             Box(5, 5, 1600, 500));
  const TableLayout layout(stage);
  std::vector<Box> boxes;
  for (int index = 0; index < cells_on_table; ++index) {
    boxes.push_back(layout.cell(index));
    CHECK(layout.cell_at(layout.cell(index).centre()) == index);
  }
  for (int place = 0; place < cards_in_hand; ++place) {
    boxes.push_back(layout.held(Livery::ours, place));
    boxes.push_back(layout.held(Livery::theirs, place));
    CHECK(layout.held_at(layout.held(Livery::ours, place).centre(), 5) == place);
  }
  for (auto first = boxes.begin(); first != boxes.end(); ++first) {
    CHECK(first->within(stage).width == Approx(first->width));
    CHECK(first->within(stage).height == Approx(first->height));
    CHECK(std::none_of(first + 1, boxes.end(), [&](Box second) {
      return first->within(second).width > 0.1F && first->within(second).height > 0.1F;
    }));
  }
}

TEST_CASE("The parlour asks for a private game with the AI or an open table") {
  const ParlourModel model{.rules = 5, .skill = 2};
  const wire::CreateMatch solo = model.game_with_ai().create_match();
  CHECK(solo.terms().invite_only());
  CHECK(solo.seats(1).player() == wire::HARD_AI);
  CHECK((solo.options().cards().same() && solo.options().cards().plus() &&
         solo.options().cards().wall()));
  CHECK_FALSE(model.open_table().create_match().terms().invite_only());
  CHECK(model.open_table().create_match().seats(1).player() == wire::PERSON);
}

struct QuickCards {
  QuickCards() {
    player.await_screen("cards");
    shadow.emplace(loop, player.credentials());
    shadow->return_to_match();
  }

  // The server's first offer. Nothing once the game is over.
  std::optional<int> free_cell() {
    run_until(loop, [&] { return shadow->feed().prompt || shadow->feed().over; });
    if (shadow->feed().over) return std::nullopt;
    player.await_text("Choose a card");
    return shadow->feed().prompt.value().cards().moves(0).command().cell();
  }

  // The chronicle must then name the card that the screen showed.
  void play(const std::function<void()>& gesture) {
    const std::string card = player.await("card").text;
    const std::uint64_t before = shadow->feed().last_command;
    gesture();
    run_until(loop, [&] { return shadow->feed().last_command > before; });
    player.await_text("Leonidas plays " + card.substr(0, card.find('\n')));
  }

  ServerProcess server{{"--memory"}};
  EventLoop loop;
  Player player{loop, {.server = server.address, .quick = "cards"}};
  std::optional<Guest> shadow;
};

TEST_CASE_METHOD(QuickCards, "A game of cards is played by gamepad alone") {
  while (const auto cell = free_cell()) {
    player.pad(Action::next);
    for (const Action way : {Action::up, Action::up, Action::up, Action::left, Action::left})
      player.pad(way);
    for (int step = 0; step < *cell % 3; ++step) player.pad(Action::right);
    for (int step = 0; step < *cell / 3; ++step) player.pad(Action::down);
    CHECK_THAT(player.await("forecast").text, StartsWith("TAKES"));
    play([&] { player.pad(Action::confirm); });
  }
  player.await("verdict");
  player.pad_press("way-on");
  player.await_screen("lobby");
}

TEST_CASE_METHOD(QuickCards, "A card is played by the mouse and another by the keys") {
  const std::string target = "cell:" + std::to_string(free_cell().value());
  player.click("card:3");
  play([&] { player.click(target); });
  const std::string next = "cell:" + std::to_string(free_cell().value());
  CHECK(player.all("card:").size() == 4);
  player.point(next);
  player.press(choice(1));
  play([&] { player.press(Action::confirm); });
}

TEST_CASE("Two players meet in the parlour") {
  const ServerProcess server({"--memory"});
  EventLoop loop;
  Seated seated(loop, server.address);
  Player& player = seated.player();
  Guest other(loop, {.address = server.address, .name = "Xerxes"});
  player.await("lead");
  player.press(Action::show_cards);
  player.click("own-table");
  player.await_text("Close your table");
  player.click("own-table");
  player.await_text("Nobody is waiting");
  other.ask(plan_duel("cards"));
  player.click("sit:" + other.match());
  player.await_screen("cards");
  CHECK_THAT(player.await("score:theirs").text, StartsWith("Xerxes"));
}

}  // namespace
}  // namespace othismos
