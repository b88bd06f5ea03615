// Sound that has been rendered with no device, and what can be measured of it.
#pragma once

#include "client/audio/mixer.h"

namespace othismos {

class Recording {
 public:
  void record(Mixer& mixer, double seconds);
  // Until it has been silent for a second.
  void record_to_silence(Mixer& mixer);
  double seconds() const;
  // As 16-bit stereo. Throws std::runtime_error if it can't be written.
  void save_wav(const std::filesystem::path& file) const;

  struct Loudness {
    double integrated = 0;  // These two are in LUFS, by EBU R 128.
    double loudest = 0;     // Of any 0.4 seconds.
    double true_peak = 0;   // In dBTP.
  };
  Loudness loudness() const;

  // How abruptly it changes at a moment.
  struct Step {
    double level = 0;     // Between the second before and the second after, in decibels.
    double waveform = 0;  // The most between two samples within 20 ms, of a full scale of 1.
  };
  Step step_at(double at) const;
  // The largest of each kind, of all the moments between those two.
  Step largest_step(double from, double to) const;

  std::vector<float> samples;  // Left and right in turn.

 private:
  std::span<const float> between(double from, double to) const;
};

}  // namespace othismos
