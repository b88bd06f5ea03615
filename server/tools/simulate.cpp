#include "server/tools/simulate.h"

#include "server/content/words.h"
#include "server/net/secrets.h"
#include "shared/text.h"

namespace othismos {
namespace {

stored::Match record_for(const Trial& trial, int index, const BySide<Contender>& contenders) {
  stored::Match record;
  record.set_id(fmt::format("{}/{}", trial.seed, index));
  record.set_dice_key(hash_of(record.id()));
  *record.mutable_options() = trial.options;
  for (const Side side : both_sides) {
    stored::Seat& seat = *record.add_seats();
    seat.set_side(number(side));
    seat.set_player(contenders[side].level);
  }
  return record;
}

Standing play_out(const Match::EditionPointer& edition, const stored::Match& record, Tally& tally) {
  Match match(edition, record, Parties(record.seats_size()));
  std::string told = tally.signature;
  while (!match.activity().standing().over) {
    const Seat seat{match.activity().awaits(Seat{0}) ? 0 : 1};
    const wire::Command command = match.thinker(seat, record.seats(seat.value).player())();
    if (const auto refusal = match.check(seat, command)) {
      throw std::logic_error(fmt::format("in match {} the AI's command was refused: {}",
                                         record.id(), refusal->reason()));
    }
    match.play(seat, command);
    ++tally.commands;
    for (const wire::Cue& cue : match.cues()) cue.AppendToString(&told);
  }
  tally.signature = to_hex(hash_of(told).substr(0, 8));
  return match.activity().standing();
}

}  // namespace

Contender parse_contender(std::string_view spec) {
  constexpr std::array levels{"random", "easy", "normal", "hard"};
  Contender contender;
  for (const std::string& word : split(spec, ", ")) {
    contender.level = wire::Player(wire::RANDOM_AI + read_choice(word, levels, {"SPEC"}));
  }
  return contender;
}

Tally simulate(const Match::EditionPointer& edition, const Trial& trial) {
  Tally tally;
  std::vector<int> turns;
  for (int index = 0; index < trial.matches; ++index) {
    const Side side_of_a = side_numbered(trial.options.skirmish().monsters() ? 0 : index % 2);
    BySide<Contender> contenders;
    contenders[side_of_a] = trial.a;
    contenders[other(side_of_a)] = trial.b;
    const stored::Match record = record_for(trial, index, contenders);
    if (const auto refusal = check_options(edition->content, record)) {
      throw std::invalid_argument(refusal->reason());
    }
    const Standing end = play_out(edition, record, tally);
    ++(!end.winner ? tally.draws : end.winner == side_of_a ? tally.wins_a : tally.wins_b);
    if (end.winner == Side::first) ++tally.wins_first_side;
    turns.push_back(end.turns);
  }
  std::ranges::sort(turns);
  tally.median_turns = turns[turns.size() / 2];
  return tally;
}

}  // namespace othismos
