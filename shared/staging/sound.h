// The recipes of sounds and ambiences. docs/makers/sound.md has the format.
#pragma once

#include "shared/reading/faults.h"
#include "shared/staging/notation.h"

namespace othismos {

struct SoundLayer {
  enum class Kind { noise, tone, voice, play, use };

  Kind kind = Kind::noise;
  float level = 0;  // In decibels.
  float pan = 0;
  float at = 0;  // These two are in seconds.
  float every = 0;
  int times = 1;
  float scatter = 0;  // How much each time differs in its moment, level, pitch and place.

  // For noise, a tone or a voice.
  std::vector<float> hertz;  // It glides through these.
  float rise = 0;            // These three are in seconds.
  float hold = 0;
  float fall = 0;
  std::array<float, 2> flutter{};  // Hertz, and a share of its level.
  std::array<float, 2> vibrato{};  // Hertz, and semitones.
  std::array<float, 3> drift{};    // At random: hertz, a share of its level, and semitones.
  float narrow = 1;                // The Q of noise.
  std::vector<float> partials;     // A tone's, as multiples of its pitch.
  std::vector<float> formants;     // A voice's, in hertz.
  float rough = 0;

  // For notes of the sound font.
  const Instrument* instrument = nullptr;
  std::vector<WrittenNote> notes;
  float pulse = 0;  // In seconds.

  // For another sound.
  std::string used;
  float pitch = 1;
  float stretch = 1;
};

// What share of a ground each terrain covers, in percent.
using TerrainShares = ByName<float>;

struct SoundRecipe {
  struct Need {
    std::vector<std::string> terrains;
    float percent = 0;  // Of them all together.
  };

  std::vector<SoundLayer> layers;
  float level = 0;  // In decibels.
  float vary = 0;   // The most semitones by which one playing is off.

  // For an ambience.
  float room = 0;  // From 0, the open air, to 1, a cavern.
  int rank = 0;    // With 0, no ground has it.
  std::vector<Need> needs;
  std::string score;  // Of a skirmish on such ground.
};

using SoundBook = ByName<SoundRecipe>;

constexpr std::string_view ambience_prefix = "ambience/";

// A faulty sound is left out.
SoundBook read_sounds(std::string_view text, const std::string& file, Faults& faults);

// The ambience of the highest rank whose needs the ground meets. Null if there is none.
const SoundBook::value_type* ambience_of(const TerrainShares& ground, const SoundBook& book);

}  // namespace othismos
