#include "client/paint/typesetter.h"

#include <string_view>
#include <utility>

#include "client/paint/shaper.h"
#include "client/paint/text_cache.h"

namespace othismos {
namespace {

// What has gone unused for this many frames is dropped, within as many again.
constexpr int frames_kept = 60;

// The size is whole, so that a zoom or a resize passes through few fonts.
Setting in_pixels(Setting setting, float scale) {
  setting.size = std::clamp(std::round(setting.size * scale), 1.F, 512.F);
  setting.spacing = std::round(setting.spacing * scale * GlyphId::phases) / GlyphId::phases;
  setting.width *= scale;
  return setting;
}

// A text that fits its width needs only to be moved.
SetText aligned(SetText set, const Setting& setting) {
  const float indent = (setting.width - set.size.x) * ratio(static_cast<int>(setting.align), 2);
  for (SetGlyph& glyph : set.glyphs) glyph.x += static_cast<int>(std::lround(indent));
  return set;
}

}  // namespace

struct Typesetter::State {
  SetText set_in_pixels(const std::string& text, const Setting& setting) {
    Setting unbounded = setting;
    unbounded.width = 0;
    const SetText& natural =
        naturals.get(text, unbounded, [&] { return shaper.set(text, unbounded, nullptr); });
    if (setting.width <= 0) return natural;
    if (natural.size.x <= setting.width + width_slack) return aligned(natural, setting);
    return shaper.set(text, setting, &natural);
  }

  Shaper shaper;
  float scale = 1;
  int frames = 0;  // Since the last sweep.
  // In pixels and with no width, so that most of them outlast each step of a window's resizing.
  TextCache<SetText> naturals;
  TextCache<SetText> texts;
  TextCache<std::vector<CaretStop>> stops;
};

Typesetter::Typesetter() : state_(std::make_unique<State>()) {}
Typesetter::~Typesetter() = default;

void Typesetter::begin_frame(float pixels_per_unit) {
  if (std::exchange(state_->scale, pixels_per_unit) != pixels_per_unit) {
    state_->texts.clear();
    state_->stops.clear();
  }
  if (++state_->frames < frames_kept) return;
  state_->frames = 0;
  state_->naturals.sweep();
  state_->texts.sweep();
  state_->stops.sweep();
}

const SetText& Typesetter::set(const std::string& text, const Setting& setting) {
  return state_->texts.get(text, setting, [&] {
    const float scale = state_->scale;
    SetText made = state_->set_in_pixels(text, in_pixels(setting, scale));
    made.size = {made.size.x / scale, made.size.y / scale};
    made.longest_word /= scale;
    return made;
  });
}

const std::vector<CaretStop>& Typesetter::caret_stops(const std::string& text, float size) {
  return state_->stops.get(text, {.size = size}, [&] {
    const float scale = state_->scale;
    auto stops = state_->shaper.caret_stops(text, in_pixels({.size = size}, scale).size);
    for (CaretStop& stop : stops)
      stop = {stop.byte, stop.x / scale, stop.left / scale, stop.right / scale};
    return stops;
  });
}

GlyphImage Typesetter::render(GlyphId glyph) const { return state_->shaper.render(glyph); }

std::size_t Typesetter::kept() const { return state_->naturals.size() + state_->texts.size(); }

}  // namespace othismos
