#include "shared/staging/sound.h"

#include "shared/reading/fields.h"

namespace othismos {
namespace {

constexpr std::array layer_kinds{"noise", "tone", "voice", "play", "use"};
constexpr int most_layers = 12;
constexpr std::size_t most_layer_notes = 32;

std::vector<float> read_reals(const Value& value, int most_of_them, float least, float most) {
  std::vector<float> all;
  for (const Value& one : value.list(1, most_of_them)) all.push_back(one.real(least, most, least));
  return all;
}

template <std::size_t size>
std::array<float, size> read_wave(const Value& value, std::array<float, size> most) {
  std::array<float, size> wave{};
  const std::vector<Value> given = value.list(size, size);
  for (std::size_t index = 0; index < given.size(); ++index)
    wave.at(index) = given[index].real(0, most.at(index));
  return wave;
}

void read_synthesis(const Value& hertz, Fields& fields, SoundLayer& layer) {
  layer.hertz = read_reals(hertz, 8, 20, 9000);
  layer.rise = fields.maybe("rise").real(0.001F, 5, 0.002F);
  layer.hold = fields.maybe("hold").real(0, 5);
  layer.fall = fields.maybe("fall").real(0.005F, 5, 0.2F);
  layer.flutter = read_wave(fields.maybe("flutter"), std::array{200.F, 1.F});
  layer.vibrato = read_wave(fields.maybe("vibrato"), std::array{60.F, 12.F});
  layer.drift = read_wave(fields.maybe("drift"), std::array{200.F, 1.F, 24.F});
  if (layer.kind == SoundLayer::Kind::noise) {
    layer.narrow = fields.maybe("narrow").real(0.3F, 30, 1);
  } else if (layer.kind == SoundLayer::Kind::tone) {
    layer.partials = read_reals(fields.maybe("partials"), 6, 0.25F, 16);
    if (layer.partials.empty()) layer.partials = {1};
  } else {
    layer.formants = read_reals(fields.maybe("formants"), 3, 100, 5000);
    if (layer.formants.empty()) layer.formants = {700, 1150, 2500};
    layer.rough = fields.maybe("rough").real(0, 1, 0.2F);
  }
}

void read_tune(const Value& instrument, Fields& fields, SoundLayer& layer) {
  layer.instrument = &read_instrument(instrument);
  layer.pulse = 60 / fields.maybe("tempo").real(60, 2400, 480);
  const Value notes = fields["notes"];
  int signs_left = 200;
  layer.notes = read_notes(notes.text(), {*layer.instrument, {}}, notes.where(), signs_left).notes;
  if (layer.notes.size() > most_layer_notes)
    notes.where().fail("a layer may have {} notes", most_layer_notes);
}

SoundLayer read_sound_layer(const Value& value) {
  Fields fields(value);
  const auto* kind = std::ranges::find_if(
      layer_kinds, [&](const char* key) { return value.table().contains(key); });
  if (kind == layer_kinds.end())
    value.where().fail("a layer needs noise, tone, voice, play or use");
  SoundLayer layer{.kind = static_cast<SoundLayer::Kind>(kind - layer_kinds.begin()),
                   .level = fields.maybe("level").real(-60, 12),
                   .pan = fields.maybe("pan").real(-1, 1),
                   .at = fields.maybe("at").real(0, 60),
                   .every = fields.maybe("every").real(0.01F, 120),
                   .times = fields.maybe("times").number(1, 32),
                   .scatter = fields.maybe("scatter").real(0, 1)};
  if (layer.kind == SoundLayer::Kind::use) {
    layer.used = fields[*kind].name_of("sound");
    layer.pitch = fields.maybe("pitch").real(0.125F, 8, 1);
    layer.stretch = fields.maybe("stretch").real(0.125F, 8, 1);
  } else if (layer.kind == SoundLayer::Kind::play) {
    read_tune(fields[*kind], fields, layer);
  } else {
    read_synthesis(fields[*kind], fields, layer);
  }
  fields.done();
  return layer;
}

void read_ambience(Fields& fields, SoundRecipe& recipe) {
  recipe.room = fields.maybe("room").real(0, 1);
  recipe.rank = fields.maybe("rank").number(0, 1000);
  recipe.score = fields.maybe("score").name_of("score");
  const Value listed = fields.maybe("needs");
  if (!listed) return;
  Fields needs(listed);
  for (const std::string& terrains : needs.keys()) {
    const Value percent = needs[terrains];
    recipe.needs.push_back({split(terrains, " "), percent.real(0, 100)});
    for (const std::string& terrain : recipe.needs.back().terrains)
      needs.faults().mention({percent.where(), "terrain", terrain});
  }
}

SoundRecipe read_recipe(const Value& value, bool ambience) {
  Fields fields(value);
  SoundRecipe recipe{.level = fields.maybe("level").real(-40, 18),
                     .vary = fields.maybe("vary").real(0, 6, 0.8F)};
  for (const Value& layer : fields["layers"].list(0, most_layers))
    recipe.layers.push_back(read_sound_layer(layer));
  if (ambience) read_ambience(fields, recipe);
  fields.done();
  return recipe;
}

bool is_met(const SoundRecipe::Need& need, const TerrainShares& ground) {
  float percent = 0;
  for (const std::string& terrain : need.terrains) {
    if (const auto found = ground.find(terrain); found != ground.end()) percent += found->second;
  }
  return percent >= need.percent;
}

}  // namespace

SoundBook read_sounds(std::string_view text, const std::string& file, Faults& faults) {
  SoundBook book;
  read_toml(text, file, faults, [&](Fields& fields) {
    for (const std::string& name : fields.keys()) {
      faults.attempt(
          [&] { book[name] = read_recipe(fields[name], name.starts_with(ambience_prefix)); });
    }
  });
  return book;
}

const SoundBook::value_type* ambience_of(const TerrainShares& ground, const SoundBook& book) {
  const SoundBook::value_type* best = nullptr;
  for (const auto& entry : book) {
    const auto met = [&](const SoundRecipe::Need& need) { return is_met(need, ground); };
    if (entry.second.rank > (best ? best->second.rank : 0) &&
        std::ranges::all_of(entry.second.needs, met))
      best = &entry;
  }
  return best;
}

}  // namespace othismos
