// A piece of music, with its patterns and sections written out. docs/makers/sound.md has the
// format.
#pragma once

#include "shared/reading/faults.h"
#include "shared/staging/instruments.h"

namespace othismos {

struct ScoreVoice {
  const Instrument* instrument = nullptr;
  float level = 0;  // In decibels.
  float pan = 0;
  float from = 0;  // It plays at the intensities between these two.
  float until = 1;
};

struct ScoreNote {
  double at = 0;  // These two are in seconds.
  float length = 0;
  int voice = 0;
  int key = 0;
  float force = 0;  // As MIDI's velocity.
  float lag = 0;    // In seconds, after `at`. A grace note's is negative.
};

struct Composition {
  std::vector<ScoreVoice> voices;
  std::vector<ScoreNote> notes;  // In order of `at`.
  std::vector<double> sections;  // When each begins.
  double loop_start = 0;         // What comes before is played once.
  double end = 0;
  float level = 0;  // In decibels.
  float room = 0;   // From 0, the open air, to 1, a cavern.
};

// A faulty score has no notes. Any other has a loop of a second or more.
Composition read_score(std::string_view text, const std::string& file, Faults& faults);

}  // namespace othismos
