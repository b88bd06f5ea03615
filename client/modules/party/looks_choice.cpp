#include "client/modules/party/looks_choice.h"

#include "client/modules/common/wardrobe.h"
#include "proto/wardrobe_name.h"
#include "shared/reading/fields.h"
#include "shared/staging/wardrobe.h"

namespace othismos {
namespace {

using wire::Looks;

constexpr std::array all_features{
    Feature{"body", "Body", wardrobe::bodies, false, &Looks::body, &Looks::mutable_body},
    Feature{"hair", "Hair", wardrobe::hair, true, &Looks::hair, &Looks::mutable_hair},
    Feature{"beard", "Beard", wardrobe::beards, true, &Looks::beard, &Looks::mutable_beard},
    Feature{"helmet", "Head", wardrobe::helmets, true, &Looks::helmet, &Looks::mutable_helmet},
    Feature{"dress", "Dress", wardrobe::dress, false, &Looks::dress, &Looks::mutable_dress},
    Feature{"dye", "Dye", nullptr, false, &Looks::dye, &Looks::mutable_dye},
    Feature{"blazon", "Blazon", wardrobe::blazons, false, &Looks::blazon, &Looks::mutable_blazon}};

bool shows_on(const std::string& drawing, const std::string& body, const Lore& lore) {
  const auto& rig = lore.read_as<FigureSet>().rig(drawing);
  return rig && std::ranges::any_of(rig->parts, [&](const RigPart& part) {
           return part.body.empty() || part.body == body;
         });
}

std::string one_by_lot(const std::vector<std::string>& names, int seed, int throw_number) {
  const auto count = static_cast<float>(names.size());
  return names.empty() ? "" : names[static_cast<int>(scatter(seed, throw_number) * count)];
}

struct Suggestions {
  struct ForClass {
    std::vector<std::string> dress;
    std::vector<std::string> helmets;
    std::string weapon;
    std::string shield;
  };

  explicit Suggestions(const ArtFiles& files) {
    const auto names = [](const Value& list) {
      std::vector<std::string> all;
      for (const Value& name : list.list()) all.push_back(name.text());
      return all;
    };
    Faults passed_over;
    read_toml(files["wardrobe/suggestions.toml"], "", passed_over, [&](Fields& file) {
      for (const std::string& name : file.keys()) {
        Fields fields(file[name]);
        classes[name] = {names(fields["dress"]), names(fields["helmets"]), fields["weapon"].text(),
                         fields.maybe("shield").text()};
      }
    });
  }

  ByName<ForClass> classes;
};

}  // namespace

std::span<const Feature> chosen_by_name() {
  return std::span(all_features).first(all_features.size() - 1);
}

const Feature& blazon_feature() { return all_features.back(); }

std::vector<std::string> options_for(const Feature& feature, const Looks& looks, const Lore& lore) {
  std::vector<std::string> names(feature.may_be_none ? 1 : 0);
  if (!feature.folder) {
    for (const Dye& dye : dyes) names.emplace_back(dye.name);
    return names;
  }
  for (const std::string& drawing : lore.files().under(feature.folder)) {
    const std::string name = drawing.substr(std::string_view(feature.folder).size());
    if (can_name_a_look(name) &&
        (&feature == &blazon_feature() || shows_on(drawing, looks.body(), lore)))
      names.push_back(name);
  }
  return names;
}

void step_feature(Looks& looks, const Feature& feature, int way, const Lore& lore) {
  const std::vector<std::string> names = options_for(feature, looks, lore);
  if (names.empty()) return;
  const auto present = std::ranges::find(names, (looks.*feature.in)()) - names.begin();
  *(looks.*feature.changeable_in)() =
      names[(present + way + std::ssize(names)) % std::ssize(names)];
  for (const Feature& other : chosen_by_name()) {
    const std::vector<std::string> left = options_for(other, looks, lore);
    if (!left.empty() && std::ranges::count(left, (looks.*other.in)()) == 0)
      *(looks.*other.changeable_in)() = left.front();
  }
}

std::string option_label(std::string name) {
  if (name.empty()) return "None";
  std::ranges::replace(name, '-', ' ');
  name.front() = static_cast<char>(std::toupper(name.front()));
  return name;
}

Looks looks_by_lot(const std::string& body, int seed, const Lore& lore) {
  Looks looks;
  looks.set_body(body);
  for (int number = 0; const Feature& feature : all_features) {
    std::string& name = *(looks.*feature.changeable_in)();
    if (name.empty()) name = one_by_lot(options_for(feature, looks, lore), seed, ++number);
  }
  return looks;
}

wire::Outfit suggested_outfit(wire::HeroClass hero_class, int seed, const Lore& lore) {
  const auto& suggestion =
      lore.read_as<Suggestions>().classes[lower_case(wire::HeroClass_Name(hero_class))];
  const int own_seed = seed * wire::HeroClass_ARRAYSIZE + hero_class;
  wire::Outfit outfit;
  Looks& looks = *outfit.mutable_looks() = looks_by_lot("", own_seed, lore);
  if (looks.hair().empty()) step_feature(looks, all_features[1], 1, lore);
  looks.set_dress(one_by_lot(suggestion.dress, own_seed, -1));
  looks.set_helmet(one_by_lot(suggestion.helmets, own_seed, -2));
  outfit.set_melee(suggestion.weapon);
  outfit.set_shield(suggestion.shield);
  return outfit;
}

}  // namespace othismos
