#include "client/audio/foley.h"

namespace othismos {
namespace {

constexpr std::size_t most_due = 400;
constexpr int most_begun_in_a_block = 32;
constexpr int deepest_use = 3;
constexpr float longest_sound = 8;  // Until its last layer begins.
constexpr float longest_font_note = 5;
constexpr float loudest_layer = 16;
// At this gain a note's channel is wide open.
constexpr float loudest_note = 2;

}  // namespace

void Foley::play(const FoundSound& sound, float pan, float delay) {
  const double at = now_ + std::clamp(delay, 0.F, longest_sound);
  const Inflection inflection{.gain = from_decibels(1.5F * jitter_()), .pan = pan};
  unfold(*sound.recipe,
         {.book = sound.book, .inflection = inflection, .deadline = at + longest_sound}, at);
}

void Foley::sustain(const FoundSound& sound) {
  unfold(*sound.recipe, {.book = sound.book, .endless = true}, now_);
}

AudioBlock Foley::render() {
  for (int begun = 0; begun < most_begun_in_a_block; ++begun) {
    if (due_.empty() || due_.begin()->first > now_) break;
    Entry entry = std::move(due_.extract(due_.begin()).mapped());
    entry.note ? strike(entry) : come_round(std::move(entry));
  }
  now_ += block_seconds;
  AudioBlock block{};
  for (Sounding& sounding : grains_) sounding.grain.add_to(block);
  std::erase_if(grains_, [](const Sounding& sounding) { return sounding.grain.done(); });
  return block;
}

void Foley::unfold(const SoundRecipe& recipe, Entry entry, double at) {
  entry.inflection.gain *= from_decibels(recipe.level);
  entry.inflection.pitch *= from_semitones(recipe.vary * jitter_());
  for (const SoundLayer& layer : recipe.layers) {
    entry.layer = &layer;
    entry.times_left = layer.times;
    queue(at + layer.at * entry.inflection.stretch, entry);
  }
}

void Foley::queue(double at, Entry entry) {
  if (due_.size() < most_due && (entry.endless || at <= entry.deadline))
    due_.emplace(at, std::move(entry));
}

void Foley::come_round(Entry entry) {
  const SoundLayer& layer = *entry.layer;
  const bool recurs = entry.endless && layer.every > 0;
  if (recurs || --entry.times_left > 0) {
    const float gap =
        layer.every * entry.inflection.stretch * (1 + 0.8F * layer.scatter * jitter_());
    queue(now_ + gap, entry);
  }
  if (entry.endless) entry.deadline = now_ + longest_sound;
  if (recurs) entry.endless = false;
  Inflection& how = entry.inflection;
  how.gain *= from_decibels(layer.level + 4 * layer.scatter * (jitter_() - 1));
  how.pitch *= layer.pitch * from_semitones(4 * layer.scatter * jitter_());
  how.stretch *= layer.stretch;
  how.pan = std::clamp(how.pan + layer.pan + 0.7F * layer.scatter * jitter_(), -1.F, 1.F);
  begin(std::move(entry));
}

void Foley::begin(Entry entry) {
  const SoundLayer& layer = *entry.layer;
  if (layer.kind == SoundLayer::Kind::use) {
    const auto used = entry.book->find(layer.used);
    if (used != entry.book->end() && ++entry.depth <= deepest_use)
      unfold(used->second, entry, now_);
  } else if (layer.kind == SoundLayer::Kind::play) {
    for (const WrittenNote& note : layer.notes) {
      entry.note = &note;
      queue(now_ + note.at * layer.pulse * entry.inflection.stretch + note.lag, entry);
    }
  } else if (grains_.size() < most_grains) {
    entry.inflection.gain = std::min(entry.inflection.gain, loudest_layer);
    grains_.push_back({entry.book, {layer, entry.inflection, entry.endless, jitter_.bits()}});
  }
}

// Notes keep their pitch, so as to stay in tune with one another.
void Foley::strike(const Entry& entry) {
  const WrittenNote& note = *entry.note;
  const Instrument& instrument = *entry.layer->instrument;
  const int channel = soloists_.next_channel;
  soloists_.next_channel = (channel + 1) % Orchestra::channels;
  const float written =
      note.grace ? grace_seconds : note.length * entry.layer->pulse * entry.inflection.stretch;
  const float ring = instrument.family == Instrument::Family::blown ? 0 : 0.6F;
  soloists_.orchestra.seat(channel, instrument, entry.inflection.pan);
  soloists_.orchestra.set_gain(channel, entry.inflection.gain / loudest_note);
  soloists_.orchestra.play(channel, note.key, note.force + 16 + 4 * jitter_(),
                           std::min(written + ring, longest_font_note));
}

}  // namespace othismos
