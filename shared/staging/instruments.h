// The instruments that a score or a sound may name, and what stands for each in a General MIDI
// font.
#pragma once

#include <array>

namespace othismos {

struct Instrument {
  enum class Family { plucked, blown, struck, kit };

  const char* name;
  Family family;
  int program;
  int lowest;  // These two are keys, of which 60 is middle C.
  int highest;
};

inline constexpr std::array<Instrument, 14> instruments{{
    {"lyre", Instrument::Family::plucked, 46, 36, 91},       // Harp.
    {"kithara", Instrument::Family::plucked, 24, 38, 81},    // Guitar with gut strings.
    {"aulos", Instrument::Family::blown, 69, 52, 81},        // Cor anglais.
    {"high-aulos", Instrument::Family::blown, 68, 58, 86},   // Oboe.
    {"low-aulos", Instrument::Family::blown, 70, 34, 69},    // Bassoon.
    {"syrinx", Instrument::Family::blown, 75, 59, 88},       // Pan flute.
    {"flute", Instrument::Family::blown, 73, 59, 91},        // Flute.
    {"chorus", Instrument::Family::blown, 52, 43, 79},       // Choir.
    {"horn", Instrument::Family::blown, 60, 38, 77},         // Horn.
    {"salpinx", Instrument::Family::blown, 56, 54, 82},      // Trumpet.
    {"war-drum", Instrument::Family::struck, 116, 33, 67},   // Taiko.
    {"kettledrum", Instrument::Family::struck, 47, 36, 57},  // Timpani.
    {"bell", Instrument::Family::struck, 14, 52, 79},        // Tubular bell.
    {"drums", Instrument::Family::kit, 0, 0, 127},
}};

}  // namespace othismos
