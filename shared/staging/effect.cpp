#include "shared/staging/effect.h"

#include "shared/reading/fields.h"
#include "shared/staging/colour.h"

namespace othismos {
namespace {

constexpr std::array effect_moves{"fly",     "beam",  "show", "rise",
                                  "scatter", "whirl", "grow", "spread"};
constexpr std::array effect_places{"aim", "user", "area", "end", "sky"};
constexpr std::array condition_parts{"head", "body", "feet"};
constexpr std::array effect_tables{"spell", "item", "element", "trap", "moment"};
constexpr int most_effect_layers = 8;

std::array<float, 2> read_during(const Value& value, EffectLayer::Move move) {
  if (!value) {
    if (move == EffectLayer::Move::fly) return {-1, 0};
    return {move == EffectLayer::Move::beam ? -0.6F : 0, 1};
  }
  const std::vector<Value> both = value.list(2, 2);
  const std::array during{both[0].real(-2, 1), both[1].real(-2, 1)};
  if (during[0] >= during[1]) value.where().fail("a layer must begin before it ends");
  return during;
}

EffectLayer read_effect_layer(const Value& value) {
  using Place = EffectLayer::Place;
  Fields fields(value);
  const auto move = fields["move"].choice<EffectLayer::Move>(effect_moves);
  const Value from = fields.maybe("from");
  EffectLayer layer{.move = move,
                    .drawing = fields.maybe("drawing").name_of("drawing"),
                    .from = from ? from.choice<Place>(effect_places) : Place::user,
                    .at = fields.maybe("at").choice<Place>(effect_places),
                    .during = read_during(fields.maybe("during"), move),
                    .count = fields.maybe("count").number(1, 24, 1),
                    .size = fields.maybe("size").real(0.05F, 8, 1),
                    .height = fields.maybe("height").real(-8, 8),
                    .radius = fields.maybe("radius").real(0, 8),
                    .spin = fields.maybe("spin").real(-8, 8),
                    .stagger = fields.maybe("stagger").real(0, 0.9F),
                    .colour = read_colour(fields.maybe("colour")).value_or(0xFFFFFF),
                    .low = fields.maybe("low").flag(),
                    .upright = fields.maybe("upright").flag(),
                    .flicker = fields.maybe("flicker").flag()};
  fields.done();
  return layer;
}

EffectLook read_effect_look(const Value& value) {
  Fields fields(value);
  EffectLook look{.shake = fields.maybe("shake").real(0, 1)};
  for (const Value& layer : fields["layers"].list(0, most_effect_layers))
    look.layers.push_back(read_effect_layer(layer));
  fields.done();
  return look;
}

ConditionLook read_condition_look(const Value& value) {
  Fields fields(value);
  ConditionLook look{.clip = fields.maybe("clip").text(),
                     .drawing = fields.maybe("drawing").name_of("drawing"),
                     .on = fields.maybe("on").choice<ConditionLook::Part>(condition_parts)};
  if (const Value frozen = fields.maybe("frozen")) look.frozen = frozen.real(0, 1);
  fields.done();
  return look;
}

void read_each_look(const Value& table, const auto& read) {
  if (!table) return;
  table.faults().attempt([&] {
    Fields looks(table);
    for (const std::string& id : looks.keys()) table.faults().attempt([&] { read(id, looks[id]); });
  });
}

}  // namespace

EffectLooks read_effects(std::string_view text, const std::string& file, Faults& faults) {
  EffectLooks looks;
  read_toml(text, file, faults, [&](Fields& fields) {
    for (const char* table : effect_tables) {
      read_each_look(fields.maybe(table), [&](const std::string& id, const Value& value) {
        looks.effects[table + ("." + id)] = read_effect_look(value);
      });
    }
    read_each_look(fields.maybe("condition"), [&](const std::string& id, const Value& value) {
      looks.conditions[id] = read_condition_look(value);
    });
  });
  return looks;
}

}  // namespace othismos
