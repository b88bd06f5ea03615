#include "server/match/replay.h"

#include <climits>

#include "server/match/seating.h"
#include "server/rules/library.h"
#include "server/rules/version.h"
#include "server/store/party_codec.h"
#include "shared/replay_file.h"
#include "shared/seal.h"

namespace othismos {
namespace {

wire::Update latest_of(const Match& match, Side side) {
  return match.sequence() == 1 ? match.snapshot(side) : match.delta(side);
}

stored::Evidence evidence_of(const Edition& edition, const stored::Match& record,
                             std::span<const stored::Entry> entries) {
  stored::Evidence evidence;
  stored::Match& match = *evidence.mutable_match();
  match.set_id(record.id());
  *match.mutable_options() = record.options();
  match.set_rules_version(record.rules_version());
  for (int seat = 0; seat < record.founders(); ++seat) {
    match.add_seats()->set_side(record.seats(seat).side());
    match.mutable_seats(seat)->set_player(record.seats(seat).player());
  }
  *evidence.mutable_content() = encode(edition.bundle);
  // The rules need only a drawing's name.
  for (auto& file : *evidence.mutable_content()->mutable_files()) {
    if (extension_of(file.path()) == ".svg") file.set_bytes("<svg/>");
  }
  for (const stored::Entry& entry : entries) {
    stored::Entry& kept = *evidence.add_entries();
    kept.set_seat(entry.seat());
    *kept.mutable_command() = entry.command();
    *kept.mutable_parties() = entry.parties();
  }
  return evidence;
}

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

void play_again(const wire::Replay& replay, const stored::Evidence& evidence) {
  const auto edition = load_edition(bundle_of(evidence.content()));
  const stored::Match& record = evidence.match();
  if (const auto refusal = check_options(edition->content, record)) object("{}", refusal->reason());
  if (evidence.entries_size() != replay.rolls_size() ||
      evidence.entries(0).parties_size() != record.seats_size())
    object("The commands are not those of this replay.");
  Parties parties;
  for (const stored::Party& party : evidence.entries(0).parties())
    parties.push_back(decode(edition->content, party).heroes);
  Match match(edition, record, key_of(replay.table().dice()), parties);
  audit_step(replay, match);
  for (int step = 1; step < evidence.entries_size(); ++step) {
    const stored::Entry& entry = evidence.entries(step);
    if (entry.seat() == match.seats() && match.activity().newcomers_entrance())
      match.add_seat(Side::first);
    if (entry.seat() < 0 || entry.seat() >= match.seats() ||
        match.check({entry.seat()}, entry.command()))
      object("The command of step {} is against the rules.", step + 1);
    match.play({entry.seat()}, entry.command());
    audit_step(replay, match);
  }
}

}  // namespace

stored::Bundle encode(const Bundle& bundle) {
  stored::Bundle kept;
  for (const auto& [path, bytes] : bundle.files) {
    auto& file = *kept.add_files();
    file.set_path(path);
    file.set_bytes(bytes);
  }
  return kept;
}

Bundle bundle_of(const stored::Bundle& kept) {
  Bundle bundle{"stored content"};
  for (const auto& file : kept.files()) bundle.files[file.path()] = file.bytes();
  return bundle;
}

wire::Recap recap_of(const Match::EditionPointer& edition, const stored::Match& record,
                     std::span<const stored::Entry> entries, std::uint64_t since, Side side) {
  wire::Recap recap;
  recap.set_match(record.id());
  const auto past = static_cast<std::size_t>(
      std::ranges::count_if(entries, [&](auto& entry) { return entry.sequence() <= since; }));
  if (past == 0) return recap;
  Match match(edition, record, "", entries.first(past));
  *recap.add_updates() = match.snapshot(side);
  for (const stored::Entry& entry : entries.subspan(past)) {
    match.follow(entry);
    *recap.add_updates() = match.delta(side);
  }
  return recap;
}

wire::Replay replay_of(const Match::EditionPointer& edition, const stored::Match& record,
                       std::span<const stored::Entry> entries) {
  if (entries.empty()) throw std::runtime_error("its journal is empty");
  wire::Replay replay;
  replay.set_format(replay_format);
  *replay.mutable_table() = table_of(record);
  *replay.mutable_library() = library_of(edition->content);
  replay.mutable_library()->set_content(edition->digest);
  for (const auto& [name, svg] : drawings_in(edition->bundle)) {
    wire::Drawing& drawing = *replay.add_drawings();
    drawing.set_name(name);
    drawing.set_svg(std::string(svg));
  }
  for (int side = 0; side < (wire::is_coop(record.options()) ? 1 : 2); ++side) replay.add_tracks();
  Match match(edition, record, "", entries.first(1));
  for (const stored::Entry& entry : entries) {
    if (entry.sequence() > 1) match.follow(entry);
    *replay.add_rolls() = entry.rolls();
    for (int side = 0; side < replay.tracks_size(); ++side)
      *replay.mutable_tracks(side)->add_updates() = latest_of(match, side_numbered(side));
  }
  replay.set_evidence(evidence_of(*edition, record, entries).SerializeAsString());
  return replay;
}

Audit audit(const wire::Replay& replay) {
  stored::Evidence evidence;
  if (!evidence.ParseFromString(replay.evidence()))
    object("The record of its commands is damaged.");
  const Audit result{audit_rolls(replay), evidence.match().rules_version() == rules_version};
  if (result.replayed) play_again(replay, evidence);
  return result;
}

}  // namespace othismos
