#include "server/rules/town/wager.h"

#include "server/rules/town/means.h"
#include "server/rules/town/streets.h"

namespace othismos::campaign {
namespace {

constexpr Side guest = Side::first;
constexpr Side house = Side::second;

wire::Command at_the_table(const wire::TownCommand& command) {
  wire::Command move;
  if (command.has_forfeit()) {
    move.mutable_concede();
  } else {
    *move.mutable_cards() = command.card();
  }
  return move;
}

const Card* prize_from(const Wager& wager, Side loser) {
  return best_hand(wager.dealt[loser]).front();
}

// Each side takes back its own cards, and the winner the stakes.
void settle(const Play& play, ForceId id) {
  Company& company = *play.realm().company(id);
  const Wager& wager = company.wager.value();
  Stall& tavern = play.realm().stall_to_change(wager.tavern);
  const Audience winner = wager.game.result.value().winner;
  BySide<Cards> cards = wager.dealt;
  if (winner && wager.for_keeps) {
    cards[*winner].push_back(prize_from(wager, other(*winner)));
    remove_one(cards[other(*winner)], cards[*winner].back());
  }
  std::ranges::copy(cards[guest], std::back_inserter(company.deck));
  std::ranges::copy(cards[house], std::back_inserter(tavern.cards));
  const Money taken = wager.stake * (!winner ? 1 : winner == guest ? 2 : 0);
  company.heroes.front().hero.purse.receive(taken);
  tavern.till = tavern.till + wager.stake * 2 - taken;
  play.tell(Cue::NEWS, company.side, company.name() + " at cards: " + stakes_of(wager))
      .set_force(id.value);
}

// Plays the guest's move, if there is one, and then the house's.
void go_round(const Play& play, ForceId id, const std::optional<wire::Command>& move) {
  Company& company = *play.realm().company(id);
  cards::State& game = company.wager.value().game;
  Cues told;
  const cards::Play table{game, play.dice, told};
  if (move) cards::apply(table, game.seats[guest], *move);
  if (awaits(game, game.seats[house]))
    cards::apply(table, game.seats[house], house_move(game, play.dice));
  for (const wire::Cue& one : told) {
    Cue& cue = play.tell(Cue::CARDS, company.side, "");
    cue.set_force(id.value);
    *cue.mutable_cards() = one.cards();
  }
  if (game.over()) settle(play, id);
}

Verdict check_hand(const Realm& realm, Cards deck, const Challenge& challenge) {
  if (challenge.cards_size() != hand_size)
    return refuse(Refusal::NOT_ALLOWED, "A hand is {} cards.", hand_size);
  for (const std::string& id : challenge.cards()) {
    const Card* card = find(realm.content->cards, id);
    if (!has(deck, card)) return refuse(Refusal::NONE_LEFT, "That card is not in your deck.");
    remove_one(deck, card);
  }
  return {};
}

// The hand must have passed its check.
Cards hand_in(const Realm& realm, const Challenge& challenge) {
  Cards hand;
  for (const std::string& id : challenge.cards()) hand.push_back(&realm.content->cards.at(id));
  return hand;
}

}  // namespace

Cards best_hand(Cards deck) {
  std::ranges::stable_sort(deck, std::greater{}, &Card::tier);
  deck.resize(std::min(count(deck), hand_size));
  return deck;
}

Verdict check_challenge(const Realm& realm, const Company& company, const Challenge& challenge) {
  const auto stand = visited(realm, company, wire::Fixture::TAVERN);
  if (!stand) return refuse(Refusal::WRONG_TIME, "Cards are played in a tavern.");
  if (company.wager && !company.wager->game.over())
    return refuse(Refusal::WRONG_TIME, "Finish the game that you are in.");
  const Stall& tavern = realm.stall(*stand);
  if (count(tavern.cards) < hand_size) return refuse(Refusal::WRONG_TIME, "No table is free.");
  if (auto refusal = check_hand(realm, company.deck, challenge)) return refusal;
  if (challenge.for_keeps()) {
    if (count(company.deck) == hand_size)
      return refuse(Refusal::NONE_LEFT, "You have no card to spare.");
    if (count(tavern.cards) == hand_size)
      return refuse(Refusal::NONE_LEFT, "The house has no card to spare.");
    return check_owned(company, *best_hand(hand_in(realm, challenge)).front());
  }
  const Money stake = realm.fixture(*stand).stake;
  if (tavern.till < stake) return refuse(Refusal::TOO_POOR, "You have cleaned the house out.");
  return check_wealth(company, stake);
}

void challenge_house(const Play& play, ForceId id, const Challenge& challenge) {
  Realm& realm = play.realm();
  Company& company = *realm.company(id);
  const Stand stand = visited(realm, company, wire::Fixture::TAVERN).value();
  Stall& tavern = realm.stall_to_change(stand);
  Wager wager{company.wager ? company.wager->number + 1 : 1, stand,
              challenge.for_keeps() ? Money{} : realm.fixture(stand).stake, challenge.for_keeps()};
  wager.dealt[guest] = hand_in(realm, challenge);
  for (const Card* card : wager.dealt[guest]) {
    remove_one(company.deck, card);
    wager.dealt[house].push_back(tavern.cards[play.dice.pick(count(tavern.cards))]);
    remove_one(tavern.cards, wager.dealt[house].back());
  }
  pay(company, wager.stake);
  tavern.till = tavern.till - wager.stake;
  wager.game = cards::begin(*realm.content, realm.fixture(stand).card_rules,
                            {{company.seat, realm.world_seat}}, wager.dealt, play.dice);
  company.wager = std::move(wager);
  go_round(play, id, std::nullopt);
}

Verdict check_in_wager(const Company& company, const wire::TownCommand& command) {
  if (!company.wager) return refuse(Refusal::WRONG_TIME, "You are in no game.");
  return check(company.wager->game, company.seat, at_the_table(command));
}

void play_in_wager(const Play& play, ForceId id, const wire::TownCommand& command) {
  go_round(play, id, at_the_table(command));
}

std::string stakes_of(const Wager& wager) {
  const auto stake_of = [&](Side side) {
    return wager.for_keeps ? "the card " + prize_from(wager, side)->name : describe(wager.stake);
  };
  if (!wager.game.over())
    return "For " + stake_of(guest) +
           (wager.for_keeps ? ", against the house's best." : " a side.");
  const Audience winner = wager.game.result.value().winner;
  if (!winner) return "The stakes go back.";
  return (winner == guest ? "Won " : "Lost ") + stake_of(other(*winner)) + ".";
}

}  // namespace othismos::campaign
