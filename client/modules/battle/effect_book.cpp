#include "client/modules/battle/effect_book.h"

#include <algorithm>

#include "shared/drawing_limits.h"

namespace othismos {

EffectBook::EffectBook(const ArtFiles& files) {
  std::vector<std::string> names = files.under("effects/");
  // A content's come last, whatever they are called, and so have the last word.
  const auto is_own = [&](const std::string& name) {
    return !files.served() || !files.served()->contains(name);
  };
  std::ranges::stable_partition(names, is_own);
  std::size_t bytes_left = effect_budget.bytes;
  for (const std::string& name : names) {
    const std::size_t cost = is_own(name) ? 0 : files[name].size();
    if (!name.ends_with(".toml") || cost > bytes_left) continue;
    bytes_left -= cost;
    Faults passed_over;
    EffectLooks read = read_effects(files[name], name, passed_over);
    for (auto& [id, look] : read.effects) looks_.effects[id] = std::move(look);
    for (auto& [id, look] : read.conditions) looks_.conditions[id] = std::move(look);
  }
}

const EffectLook& EffectBook::moment(const std::string& name) const {
  return first_of({"moment." + name});
}

const EffectLook& EffectBook::power(const wire::SkirmishCue::PowerUsed& used) const {
  return first_of({(used.kind() == wire::Glossary::WARE ? "item." : "spell.") + used.id(),
                   "element." + lower_case(wire::Element_Name(used.element())), "element.none"});
}

const EffectLook& EffectBook::trap(const std::string& id) const {
  return first_of({"trap." + id, "moment.trap"});
}

const EffectLook& EffectBook::ground(const std::string& terrain) const {
  return first_of({"moment.ground-" + terrain, "moment.ground"});
}

const ConditionLook& EffectBook::condition(const std::string& id) const {
  static const ConditionLook plain;
  const auto found = looks_.conditions.find(id);
  return found == looks_.conditions.end() ? plain : found->second;
}

const EffectLook& EffectBook::first_of(std::initializer_list<std::string> names) const {
  static const EffectLook nothing;
  for (const std::string& name : names) {
    if (const auto found = looks_.effects.find(name); found != looks_.effects.end())
      return found->second;
  }
  return nothing;
}

}  // namespace othismos
