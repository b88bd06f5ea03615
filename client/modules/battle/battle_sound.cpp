#include "client/modules/battle/battle_sound.h"

#include "client/modules/battle/script.h"
#include "client/modules/common/ambience.h"
#include "shared/reading/words.h"

namespace othismos {
namespace {

using SoundNames = std::vector<std::string>;

constexpr float swing_seconds = 0.16F;
constexpr int most_footfalls = 12;
constexpr int great_size = 2;

std::string last_word(const std::string& drawing) { return drawing.substr(drawing.rfind('/') + 1); }

Noise noise_at(int cell, const SkirmishView& view, SoundNames names, float delay = 0) {
  const float across = ratio(2 * view.column(cell) + 1, view.ground.width()) - 1;
  return {std::move(names), 0.6F * std::clamp(across, -1.F, 1.F), delay};
}

Noise noise_by(int unit, const BattleContext& battle, SoundNames names, float delay = 0) {
  return noise_at(battle.unit(unit).cell(), battle.view, std::move(names), delay);
}

// A hero from the wardrobe goes by its body, and anything else by its drawing.
std::string kind_heard(const wire::Sheet& sheet) {
  return sheet.has_outfit() ? sheet.outfit().looks().body() : last_word(sheet.art());
}

Noise cry_of(int unit, const BattleContext& battle, const std::string& cry, float delay = 0) {
  const wire::Sheet& sheet = battle.view.sheet(unit);
  return noise_by(unit, battle,
                  {cry + kind_heard(sheet), cry + (sheet.size() > 0 ? "beast" : "man")}, delay);
}

// A creature, or a hero with no outfit, may still strike with something that has a ware's name.
std::string ware_struck_with(const wire::SkirmishCue::Struck& struck, const BattleContext& battle) {
  const wire::Outfit& outfit = battle.view.sheet(struck.unit()).outfit();
  for (const std::string& ware : {outfit.melee(), outfit.missile()}) {
    if (!ware.empty() && battle.lore.ware(ware).name() == struck.weapon()) return ware;
  }
  for (const Lore::Entry* ware : battle.lore.all_of(wire::Glossary::WARE)) {
    if (ware->name() == struck.weapon()) return ware->id();
  }
  return "";
}

// By the ware, by its icon, by whoever strikes, and last the one for anything.
SoundNames weapon_sounds(const std::string& deed, const wire::SkirmishCue::Struck& struck,
                         const BattleContext& battle) {
  SoundNames names;
  if (const std::string ware = ware_struck_with(struck, battle); !ware.empty())
    names = {deed + "/" + ware, deed + "/" + last_word(battle.lore.ware(ware).art())};
  names.push_back(deed + "/" + kind_heard(battle.view.sheet(struck.unit())));
  names.push_back(deed);
  return names;
}

Noises wind_up(const wire::SkirmishCue::Struck& struck, float contact,
               const BattleContext& battle) {
  const int unit = struck.unit();
  const std::string deed = struck.missile() ? "shot" : "swing";
  const float delay = struck.missile() ? wind_up_seconds : std::max(0.F, contact - swing_seconds);
  return {noise_by(unit, battle, weapon_sounds(deed, struck, battle), delay),
          noise_by(unit, battle, {"attack/" + kind_heard(battle.view.sheet(unit))})};
}

Noises blow_noises(const wire::SkirmishCue::Struck& struck, const BattleContext& battle) {
  const int target = struck.target();
  const wire::Sheet& sheet = battle.view.sheet(target);
  const wire::Outfit& outfit = sheet.outfit();
  if (!struck.check().passed()) {
    const bool blocked = struck.angle() == wire::FRONT &&
                         (!outfit.shield().empty() || battle.unit(target).defending());
    if (blocked) return {noise_by(target, battle, {"parry"})};
    return {noise_by(target, battle, {struck.missile() ? "miss/shot" : "miss"})};
  }
  Noises noises{
      noise_by(target, battle, weapon_sounds("hit", struck, battle)),
      noise_by(target, battle, {"on/" + outfit.armour(), "on/" + kind_heard(sheet), "on/flesh"})};
  if (struck.health() > 0) noises.push_back(cry_of(target, battle, "hurt/", 0.06F));
  return noises;
}

std::string terrain_under(int cell, const wire::Ground& ground) {
  const int terrain = cell >= 0 && cell < ground.cells_size() ? ground.cells(cell) : -1;
  return terrain >= 0 && terrain < ground.terrains_size() ? ground.terrains(terrain) : "";
}

Noises footfalls(const wire::SkirmishCue::Moved& moved, float seconds,
                 const BattleContext& battle) {
  constexpr float quickest = 0.18F;
  const int count =
      std::min({moved.path_size(), 1 + static_cast<int>(seconds / quickest), most_footfalls});
  const std::string own = "step/" + kind_heard(battle.view.sheet(moved.unit()));
  Noises noises;
  for (int step = 0; step < count; ++step) {
    const int cell = moved.path(step * moved.path_size() / count);
    const std::string terrain = terrain_under(cell, battle.view.ground);
    const std::string floor = last_word(battle.lore.terrain(terrain).floor());
    noises.push_back(noise_at(cell, battle.view, {own, "step/" + terrain, "step/" + floor, "step"},
                              seconds * ratio(step, count)));
  }
  return noises;
}

Noise power_noise(const wire::SkirmishCue::PowerUsed& power, const BattleContext& battle) {
  const std::string kind = power.kind() == wire::Glossary::WARE ? "ware" : "spell";
  const std::string element = lower_case(wire::Element_Name(power.element()));
  return noise_at(power.cell(), battle.view, {kind + "/" + power.id(), "element/" + element, kind});
}

Noises fall_noises(int unit, float landing, const BattleContext& battle) {
  const wire::Sheet& sheet = battle.view.sheet(unit);
  SoundNames names{"fall/" + kind_heard(sheet), sheet.size() > 0 ? "fall/beast" : "fall"};
  return {cry_of(unit, battle, "death/"), noise_by(unit, battle, std::move(names), landing)};
}

Noise crash_noise(const wire::SkirmishCue::Crashed& crash, const BattleContext& battle) {
  const std::string terrain = terrain_under(crash.against(), battle.view.ground);
  return noise_at(
      crash.against(), battle.view,
      crash.plunged() ? SoundNames{"plunge/" + terrain, "plunge"} : SoundNames{"crash"});
}

// It is low until first blood, and then rises with the losses of the side that has lost more.
float battle_intensity(const SkirmishView& view) {
  if (view.battle.phase() == wire::Battle::DEPLOYING) return 0.1F;
  std::array<float, 2> whole{};
  std::array<float, 2> left{};
  for (const auto& [id, unit] : view.units) {
    const wire::Sheet& sheet = view.sheet(id);
    const int side = sheet.side() == 0 ? 0 : 1;
    whole.at(side) += static_cast<float>(sheet.max_health());
    if (unit.status() == wire::Unit::STANDING) left.at(side) += static_cast<float>(unit.health());
  }
  const auto lost = [&](int side) {
    return (whole.at(side) - left.at(side)) / std::max(1.F, whole.at(side));
  };
  const float worst = std::clamp(std::max(lost(0), lost(1)), 0.F, 1.F);
  return worst == 0 ? 0.3F : 0.5F + 0.5F * worst;
}

}  // namespace

Noises opening_noises(const wire::SkirmishCue& cue, Timing timing, const BattleContext& battle) {
  if (cue.has_moved()) return footfalls(cue.moved(), timing.length, battle);
  if (cue.has_struck()) return wind_up(cue.struck(), timing.length * timing.landing, battle);
  if (cue.has_power_used()) return {power_noise(cue.power_used(), battle)};
  if (cue.has_fell()) return fall_noises(cue.fell().unit(), timing.length * timing.landing, battle);
  if (cue.has_warned())
    return {noise_by(cue.warned().unit(), battle, {"omen"}),
            noise_by(cue.warned().unit(), battle,
                     {"attack/" + kind_heard(battle.view.sheet(cue.warned().unit()))})};
  if (cue.has_fled()) return {noise_by(cue.fled().unit(), battle, {"flee"})};
  if (cue.has_shifted() && !cue.shifted().teleported())
    return {noise_by(cue.shifted().unit(), battle, {"pushed"})};
  return {};
}

Noises landing_noises(const wire::SkirmishCue& cue, const BattleContext& battle) {
  using Told = wire::SkirmishCue;
  const auto by = [&](const auto& told, SoundNames names) {
    return Noises{noise_by(told.unit(), battle, std::move(names))};
  };
  switch (cue.kind_case()) {
    case Told::kBegan: return {Noise{{"trumpet"}}};
    case Told::kStruck: return blow_noises(cue.struck(), battle);
    case Told::kHarmed:
      if (cue.harmed().damage() <= 0 || cue.harmed().health() <= 0) return {};
      return {cry_of(cue.harmed().unit(), battle, "hurt/")};
    case Told::kAfflicted:
      if (cue.afflicted().immune()) return {};
      return by(cue.afflicted(), {"condition/" + cue.afflicted().affliction().condition()});
    case Told::kCrashed: return {crash_noise(cue.crashed(), battle)};
    case Told::kGroundChanged:
      if (cue.ground_changed().cells().empty()) return {};
      return {noise_at(cue.ground_changed().cells(0), battle.view,
                       {"ground/" + cue.ground_changed().terrain()})};
    case Told::kHeadsChanged:
      return by(
          cue.heads_changed(),
          {"heads/" + lower_case(Told::HeadsChanged::Cause_Name(cue.heads_changed().cause()))});
    case Told::kHealed: return by(cue.healed(), {"healed"});
    case Told::kDefended: return by(cue.defended(), {"brace"});
    case Told::kSummoned:
      return by(cue.summoned(), {"attack/" + kind_heard(battle.view.sheet(cue.summoned().unit()))});
    case Told::kSearched: return by(cue.searched(), {"rummage"});
    case Told::kGave: return by(cue.gave(), {"rummage"});
    case Told::kEquipped: return by(cue.equipped(), {"brace"});
    case Told::kFound: return by(cue.found(), {cue.found().has_coins() ? "coins" : "found"});
    case Told::kTrapSprang:
      return by(cue.trap_sprang(), {"trap/" + cue.trap_sprang().trap(), "trap"});
    case Told::kScored: return by(cue.scored(), {"scored"});
    default: return {};
  }
}

Soundscape soundscape_of(const BattleContext& battle) {
  const SkirmishView& view = battle.view;
  Soundscape heard = soundscape_of(view.ground, battle.lore);
  const auto is_great = [](const auto& entry) { return entry.second.size() >= great_size; };
  if (heard.score.empty()) heard.score = "skirmish";
  if (std::ranges::any_of(view.sheets, is_great)) heard.score = "monster";
  if (view.battle.phase() == wire::Battle::OVER)
    heard.score = ending_soundscape(winner_in(view.battle.result()), battle.table).score;
  heard.intensity = battle_intensity(view);
  return heard;
}

}  // namespace othismos
