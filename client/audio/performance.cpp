#include "client/audio/performance.h"

namespace othismos {
namespace {

constexpr float layer_fade_seconds = 2.5F;
constexpr double look_ahead_seconds = 0.5;  // More than any run of grace notes.
constexpr float uneven_seconds = 0.008F;
constexpr float uneven_force = 5;
constexpr float string_ring_seconds = 0.35F;
constexpr float drum_ring_seconds = 1;

float presence_at(const ScoreVoice& voice, float intensity) {
  return intensity >= voice.from && intensity <= voice.until ? 1 : 0;
}

std::size_t first_note_from(const Composition& score, double at) {
  return std::ranges::lower_bound(score.notes, at, {}, &ScoreNote::at) - score.notes.begin();
}

float sounding_length(const ScoreNote& note, Instrument::Family family) {
  if (family == Instrument::Family::blown) return std::max(0.05F, note.length - 0.02F);
  return note.length +
         (family == Instrument::Family::plucked ? string_ring_seconds : drum_ring_seconds);
}

}  // namespace

Performance::Performance(std::shared_ptr<const Composition> score, Orchestra& orchestra,
                         double from, float first_intensity, std::uint32_t seed)
    : intensity(first_intensity),
      score_(std::move(score)),
      orchestra_(orchestra),
      jitter_(seed),
      next_(first_note_from(*score_, from)),
      now_(from) {
  orchestra_.reset(score_->room);
  for (const ScoreVoice& voice : score_->voices) {
    orchestra_.seat(static_cast<int>(musicians_.size()), *voice.instrument, voice.pan);
    musicians_.push_back({presence_at(voice, intensity)});
  }
}

double Performance::section_start() const {
  const double loop = score_->end - score_->loop_start;
  const double at =
      now_ < score_->end ? now_ : score_->loop_start + std::fmod(now_ - score_->end, loop);
  return *std::prev(std::ranges::upper_bound(score_->sections, at));
}

AudioBlock Performance::render() {
  look_ahead();
  for (int voice = 0; voice < std::ssize(musicians_); ++voice) shape(voice);
  for (; !due_.empty() && due_.begin()->first <= now_; due_.erase(due_.begin()))
    strike(*due_.begin()->second);
  now_ += block_seconds;
  AudioBlock block = orchestra_.render();
  const float gain = from_decibels(score_->level);
  for (float& sample : block) sample *= gain;
  return block;
}

// A loop has no seam to hide: its first notes are struck while its last still ring.
void Performance::look_ahead() {
  const std::vector<ScoreNote>& notes = score_->notes;
  for (;; ++next_) {
    if (next_ == notes.size()) {
      next_ = first_note_from(*score_, score_->loop_start);
      if (next_ == notes.size()) return;
      laps_ += score_->end - score_->loop_start;
    }
    const ScoreNote& note = notes[next_];
    if (laps_ + note.at > now_ + look_ahead_seconds) return;
    due_.emplace(laps_ + note.at + note.lag + uneven_seconds * jitter_(), &note);
  }
}

void Performance::strike(const ScoreNote& note) {
  Musician& musician = musicians_[note.voice];
  if (musician.presence == 0) return;
  musician.note_start = now_;
  musician.note_length = note.length;
  orchestra_.play(note.voice, note.key, note.force + uneven_force * jitter_(),
                  sounding_length(note, score_->voices[note.voice].instrument->family));
}

void Performance::shape(int voice) {
  const ScoreVoice& written = score_->voices[voice];
  Musician& musician = musicians_[voice];
  musician.presence = approach(musician.presence, presence_at(written, intensity),
                               block_seconds / layer_fade_seconds);
  if (written.instrument->family == Instrument::Family::blown) {
    // A long note swells, and then dies away with the breath.
    const auto since = static_cast<float>(now_ - musician.note_start);
    const float share = std::min(1.F, since / std::max(musician.note_length, 0.1F));
    const float swell = 0.85F + 0.25F * std::sin(half_circle * share) - 0.25F * share;
    musician.breath =
        approach(musician.breath, musician.note_length > 0.6F ? swell : 0.88F, 6 * block_seconds);
  }
  orchestra_.set_gain(voice, from_decibels(written.level) * musician.presence * musician.breath);
}

}  // namespace othismos
