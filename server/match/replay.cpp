#include "server/match/replay.h"

#include <google/protobuf/io/coded_stream.h>

#include "server/match/terms.h"
#include "server/match/tide.h"
#include "shared/framing.h"
#include "shared/replay_file.h"
#include "shared/staging/assets.h"

namespace othismos {
namespace {

wire::Replay head_of(const Edition& edition, const stored::Match& record) {
  wire::Replay replay;
  replay.set_format(replay_format);
  *replay.mutable_table() = table_of(record);
  *replay.mutable_library() = library_of(edition);
  for (const auto& [name, svg] : drawings_in(edition.bundle)) {
    wire::Drawing& drawing = *replay.add_drawings();
    drawing.set_name(name);
    drawing.set_svg(std::string(svg));
  }
  return replay;
}

stored::Evidence evidence_of(const Edition& edition, const stored::Match& record) {
  stored::Evidence evidence;
  stored::Match& match = *evidence.mutable_match();
  match.set_id(record.id());
  *match.mutable_options() = record.options();
  // One that begins at a step of another can't be played again from its commands alone.
  if (!record.has_origin()) match.set_rules_version(record.rules_version());
  for (int seat = 0; seat < record.founders(); ++seat) {
    match.add_seats()->set_side(record.seats(seat).side());
    match.mutable_seats(seat)->set_player(record.seats(seat).player());
  }
  // The rules need only a drawing's name, and nothing of the assets.
  Bundle bare;
  for (const auto& [path, bytes] : edition.bundle.files) {
    if (!asset_named_by(path)) bare.files[path] = extension_of(path) == ".svg" ? "<svg/>" : bytes;
  }
  *evidence.mutable_content() = encode(bare);
  return evidence;
}

// What goes before a field's bytes, on the wire.
std::string heading_of(int field, std::size_t size) {
  using Coded = google::protobuf::io::CodedOutputStream;
  constexpr int length_delimited = 2;
  std::array<std::uint8_t, 16> bytes{};
  std::uint8_t* end = Coded::WriteTagToArray(field << 3 | length_delimited, bytes.data());
  return {bytes.data(), Coded::WriteVarint64ToArray(size, end)};
}

// Holds a replay as bytes, which take far less room than its messages. Serialised messages laid
// end to end read as one, with their lists joined.
class ReplayDraft {
 public:
  ReplayDraft(const Edition& edition, const stored::Match& record)
      : head_(head_of(edition, record).SerializeAsString()),
        evidence_(evidence_of(edition, record).SerializeAsString()),
        tracks_(traits_of(record.options()).cooperative ? 1 : 2) {}

  void add(const Match& match, const stored::Entry& entry) {
    wire::Replay rolls;
    *rolls.add_rolls() = entry.rolls();
    rolls.AppendToString(&head_);
    extend_tide(tide_, match.activity(), match.sequence());
    stored::Evidence step;
    stored::Entry& kept = *step.add_entries();
    kept.set_seat(entry.seat());
    *kept.mutable_command() = entry.command();
    *kept.mutable_parties() = entry.parties();
    *kept.mutable_levies() = entry.levies();
    step.AppendToString(&evidence_);
    for (int side = 0; side < count(tracks_); ++side) {
      wire::Replay::Track track;
      *track.add_updates() = latest_of(match, side_numbered(side));
      track.AppendToString(&tracks_[side]);
    }
  }

  bool too_long() const {
    constexpr std::size_t headings = 64;
    std::size_t size = head_.size() + evidence_.size() + headings * (1 + tide_.points_size());
    for (const std::string& track : tracks_) size += track.size();
    return size >= largest_unpacked_replay;
  }

  std::string packed() && {
    wire::Replay estimates;
    mark_turning_points(tide_);
    if (!tide_.points().empty()) *estimates.mutable_tide() = tide_;
    estimates.AppendToString(&head_);
    std::vector<std::string> parts;
    parts.push_back(std::move(head_));
    const auto add_field = [&](int field, std::string& bytes) {
      parts.push_back(heading_of(field, bytes.size()));
      parts.push_back(std::move(bytes));
    };
    for (std::string& track : tracks_) add_field(wire::Replay::kTracksFieldNumber, track);
    add_field(wire::Replay::kEvidenceFieldNumber, evidence_);
    return pack_replay(parts);
  }

