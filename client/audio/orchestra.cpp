#include "client/audio/orchestra.h"

#include <fluidsynth.h>

#include <mutex>
#include <utility>

namespace othismos {
namespace {

constexpr int most_font_voices = 64;
constexpr int drum_bank = 128;
constexpr int volume_control = 7;
constexpr int pan_control = 10;
constexpr int expression_control = 11;
constexpr int reverb_control = 91;

fluid_settings_t* make_fluid_settings() {
  // Otherwise it would probe the sound devices, which are SFML's, and print what it finds.
  static std::once_flag once;
  std::call_once(once, [] {
    std::array<const char*, 1> no_drivers{};
    fluid_audio_driver_register(no_drivers.data());
    for (int level = FLUID_PANIC; level < LAST_LOG_LEVEL; ++level)
      fluid_set_log_function(level, nullptr, nullptr);
  });
  fluid_settings_t* settings = new_fluid_settings();
  fluid_settings_setnum(settings, "synth.sample-rate", sample_rate);
  fluid_settings_setnum(settings, "synth.gain", 1);
  fluid_settings_setint(settings, "synth.polyphony", most_font_voices);
  fluid_settings_setint(settings, "synth.midi-channels", Orchestra::channels);
  for (const char* off :
       {"synth.chorus.active", "synth.reverb.active", "synth.lock-memory", "synth.threadsafe-api"})
    fluid_settings_setint(settings, off, 0);
  return settings;
}

int midi_value(float value) { return static_cast<int>(std::lround(std::clamp(value, 0.F, 127.F))); }

// A font gives each instrument a hall and a place of its own, and lets a harp ring on until its
// neighbouring notes beat. Here they all share one room, and the score places them.
void overrule_font(fluid_voice_t* voice, Instrument::Family family) {
  const auto set = [&](int generator, float value) {
    fluid_voice_gen_set(voice, generator, value);
    fluid_voice_update_param(voice, generator);
  };
  constexpr float two_seconds = 1200;  // In timecents.
  set(GEN_REVERBSEND, 0);
  if (family != Instrument::Family::blown) set(GEN_PAN, 0);
  if (family == Instrument::Family::plucked) set(GEN_VOLENVRELEASE, two_seconds);
}

}  // namespace

std::filesystem::path sound_font_file() {
  const char* chosen = std::getenv("OTHISMOS_SOUND_FONT");
  return chosen && *chosen ? chosen : "/usr/share/sounds/sf2/TimGM6mb.sf2";
}

Orchestra::Orchestra(const std::filesystem::path& font)
    : settings_(make_fluid_settings(), delete_fluid_settings),
      synth_(new_fluid_synth(settings_.get()), delete_fluid_synth) {
  const bool is_font = synth_ && fluid_is_soundfont(font.c_str());
  font_ = is_font ? fluid_synth_sfload(synth_.get(), font.c_str(), 0) : FLUID_FAILED;
  if (font_ == FLUID_FAILED)
    throw std::runtime_error("the sound font " + font.string() + " can't be read");
  expressions_.fill(-1);
}

void Orchestra::reset(float room) {
  fluid_synth_t* synth = synth_.get();
  fluid_synth_system_reset(synth);
  held_.clear();
  expressions_.fill(-1);
  fluid_synth_reverb_on(synth, -1, room > 0);
  fluid_synth_set_reverb_group_roomsize(synth, -1, 0.3 + 0.55 * room);
  fluid_synth_set_reverb_group_damp(synth, -1, 0.5);
  fluid_synth_set_reverb_group_width(synth, -1, 1);
  fluid_synth_set_reverb_group_level(synth, -1, 0.6 + 0.4 * room);
}

void Orchestra::seat(int channel, const Instrument& instrument, float pan) {
  fluid_synth_t* synth = synth_.get();
  const int bank = instrument.family == Instrument::Family::kit ? drum_bank : 0;
  fluid_synth_program_select(synth, channel, font_, bank, instrument.program);
  fluid_synth_cc(synth, channel, volume_control, 127);
  fluid_synth_cc(synth, channel, pan_control, midi_value(64 + 63 * pan));
  fluid_synth_cc(synth, channel, reverb_control, 127);
  families_.at(channel) = instrument.family;
}

// A control's gain goes by its square.
void Orchestra::set_gain(int channel, float gain) {
  const int value = midi_value(127 * std::sqrt(gain));
  if (std::exchange(expressions_.at(channel), value) != value)
    fluid_synth_cc(synth_.get(), channel, expression_control, value);
}

void Orchestra::play(int channel, int key, float force, float seconds) {
  std::erase_if(held_,
                [&](const HeldNote& old) { return old.channel == channel && old.key == key; });
  held_.push_back({channel, key, seconds});
  fluid_synth_noteon(synth_.get(), channel, key, std::max(1, midi_value(force)));
  std::array<fluid_voice_t*, most_font_voices + 1> voices{};
  fluid_synth_get_voicelist(synth_.get(), voices.data(), voices.size(), -1);
  for (fluid_voice_t* voice : voices) {
    if (!voice) break;
    if (fluid_voice_get_channel(voice) == channel && fluid_voice_get_key(voice) == key)
      overrule_font(voice, families_.at(channel));
  }
}

bool Orchestra::sounding() const {
  return !held_.empty() || fluid_synth_get_active_voice_count(synth_.get()) > 0;
}

AudioBlock Orchestra::render() {
  AudioBlock block;
  fluid_synth_write_float(synth_.get(), block_frames, block.data(), 0, 2, block.data(), 1, 2);
  for (HeldNote& note : held_) {
    note.seconds_left -= block_seconds;
    if (note.seconds_left <= 0) fluid_synth_noteoff(synth_.get(), note.channel, note.key);
  }
  std::erase_if(held_, [](const HeldNote& note) { return note.seconds_left <= 0; });
  return block;
}

}  // namespace othismos
