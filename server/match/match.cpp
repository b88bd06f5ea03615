#include "server/match/match.h"

#include "server/store/party_codec.h"

namespace othismos {
namespace {

// Bounds what a restart must read.
constexpr std::uint64_t entries_between_snapshots = 100;

struct WatchedDice final : Dice {
  WatchedDice(const SecretDice::Key& key, std::uint64_t drawn) : stream(key, drawn) {}
  int die(int sides) override { return rolls.emplace_back(sides, stream.die(sides)).second; }

  SecretDice stream;
  Rolls rolls;
};

}  // namespace

Match::Match(EditionPointer edition, const stored::Match& record, std::string_view dice_key)
    : edition_(std::move(edition)), id_(record.id()) {
  copy_stored(dice_key, key_);
  for (const stored::Seat& seat : record.seats()) seats_.push_back({side_numbered(seat.side())});
}

Match::Match(EditionPointer edition, const stored::Match& record, std::string_view dice_key,
             const Parties& parties)
    : Match(std::move(edition), record, dice_key) {
  WatchedDice dice(key_, 0);
  now_ = mode_of(record.options()).start(edition_->content, record, parties, dice, cues_);
  drawn_ = dice.stream.drawn();
  rolls_ = std::move(dice.rolls);
}

Match::Match(EditionPointer edition, const stored::Match& record, std::string_view dice_key,
             std::span<const stored::Entry> entries)
    : Match(std::move(edition), record, dice_key) {
  now_ = mode_of(record.options()).restore(edition_->content, entries);
  take_place_of(entries.back());
}

Match::Match(EditionPointer edition, const stored::Match& record, std::string_view dice_key,
             Activity::Pointer position)
    : Match(std::move(edition), record, dice_key) {
  now_ = std::move(position);
}

void Match::follow(const stored::Entry& entry) {
  before_ = std::exchange(now_, now_->follow(edition_->content, entry));
  cues_.assign(entry.cues().begin(), entry.cues().end());
  take_place_of(entry);
}

void Match::take_place_of(const stored::Entry& entry) {
  sequence_ = entry.sequence();
  drawn_ = entry.dice_drawn();
  for (int seat = 0; seat < std::min(count(seats_), entry.progress_size()); ++seat) {
    seats_[seat].last_command = entry.progress(seat).last_command();
    seats_[seat].asked_at = entry.progress(seat).asked_at();
  }
}

bool Match::already_applied(Seat seat, const wire::Command& command) const {
  return command.id() != 0 && command.id() == seats_[seat.value].last_command;
}

Verdict Match::check(Seat seat, const wire::Command& command) const {
  const Progress& progress = seats_[seat.value];
  // Bounded, so that ids can never run out.
  constexpr std::uint64_t longest_leap = 1 << 20;
  if (command.id() <= progress.last_command ||
      command.id() - progress.last_command > longest_leap) {
    return refuse(Refusal::STALE, "A new command needs an id a little above {}.",
                  progress.last_command);
  }
  // Another seat's step doesn't outdate a decision that both are making at once.
  const bool current = command.sequence() >= progress.asked_at && command.sequence() <= sequence_;
  if (!current && !command.has_concede() && now_->awaits(seat)) {
    return refuse(Refusal::STALE, "The battle has moved on since then.");
  }
  return now_->check(seat, command);
}

void Match::play(Seat seat, const wire::Command& command) {
  WatchedDice dice(key_, drawn_);
  Cues cues;
  before_ = std::exchange(now_, now_->apply(seat, command, dice, cues));
  drawn_ = dice.stream.drawn();
  rolls_ = std::move(dice.rolls);
  cues_ = std::move(cues);
  mover_ = seat;
  command_ = command;
  command_.clear_match();
  // Or a player could swell the journal past what a replay may be.
  command_.DiscardUnknownFields();
  ++sequence_;
  seats_[seat.value].last_command = command.id();
  for (Seat one; one.value < count(seats_); ++one.value) {
    if (one == seat || !before_->awaits(one)) seats_[one.value].asked_at = sequence_;
  }
}

stored::Entry Match::entry() const {
  stored::Entry entry;
  entry.set_sequence(sequence_);
  entry.set_whole(sequence_ % entries_between_snapshots == 1);
  entry.set_seat(mover_.value);
  *entry.mutable_command() = command_;
  entry.mutable_cues()->Add(cues_.begin(), cues_.end());
  entry.set_dice_drawn(drawn_);
  for (const auto& [sides, face] : rolls_) {
    entry.mutable_rolls()->add_sides(sides);
    entry.mutable_rolls()->add_faces(face);
  }
  for (const auto& [side, last_command, asked_at] : seats_) {
    auto& progress = *entry.add_progress();
    progress.set_last_command(last_command);
    progress.set_asked_at(asked_at);
  }
  *entry.mutable_score() = now_->score();
  now_->record(entry.whole() ? nullptr : before_.get(), entry);
  return entry;
}

wire::Update Match::delta(Sight sight) const { return update(before_.get(), cues_, sight); }

wire::Update Match::snapshot(Sight sight) const { return update(nullptr, {}, sight); }

std::string Match::own_part(Seat seat, std::optional<wire::GetDetails::Part> prompt) const {
  // A prompt is some hundreds of small things, which all die together.
  alignas(std::max_align_t) thread_local std::array<char, 32 << 10> room;
  google::protobuf::Arena arena(room.data(), room.size());
  auto& frame = *google::protobuf::Arena::CreateMessage<wire::ServerFrame>(&arena);
  wire::Update& part = *frame.mutable_update();
  part.set_last_command(seats_[seat.value].last_command);
  if (prompt && now_->awaits(seat)) {
    now_->offer_in_part(seat, *prompt, *part.mutable_prompt());
  } else if (prompt) {
    now_->offer_ahead(seat, *part.mutable_ahead());
    if (part.ahead().kind_case() == wire::Prompt::KIND_NOT_SET) part.clear_ahead();
  }
  return frame.SerializeAsString();
}

wire::Previewed Match::preview(Seat seat, const wire::Command& command) const {
  wire::Previewed answer;
  answer.set_match(id_);
  answer.set_command(command.id());
  if (const auto refusal = now_->check(seat, command)) {
    *answer.mutable_refusal() = *refusal;
  } else if (const auto foreseen = now_->foresee(seat, command)) {
    wire::Update update;
    foreseen->project(now_.get(), {}, side_of(seat), update);
    answer.mutable_entities()->Swap(update.mutable_entities());
  } else {
    *answer.mutable_refusal() = refuse(Refusal::NOT_ALLOWED, "That command has no preview.");
  }
  return answer;
}

wire::Command Match::numbered(Seat seat) const {
  wire::Command command;
  command.set_id(seats_[seat.value].last_command + 1);
  command.set_sequence(sequence_);
  return command;
}

std::function<wire::Command()> Match::thinker(Seat seat, const Tactics& tactics) const {
  // The edition comes along because the activity points into it.
  return [edition = edition_, activity = now_, seat, tactics, progress = seats_[seat.value],
          seed = whim_seed(id_), sequence = sequence_] {
    SecretDice whim = SecretDice::seeded(seed, sequence);
    wire::Command command = activity->think(seat, progress.side, tactics, whim);
    command.set_id(progress.last_command + 1);
    command.set_sequence(sequence);
    return command;
  };
}

wire::Update Match::update(const Activity* before, const Cues& cues, Sight sight) const {
  wire::Update update;
  update.set_match(id_);
  update.set_sequence(sequence_);
  update.set_snapshot(before == nullptr);
  update.set_over(now_->over());
  for (Seat seat; seat.value < count(seats_); ++seat.value) {
    if (now_->awaits(seat)) update.add_awaited(seat.value);
  }
  now_->project(before, cues, sight, update);
  return update;
}

}  // namespace othismos