 private:
  std::string head_;
  std::string evidence_;
  std::vector<std::string> tracks_;
  wire::Tide tide_;
};

}  // namespace

wire::Update latest_of(const Match& match, Side side) {
  return match.sequence() == 1 ? match.snapshot(side) : match.delta(side);
}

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

std::uint64_t recap_start(std::uint64_t present) {
  constexpr std::uint64_t most_steps = 40;
  return std::max(present, most_steps + 1) - most_steps;
}

wire::Recap recap_of(const Match::EditionPointer& edition, const stored::Match& record,
                     std::span<const stored::Entry> entries, std::uint64_t present,
                     std::uint64_t seen, Side side) {
  const std::uint64_t first = recap_start(present);
  wire::Recap recap;
  recap.set_match(record.id());
  const auto past = static_cast<std::size_t>(
      std::ranges::count_if(entries, [&](auto& entry) { return entry.sequence() <= first; }));
  if (past == 0) return recap;
  Match match(edition, record, "", entries.first(past));
  for (const stored::Entry& entry : entries.subspan(past)) {
    auto& steps = entry.sequence() <= seen ? *recap.mutable_earlier() : *recap.mutable_updates();
    if (steps.empty()) *steps.Add() = match.snapshot(side);
    match.follow(entry);
    *steps.Add() = match.delta(side);
  }
  return recap;
}

bool retrace(const Match::EditionPointer& edition, const stored::Match& record, Journal& journal,
             const std::function<bool(const Match&, const stored::Entry&)>& take) {
  std::optional<Match> match;
  bool going = true;
  journal.read_through({record.id()}, [&](const stored::Entry& entry) {
    going = going && (match || entry.sequence() == 1);
    if (!going) return;
    if (match) {
      match->follow(entry);
    } else {
      match.emplace(edition, record, "", std::span(&entry, 1));
    }
    going = take(*match, entry);
  });
  if (going && !match) throw std::runtime_error("its journal is empty");
  return going;
}

Activity::Pointer position_at(const Match::EditionPointer& edition, const stored::Match& record,
                              Journal& journal, std::uint64_t sequence) {
  const std::uint64_t step = std::min(sequence, latest_entry);
  const std::vector<stored::Entry> entries = journal.entries({record.id()}, step, step);
  const auto last = std::ranges::find(entries, sequence, &stored::Entry::sequence);
  if (last == entries.end()) return nullptr;
  return Match(edition, record, "", std::span(entries.begin(), last + 1)).position();
}

FrameBytes past_frame_of(const Match::EditionPointer& edition, const stored::Match& record,
                         Journal& journal, std::uint64_t last, Sight sight) {
  constexpr std::uint64_t most_steps = 1000;
  wire::ServerFrame frame;
  frame.mutable_past()->set_match(record.id());
  std::optional<Match> match;
  for (const stored::Entry& entry :
       journal.entries({record.id()}, std::max(last, most_steps + 1) - most_steps)) {
    if (entry.sequence() > last) break;
    if (match) match->follow(entry);
    *frame.mutable_past()->add_updates() =
        match ? match->delta(sight)
              : match.emplace(edition, record, "", std::span(&entry, 1)).snapshot(sight);
  }
  if (frame.ByteSizeLong() > largest_server_frame / 4) frame.mutable_past()->clear_updates();
  return serialise(frame);
}

std::optional<std::string> replay_file_of(const Match::EditionPointer& edition,
                                          const stored::Match& record, Journal& journal) {
  ReplayDraft draft(*edition, record);
  const bool whole = retrace(edition, record, journal, [&](const Match& match, auto& entry) {
    draft.add(match, entry);
    return !draft.too_long();
  });
  if (!whole) return std::nullopt;
  return std::move(draft).packed();
}

}  // namespace othismos
