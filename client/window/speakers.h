// Plays what the screens ask for. A thread of its own opens the device and reads the font, the
// scores and the sounds, so that a frame only ever leaves word for it.
#pragma once

#include <condition_variable>
#include <optional>
#include <thread>

#include "client/art/art.h"
#include "client/state/preferences.h"
#include "client/state/soundscapes.h"

namespace othismos {

class Speakers : public Soundscapes {
 public:
  explicit Speakers(const Preferences& preferences);
  ~Speakers() override;

  void play(const Noise& noise) override;
  // Call each frame. The art is that of the content in hand, or null.
  void update(const std::shared_ptr<const Art>& art);

 private:
  struct Wish {
    std::shared_ptr<const Art> art;
    std::string score;
    std::string ambience;
    float intensity = 0;
    int music = 0;  // These two are in percent.
    int effects = 0;

    bool operator==(const Wish&) const = default;
  };
  struct Errand {
    Wish wish;
    Noises noises;
  };

  // Nothing once it is time to stop.
  std::optional<Errand> await_errand();
  void run();

  const Preferences& preferences_;
  Wish told_;
  Noises untold_;
  std::mutex mutex_;  // Guards these three.
  std::condition_variable posted_;
  std::optional<Errand> errand_;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace othismos
