#include "client/window/audio_stream.h"

#include <dlfcn.h>

#include <random>

namespace othismos {
namespace {

template <typename Signature>
Signature* openal_function(const char* name) {
  return reinterpret_cast<Signature*>(dlsym(RTLD_DEFAULT, name));
}

// SFML doesn't tell whether it found a device, so this asks the OpenAL that it has loaded. Its
// device that plays to nowhere counts only if nothing else was asked for, as in a benchmark.
bool has_sound_device() {
  constexpr int device_name = 0x1013;  // ALC_ALL_DEVICES_SPECIFIER.
  const auto context = openal_function<void*()>("alcGetCurrentContext");
  const auto device_of = openal_function<void*(void*)>("alcGetContextsDevice");
  const auto describe = openal_function<const char*(void*, int)>("alcGetString");
  if (!context || !device_of || !describe) return true;
  if (!context()) return false;
  const auto is = [](const char* text, std::string_view word) { return text && text == word; };
  return !is(describe(device_of(context()), device_name), "No Output") ||
         is(std::getenv("ALSOFT_DRIVERS"), "null");
}

}  // namespace

AudioStream::AudioStream() : mixer_(sound_font_file(), std::random_device()()) {
  if (!has_sound_device()) throw std::runtime_error("no sound device was found");
  initialize(2, sample_rate);
}

bool AudioStream::onGetData(Chunk& chunk) {
  const std::scoped_lock lock(mutex_);
  for (auto* out = samples_.begin(); out != samples_.end();) {
    for (const float sample : mixer_.render()) *out++ = to_16_bits(sample);
  }
  chunk = {samples_.data(), samples_.size()};
  return true;
}

}  // namespace othismos
