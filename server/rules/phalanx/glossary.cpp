#include "server/rules/phalanx/glossary.h"

#include <fmt/format.h>

namespace othismos::phalanx {
namespace {

using Figure = std::pair<int, std::string>;

std::string line_of(const std::vector<Figure>& figures) {
  std::vector<std::string> phrases;
  for (const auto& [value, name] : figures) {
    if (value != 0) phrases.push_back(fmt::format("{:+} {}", value, name));
  }
  return fmt::to_string(fmt::join(phrases, " · "));
}

std::string line_of(const Perks& perks, int arete) {
  return line_of({{arete, "Arete"},
                  {perks.morale[front], "morale in front"},
                  {perks.morale[centre], "morale in the centre"},
                  {perks.morale[rear], "morale in the rear"},
                  {perks.morale[support], "morale in support"},
                  {perks.wing, "morale on a wing"},
                  {perks.inspires, "neighbours' morale"},
                  {perks.nerve, "nerve"},
                  {perks.damage[0], "sword damage"},
                  {perks.damage[1], "spear damage"},
                  {perks.damage[2], "javelin damage"},
                  {-perks.guard, "damage taken"},
                  {perks.push, "in a shove"},
                  {perks.healing, "healing"},
                  {perks.javelins, "javelins"}});
}

}  // namespace

wire::Pitch pitch_of(const Content& content, const Ground& ground) {
  const Tunables& rules = content.phalanx;
  wire::Pitch pitch;
  pitch.set_id(ground.id);
  pitch.set_name(ground.name);
  pitch.set_text(ground.text);
  pitch.set_files(ground.files);
  pitch.set_verge(ground.verge->id);
  pitch.set_backdrop(ground.art);
  pitch.set_days(rules.days);
  pitch.set_fatigue(rules.fatigue);
  pitch.mutable_reprieves()->Add(rules.reprieves.begin(), rules.reprieves.end());
  pitch.set_health(rules.health);
  pitch.set_least_morale(rules.least_morale);
  pitch.set_most_morale(rules.most_morale);
  pitch.set_most_pressure(rules.pressure.value_or(Pressure{}).most);
  pitch.set_shields(rules.shields.has_value());
  return pitch;
}

std::string figures_of(const Trait& trait) { return line_of(trait.perks, 0); }
std::string figures_of(const Ancillary& ancillary) {
  return line_of(ancillary.perks, ancillary.arete);
}

std::string figures_of(const Grade& grade) {
  return fmt::format("Arete {}", grade.talent + grade.training);
}

std::string figures_of(const City& city) {
  const auto [call, push, opening, bash, covers_both] = city.custom;
  return line_of({{call, "morale for the shaken when ranks close"},
                  {push, "pressure from a push"},
                  {opening, "pressure in each file as the lines meet"},
                  {-bash, "morale for a man who is bashed"},
                  {covers_both ? 1 : 0, "neighbour covered by each shield"}});
}

std::string figures_of(const Feature& feature) {
  return line_of({{feature.to_hit, "to hit for its holder"},
                  {feature.weight, "in a shove for its holder"},
                  {feature.footing, "against a shove"}});
}

std::string figures_of(const Bond& bond) {
  const bool alike = bond.morale[0] == bond.morale[1];
  return "Side by side: " +
         line_of({{bond.morale[0], alike ? "morale" : "morale for the " + bond.roles[0]},
                  {alike ? 0 : bond.morale[1], "morale for the " + bond.roles[1]},
                  {bond.damage, "damage"},
                  {-bond.grief, "morale if one is lost"}});
}

}  // namespace othismos::phalanx
