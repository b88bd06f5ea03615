// One line of music, in letters. docs/makers/sound.md has the notation.
#pragma once

#include "shared/reading/words.h"
#include "shared/staging/instruments.h"

namespace othismos {

class Value;

constexpr float grace_seconds = 0.065F;

// Seven notes to the octave, one for each letter.
struct Gamut {
  int letter = 0;  // The tonic's, from 0 for C.
  int key = 60;    // The tonic's.
  std::array<int, 7> semitones{0, 2, 4, 5, 7, 9, 11};

  // `step` counts letters up from middle C.
  int key_of(int step) const;
};

struct WrittenNote {
  float at = 0;  // These two are in pulses.
  float length = 0;
  int key = 0;
  float force = 0;  // As MIDI's velocity.
  float lag = 0;    // In seconds. A grace note comes early, and a chord's upper strings late.
  bool grace = false;
};

struct WrittenLine {
  std::vector<WrittenNote> notes;
  float length = 0;  // In pulses.
};

// What a line is read by.
struct Stave {
  const Instrument& instrument;
  const ByName<std::string>& patterns;
  Gamut gamut;
  int bar = 0;  // In pulses. With 0, bar lines are not checked.
};

// Throws ContentError. Patterns can multiply, so each sign that is read is taken from `signs_left`.
WrittenLine read_notes(std::string_view text, const Stave& stave, const Where& where,
                       int& signs_left);

const Instrument& read_instrument(const Value& value);

}  // namespace othismos
