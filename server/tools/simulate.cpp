#include "server/tools/simulate.h"

#include "server/content/rule_words.h"
#include "server/net/secrets.h"
#include "shared/text.h"

namespace othismos {
namespace {

stored::Match record_for(const Trial& trial, int index, const BySide<Tactics>& contenders) {
  stored::Match record;
  record.set_id(fmt::format("{}/{}", trial.seed, index));
  *record.mutable_options() = trial.options;
  for (const Side side : both_sides) {
    if (side == Side::second && wire::is_coop_campaign(trial.options)) break;
    for (int ally = 0;
         ally < (side == Side::second && wire::is_coop(trial.options) ? 1 : trial.allies); ++ally) {
      stored::Seat& seat = *record.add_seats();
      seat.set_side(number(side));
      seat.set_player(contenders[side].level);
    }
  }
  seat_the_world(record);
  return record;
}

Parties parties_for(const Content& content, const Trial& trial, const stored::Match& record,
                    Side side_of_a) {
  Parties parties(record.seats_size());
  for (int seat = 0; seat < record.seats_size() && trial.options.has_skirmish(); ++seat) {
    const bool is_a = record.seats(seat).side() == number(side_of_a);
    parties[seat].heroes = is_a ? trial.party_a : trial.party_b;
    if ((is_a ? trial.a : trial.b).own_party) parties[seat] = own_retinue(content, record, {seat});
  }
  return parties;
}

Standing play_out(const Match::EditionPointer& edition, const stored::Match& record,
                  const Parties& parties, const BySide<Tactics>& contenders, Side side_of_a,
                  Tally& tally) {
  Match match(edition, record, hash_of(record.id()), parties);
  std::string told = tally.signature;
  while (!match.activity().over()) {
    constexpr std::uint64_t endless = 500'000;
    if (match.sequence() > endless)
      throw std::logic_error(fmt::format("in match {} the AI goes round in a circle", record.id()));
    Seat seat;
    while (seat.value < record.seats_size() - 1 && !match.activity().awaits(seat)) ++seat.value;
    const stored::Seat& held = record.seats(seat.value);
    const Tactics tactics =
        held.side() == world_side ? Tactics{held.player()} : contenders.values[held.side()];
    const wire::Command command = match.thinker(seat, tactics)();
    if (const auto refusal = match.check(seat, command)) {
      throw std::logic_error(fmt::format("in match {} the AI's command was refused: {}",
                                         record.id(), refusal->reason()));
    }
    const bool phalanx = record.options().has_phalanx();
    if (phalanx && held.side() == number(side_of_a) && !command.phalanx().has_array()) {
      wire::Prompt prompt;
      match.activity().offer(seat, prompt);
      tally.phalanx.note_choice(prompt.phalanx().action(), command.phalanx());
    }
    match.play(seat, command);
    if (phalanx) tally.phalanx.note_step(match.cues(), match.activity().standing().turns);
    if (record.options().has_skirmish())
      tally.skirmish.note_step(match.cues(), match.activity().standing().turns,
                               held.side() == number(side_of_a));
    ++tally.commands;
    for (const wire::Cue& cue : match.cues()) cue.AppendToString(&told);
  }
  tally.signature = to_hex(hash_of(told).substr(0, 8));
  return match.activity().standing();
}

}  // namespace

Tactics parse_tactics(std::string_view spec) {
  constexpr std::array words{"random",  "easy",     "normal",        "hard",         "line",
                             "square",  "shuffled", "never-shove",   "always-shove", "greedy",
                             "any-man", "focus",    "never-advance", "own-party",    "heedless"};
  Tactics tactics;
  for (const std::string& word : split(spec, ", ")) {
    const int index = read_choice(word, words, {"SPEC"});
    if (index <= wire::HARD_AI - wire::RANDOM_AI)
      tactics.level = wire::Player(wire::RANDOM_AI + index);
    if (word == "line") tactics.formation = wire::TWO_ROWS;
    if (word == "square") tactics.formation = wire::SQUARE;
    if (word == "shuffled") tactics.shuffled = true;
    if (word == "never-shove") tactics.shoving = Tactics::Shoving::never;
    if (word == "always-shove") tactics.shoving = Tactics::Shoving::always;
    if (word == "greedy") tactics.greedy = true;
    if (word == "any-man") tactics.any_man = true;
    if (word == "focus") tactics.focus = true;
    if (word == "never-advance") tactics.never_advances = true;
    if (word == "heedless") tactics.heedless = true;
    if (word == "own-party") tactics.own_party = true;
  }
  return tactics;
}

Tally simulate(const Match::EditionPointer& edition, const Trial& trial) {
  Tally tally;
  std::vector<int> turns;
  for (int index = 0; index < trial.matches; ++index) {
    const Side side_of_a = side_numbered(wire::is_coop(trial.options) ? 0 : index % 2);
    BySide<Tactics> contenders;
    contenders[side_of_a] = trial.a;
    contenders[other(side_of_a)] = trial.b;
    stored::Match record = record_for(trial, index, contenders);
    if (side_of_a == Side::second && trial.options.phalanx().cities_size() == 2)
      record.mutable_options()->mutable_phalanx()->mutable_cities()->SwapElements(0, 1);
    if (const auto refusal = check_options(edition->content, record)) {
      throw std::invalid_argument(refusal->reason());
    }
    const Parties parties = parties_for(edition->content, trial, record, side_of_a);
    const Standing end = play_out(edition, record, parties, contenders, side_of_a, tally);
    ++(!end.winner ? tally.draws : end.winner == side_of_a ? tally.wins_a : tally.wins_b);
    if (end.winner == Side::first) ++tally.wins_first_side;
    for (const auto& [name, reached] : end.milestones) tally.milestones[name] += reached ? 1 : 0;
    turns.push_back(end.turns);
    if (trial.options.has_campaign()) tally.annals.push_back(end.annals);
    if (trial.options.has_campaign()) tally.events.push_back(distinct(end.events));
    tally.phalanx.end_battle(end.turns);
    tally.skirmish.end_battle(end.turns);
  }
  tally.median_turns = median_of(turns);
  return tally;
}

}  // namespace othismos
