#include "server/match/audit.h"

#include <climits>

#include "server/match/replay.h"
#include "server/rules/version.h"
#include "server/store/party_codec.h"
#include "shared/seal.h"

namespace othismos {
namespace {

template <typename... Args>
[[noreturn]] void object(fmt::format_string<Args...> words, Args&&... args) {
  throw std::runtime_error(fmt::format(words, std::forward<Args>(args)...));
}

int audit_rolls(const wire::Replay& replay) {
  const wire::DiceSeal& seal = replay.table().dice();
  if (sha256(seal.secret()) != seal.commitment())
    object("The secret is not the one that the server committed to.");
  SecretDice::Key key{};
  copy_stored(key_of(seal), key);
  SecretDice dice(key);
  int checked = 0;
  for (int step = 1; const wire::Replay::Rolls& rolls : replay.rolls()) {
    if (rolls.sides_size() != rolls.faces_size()) object("Step {} has a die with no face.", step);
    for (int die = 0; die < rolls.sides_size(); ++die, ++checked) {
      if (rolls.sides(die) < 1 || rolls.sides(die) > INT_MAX)
        object("Step {} has a die of {} sides.", step, rolls.sides(die));
      const int face = dice.die(static_cast<int>(rolls.sides(die)));
      if (std::cmp_not_equal(face, rolls.faces(die)))
        object("In step {} a d{} shows {}, but the dice gave {}.", step, rolls.sides(die),
               rolls.faces(die), face);
    }
    ++step;
  }
  return checked;
}

void audit_step(const wire::Replay& replay, const Match& match) {
  const int step = static_cast<int>(match.sequence()) - 1;
  bool same = match.entry().rolls().SerializeAsString() == replay.rolls(step).SerializeAsString();
  for (int side = 0; side < replay.tracks_size(); ++side)
    same = same && latest_of(match, side_numbered(side)).SerializeAsString() ==
                       replay.tracks(side).updates(step).SerializeAsString();
  if (!same) object("Step {} is not what its command and the dice give.", step + 1);
}

// An earlier release recorded no levies.
Parties parties_in(const Content& content, const stored::Entry& first) {
  Parties parties;
  for (int seat = 0; seat < first.parties_size(); ++seat) {
    parties.push_back({decode(content, first.parties(seat)).heroes,
                       seat < first.levies_size() ? first.levies(seat) : wire::Levy()});
  }
  return parties;
}

void play_again(const wire::Replay& replay, const stored::Evidence& evidence) {
  const auto edition = load_edition(bundle_of(evidence.content()));
  const stored::Match& record = evidence.match();
  if (const auto refusal = check_options(edition->content, record)) object("{}", refusal->reason());
  if (evidence.entries_size() != replay.rolls_size() ||
      evidence.entries(0).parties_size() != record.seats_size())
    object("The commands are not those of this replay.");
  const Parties parties = parties_in(edition->content, evidence.entries(0));
  Match match(edition, record, key_of(replay.table().dice()), parties);
  audit_step(replay, match);
  for (int step = 1; step < evidence.entries_size(); ++step) {
    const stored::Entry& entry = evidence.entries(step);
    if (entry.seat() == match.seats() && (match.activity().newcomers_entrance(Newcomer::player) ||
                                          match.activity().newcomers_entrance(Newcomer::helper)))
      match.add_seat(Side::first);
    if (entry.seat() < 0 || entry.seat() >= match.seats() ||
        match.check({entry.seat()}, entry.command()))
      object("The command of step {} is against the rules.", step + 1);
    match.play({entry.seat()}, entry.command());
    audit_step(replay, match);
  }
}

}  // namespace

Audit audit(const wire::Replay& replay) {
  stored::Evidence evidence;
  if (!evidence.ParseFromString(replay.evidence()))
    object("The record of its commands is damaged.");
  const int rolls = audit_rolls(replay);
  try {
    play_again(replay, evidence);
  } catch (const std::exception&) {
    // Under other rules, a difference proves nothing.
    if (evidence.match().rules_version() == rules_version) throw;
    return {rolls, false};
  }
  return {rolls, true};
}

}  // namespace othismos
