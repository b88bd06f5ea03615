// The instruments of a sound font, played by FluidSynth.
#pragma once

#include <fluidsynth/types.h>

#include <filesystem>
#include <memory>
#include <vector>

#include "client/audio/audio_block.h"
#include "shared/staging/instruments.h"

namespace othismos {

// $OTHISMOS_SOUND_FONT, or else where Debian's timgm6mb-soundfont puts it.
std::filesystem::path sound_font_file();

class Orchestra {
 public:
  static constexpr int channels = 32;

  // Throws std::runtime_error if the font can't be read. All orchestras share its samples.
  explicit Orchestra(const std::filesystem::path& font);

  // Stops everything. With a room of 0 there is no reverberation, and it costs nothing.
  void reset(float room);
  void seat(int channel, const Instrument& instrument, float pan);
  // From 0 to 1.
  void set_gain(int channel, float gain);
  // It takes over from a note that the channel is holding on that key.
  void play(int channel, int key, float force, float seconds);
  bool sounding() const;
  AudioBlock render();

 private:
  struct HeldNote {
    int channel = 0;
    int key = 0;
    float seconds_left = 0;
  };

  std::unique_ptr<fluid_settings_t, void (*)(fluid_settings_t*)> settings_;
  std::unique_ptr<fluid_synth_t, void (*)(fluid_synth_t*)> synth_;
  int font_ = 0;
  std::vector<HeldNote> held_;
  std::array<int, channels> expressions_{};
  std::array<Instrument::Family, channels> families_{};
};

}  // namespace othismos
