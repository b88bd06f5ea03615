#include "client/window/speakers.h"

#include <iostream>
#include <utility>

#include "client/art/art_files.h"
#include "client/audio/repertoire.h"
#include "client/window/audio_stream.h"

namespace othismos {
namespace {

constexpr std::size_t most_waiting_noises = 32;
// For the volume to slide down to nothing, and for the device to play what it has been given.
constexpr std::chrono::milliseconds time_to_hush(200);

float from_percent(int percent) { return static_cast<float>(percent) / 100; }

}  // namespace

Speakers::Speakers(const Preferences& preferences)
    : preferences_(preferences), thread_([this] { run(); }) {}

Speakers::~Speakers() {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  posted_.notify_one();
  thread_.join();
}

void Speakers::play(const Noise& noise) {
  if (muted || preferences_.effects == 0 || untold_.size() == most_waiting_noises) return;
  untold_.push_back(noise);
  untold_.back().delay /= from_percent(std::max(1, preferences_.pace));
}

void Speakers::update(const std::shared_ptr<const Art>& art) {
  const Wish wish{.art = art,
                  .score = soundscape.score,
                  .ambience = soundscape.ambience,
                  .intensity = soundscape.intensity,
                  .music = muted ? 0 : preferences_.music,
                  .effects = muted ? 0 : preferences_.effects};
  if (wish == told_ && untold_.empty()) return;
  // If the thread is busy, the next frame will do.
  const std::unique_lock lock(mutex_, std::try_to_lock);
  if (!lock || errand_) return;
  errand_ = {wish, std::exchange(untold_, {})};
  told_ = wish;
  posted_.notify_one();
}

std::optional<Speakers::Errand> Speakers::await_errand() {
  std::unique_lock lock(mutex_);
  posted_.wait(lock, [this] { return errand_ || stopping_; });
  if (stopping_) return std::nullopt;
  return std::exchange(errand_, std::nullopt);
}

void Speakers::run() try {
  // Neither is made until something is to be heard.
  std::unique_ptr<AudioStream> stream;
  std::unique_ptr<Repertoire> repertoire;
  while (const std::optional<Errand> errand = await_errand()) {
    const Wish& wish = errand->wish;
    const bool audible = wish.music > 0 || wish.effects > 0;
    if (!audible && !stream) continue;
    if (!stream) stream = std::make_unique<AudioStream>();
    if (!repertoire) repertoire = std::make_unique<Repertoire>(own_art());
    repertoire->use(wish.art);
    const Programme programme{repertoire->score(wish.score), repertoire->ambience(wish.ambience),
                              wish.intensity, from_percent(wish.music), from_percent(wish.effects)};
    stream->with_mixer([&](Mixer& mixer) {
      mixer.set(programme);
      for (const Noise& noise : errand->noises)
        mixer.play(repertoire->sound(noise.names), noise.pan, noise.delay);
    });
    if (audible == (stream->getStatus() == AudioStream::Playing)) continue;
    if (!audible) std::this_thread::sleep_for(time_to_hush);
    audible ? stream->play() : stream->stop();
  }
} catch (const std::exception& error) {
  std::cerr << fmt::format("The game will be silent: {}.\n", error.what());
}

}  // namespace othismos
