// A game of Ostraka: a match of its own, or the player's wager in a campaign.
#include <fmt/format.h>

#include "client/modules/cards/cards_page.h"
#include "client/modules/cards/screens.h"
#include "client/modules/cards/table_layout.h"
#include "client/modules/common/chat.h"
#include "client/modules/common/club_words.h"
#include "client/modules/match/match_module.h"
#include "client/modules/sherds/primer.h"

namespace othismos {
namespace {

class CardGame : public MatchModule {
 public:
  using MatchModule::MatchModule;

 private:
  using Move = CardChoice::Move;

  // All that is dropped when another game begins.
  struct Game {
    Scene<CardsScript> scene;
    int wager = 0;
    CardChoice choice;
    std::optional<int> hovered_card;  // In the hand.
  };

  const Feed* feed() const override { return joined().feed(); }
  void reset() override { game_ = {}; }
  void take(const wire::ServerFrame& frame) override;
  void advance(float seconds) override;
  bool caught_up() const override { return game_.scene.caught_up(); }
  bool ends_on_its_board() const override { return true; }
  MatchPage match_page(const View& view) override;
  std::string board_name() const override;
  Box board_extent(Box stage) const override { return TableLayout(stage).extent(); }
  std::optional<Point> pointed_at(Box stage) const override;

  const wire::Wager* wager() const { return entry_in(joined().world().wagers, joined().company()); }
  const wire::CardTable& table() const { return game_.scene.view().table; }
  int near_side() const { return wager() ? 0 : our_side(feed()->table) & 1; }
  const wire::CardTable::Hand& hand() const { return table().hands(near_side()); }
  bool ended() const { return caught_up() && table().has_result(); }
  std::string name_of(int side) const;
  // Empty unless the player can move.
  const wire::List<Move>& moves() const;
  const wire::Card& card_in_question() const;

  CardsSight sight(const View& view) const;
  Element board(const CardsSight& shown);
  void follow_mouse(const Pointer& pointer);
  void play_card();
  std::string turn_status() const;
  Element result() const;
  Elements orders(const View& view);
  void ask_to_forfeit();

