// Feeds the sound device from a mixer, on a thread of SFML's.
#pragma once

#include <SFML/Audio/SoundStream.hpp>
#include <mutex>

#include "client/audio/mixer.h"

namespace othismos {

class AudioStream : public sf::SoundStream {
 public:
  // Throws std::runtime_error if there is no sound font or no device.
  AudioStream();
  AudioStream(const AudioStream&) = delete;
  AudioStream& operator=(const AudioStream&) = delete;
  ~AudioStream() override { stop(); }

  // It may have to wait while a chunk is mixed.
  void with_mixer(const auto& work) {
    const std::scoped_lock lock(mutex_);
    work(mixer_);
  }

 private:
  bool onGetData(Chunk& chunk) override;
  void onSeek(sf::Time /*offset*/) override {}

  std::mutex mutex_;
  Mixer mixer_;
  // SFML queues three such chunks, which is 70 ms.
  std::array<sf::Int16, 8 * AudioBlock().size()> samples_{};
};

}  // namespace othismos