  Game game_;
};

void CardGame::take(const wire::ServerFrame& frame) {
  if (!frame.has_update()) return;
  if (feed()->table.options().has_cards()) return game_.scene.push(frame.update());
  const auto is_ours = [&](auto& entity) {
    return entity.has_wager() && entity.wager().company() == joined().company();
  };
  if (!wager() || std::ranges::none_of(frame.update().entities(), is_ours)) return;

  // A wager is made to look like a match of its own.
  wire::Update update;
  *update.add_entities()->mutable_card_table() = wager()->table();
  if (wager()->number() != game_.wager) {
    game_ = {.wager = wager()->number()};
    return game_.scene.push(update);
  }
  for (const wire::Cue& cue : frame.update().cues()) {
    if (cue.campaign().has_cards()) *update.add_cues()->mutable_cards() = cue.campaign().cards();
  }
  game_.scene.push(update);
}

void CardGame::advance(float seconds) {
  game_.scene.advance(seconds, [&](const wire::CardsCue& cue) {
    if (cue.has_ended()) return;
    play(Noise{{"clack"}});
    const std::string deed = cue.has_placed()
                                 ? "plays " + joined().lore()->card(cue.placed().card()).name()
                                 : "takes " + capture_in_words(cue.captured());
    record({{cue.side(), isolated(name_of(cue.side())) + " " + deed + "."}},
           [&](int side) { return side == near_side() ? our_side(feed()->table) : -1; });
  });
}

MatchPage CardGame::match_page(const View& view) {
  const CardsSight shown = sight(view);
  const bool staked = wager() && !table().has_result() && !wager()->table().has_result();
  const bool watched = has_audience(view) && !wager() && table().hands_size() == 2;
  const auto plate_of = [&](int side) {
    return feed()->table.terms().rated() ? side_with_ratings(feed()->table, side) : name_of(side);
  };
  const auto roster = [&](int side) {
    return Roster{std::to_string(table().hands(side).score()), "Cards owned"};
  };
  return {.title = "Ostraka",
          .subtitle = staked ? spell_coins(wager()->stakes()) : rules_name(table().rules()),
          .middle = watched ? Element() : score_plates(view, shown, {plate_of(0), plate_of(1)}),
          .status = turn_status(),
          .stage = board(shown),
          // The verdict stands beside the board, which is the story of the game.
          .card = ended() ? result() : card_portrait(view, *joined().lore(), card_in_question()),
          .forecast = ended() ? Element() : move_forecast(shown),
          .orders = orders(view),
          .rosters = watched ? std::optional(std::array{roster(0), roster(1)}) : std::nullopt};
}

std::string CardGame::board_name() const {
  return wager() ? fmt::format("cards:{}", wager()->company()) : "cards";
}

std::optional<Point> CardGame::pointed_at(Box stage) const {
  const std::optional<int> cell = game_.choice.cell();
  return cell ? std::optional(TableLayout(stage).cell(*cell).centre()) : std::nullopt;
}

std::string CardGame::name_of(int side) const {
  if (!wager()) return side_name(feed()->table, side);
  return side == 0 ? seat_name(feed()->table, feed()->table.your_seat()) : "The house";
}

const wire::List<CardGame::Move>& CardGame::moves() const {
  if (!caught_up() || feed()->pending) return wire::CardsPrompt::default_instance().moves();
  if (wager()) return wager()->moves().moves();
  const std::optional<wire::Prompt>& prompt = feed()->prompt;
  return (prompt ? *prompt : wire::Prompt::default_instance()).cards().moves();
}

const wire::Card& CardGame::card_in_question() const {
  const Lore& lore = *joined().lore();
  const std::optional<int> cell = game_.choice.cell();
  if (cell && !table().cells(*cell).card().empty()) return lore.card(table().cells(*cell).card());
  const int place = game_.hovered_card.value_or(game_.choice.card(hand().cards_size()));
  return lore.card(place < hand().cards_size() ? hand().cards(place) : "");
}

CardsSight CardGame::sight(const View& view) const {
  CardsSight shown{.table = table(),
                   .lore = joined().lore(),
                   .near_side = near_side(),
                   .chosen = ended() || !feed()->table.has_your_seat()
                                 ? -1
                                 : game_.choice.card(hand().cards_size()),
                   .cursor = game_.choice.cell(),
                   .beat = motion_in(game_.scene)};
  if (const Move* plan = game_.choice.planned(hand(), moves())) shown.plan = *plan;
  for (int place = 0; place < cards_in_hand && !ended() && feed()->table.has_your_seat(); ++place)
    shown.card_controls.at(place) = view.hint(choice(place));
  return shown;
}

Element CardGame::board(const CardsSight& shown) {
  const int held = hand().cards_size();
  Element all = painted([shown](Canvas& canvas, Box box) { paint_card_table(canvas, box, shown); })
                    .name("board")
                    .board([held](Box box) { return card_table_spots(box, held); })
                    .on_pointer([this](const Pointer& pointer) { follow_mouse(pointer); });
  for (const auto& [action, way] : {std::pair{Action::up, std::pair{0, -1}},
                                    {Action::down, {0, 1}},
                                    {Action::left, {-1, 0}},
                                    {Action::right, {1, 0}}}) {
    all.while_focused(action, [this, by = way] { game_.choice.step_cell(by.first, by.second); });
  }
  if (ended()) return all;
  for (int place = 0; place < std::min(held, cards_in_hand); ++place)
    all.on(choice(place), [this, place] { game_.choice.choose_card(place); });
  return all.on(Action::next, [this, held] { game_.choice.step_card(1, held); })
      .on(Action::previous, [this, held] { game_.choice.step_card(-1, held); })
      .while_focused(Action::confirm,
                     [this] { game_.choice.cell() ? play_card() : game_.choice.step_cell(0, 0); });
}

void CardGame::follow_mouse(const Pointer& pointer) {
  using Kind = Pointer::Kind;
  if (pointer.kind == Kind::rest || pointer.kind == Kind::release) return;
  if (pointer.kind == Kind::wheel)
    return game_.choice.step_card(pointer.wheel, hand().cards_size());
  const TableLayout layout(pointer.box);
  const bool here = pointer.kind != Kind::leave;
  game_.choice.point_at(here ? layout.cell_at(pointer.at) : std::nullopt);
  game_.hovered_card = here ? layout.held_at(pointer.at, hand().cards_size()) : std::nullopt;
  if (pointer.kind != Kind::press) return;
  if (game_.hovered_card) game_.choice.choose_card(*game_.hovered_card);
  play_card();
}

void CardGame::play_card() {
  if (const Move* plan = game_.choice.planned(hand(), moves()))
    joined().command(command_for(plan->command(), wager() != nullptr));
}

std::string CardGame::turn_status() const {
  if (ended()) return "The end";
  if (feed()->table.paused() || feed()->table.status() == wire::Table::HALTED)
    return status(std::nullopt, "");
  const bool ours = table().turn() == near_side() && feed()->table.has_your_seat();
  return ours ? "Your turn" : possessive(name_of(table().turn())) + " turn";
}

Element CardGame::result() const {
  const wire::CardsResult& outcome = table().result();
  const bool lost = feed()->table.has_your_seat() && outcome.winner() != near_side();
  const std::string score =
      fmt::format("{} to {}.", hand().score(), table().hands(1 - near_side()).score());
  const std::string aside = wager() ? "" : off_the_board(feed()->table);
  const std::string cause = !aside.empty() ? aside + "." : outcome.conceded() ? "Conceded." : score;
  return cards_verdict(
      verdict_of(feed()->table, winner_in(outcome), near_side(), name_of(outcome.winner())),
      outcome.has_winner() && !lost,
      sentences({cause, wager() ? spell_coins(wager()->stakes()) : ratings_after(feed()->table)}));
}

Elements CardGame::orders(const View& view) {
  if (ended() && wager())
    return {button("way-on", {.label = "Leave the table", .lit = true}, [this] {
              navigation().open(Screen::town);
            }).takes_focus()};
  const std::string by_card = view.device == Device::gamepad
                                  ? view.hint(Action::previous) + ", " + view.hint(Action::next)
                                  : view.hint(choice(0)) + "–" + view.hint(choice(4));
  const std::string advice =
      fmt::format("Choose a card ({}), then a cell ({}).", by_card, view.choose_hint());
  const std::string waiting = wager() && caught_up() ? "" : waiting_hint(view);
  Elements all{text(moves().empty() ? waiting : advice).name("hint").grow()};
  if (wager() && !wager()->table().has_result())
    all.push_back(button("forfeit", {.label = "Give up the game"}, [this] { ask_to_forfeit(); }));
  return all;
}

void CardGame::ask_to_forfeit() {
  if (!wager()) return;
  navigation().ask(
      {"Give up the game?", "You lose your stake.", "Give up", [this, number = wager()->number()] {
         if (!wager() || wager()->number() != number || wager()->table().has_result()) return;
         wire::TownCommand command;
         command.mutable_forfeit();
         joined().command(command);
       }});
}

}  // namespace

std::unique_ptr<Module> make_card_game(const Services& services, JoinedMatch& joined) {
  return std::make_unique<CardGame>(services, joined);
}

}  // namespace othismos
