#include "server/content/mods/manifest.h"

#include <fmt/format.h>

#include <algorithm>

#include "shared/reading/fields.h"
#include "shared/text.h"

namespace othismos {
namespace {

// In `needs`, it stands for the game itself.
constexpr const char* game_id = "othismos";
constexpr std::size_t longest_id = 32;

Version version_in(const std::string& text, const Where& where) {
  const std::vector<std::string> parts = split(text, ".");
  Version version{.text = text};
  const bool plain = text.find_first_not_of("0123456789.") == std::string::npos &&
                     std::ranges::count(text, '.') + 1 == std::ssize(parts);
  if (!plain || parts.size() > version.numbers.size())
    where.fail("{:?} is not a version such as 1.0 or 2.1.3", text);
  std::ranges::transform(parts, version.numbers.begin(),
                         [&](auto& part) { return read_number(part, 0, 99'999'999, where); });
  return version;
}

Version read_version(const Value& value) {
  return value.parsed<Version>(R"(a version in quotes, such as "1.0")", version_in)
      .value_or(Version());
}

void read_needs(const Value& table, Manifest& manifest) {
  Fields needs(table);
  for (const std::string& id : needs.keys()) {
    const Manifest::Need need{read_version(needs[id]), needs[id].where()};
    if (id == game_id) {
      manifest.game = need;
    } else {
      manifest.needs[id] = need;
    }
  }
}

class Ordering {
 public:
  explicit Ordering(const Manifests& all) : all_(all) {}

  void add(const Manifest& mod) {
    if (std::ranges::count(order, mod.id, &Manifest::id) > 0) return;
    chain_.push_back(mod.id);
    for (const auto& [id, need] : mod.needs) add(needed(mod, id, need));
    chain_.pop_back();
    order.push_back(mod);
  }

  std::vector<Manifest> order;

 private:
  const Manifest& needed(const Manifest& mod, const std::string& id,
                         const Manifest::Need& need) const {
    const auto found = all_.find(id);
    if (found == all_.end())
      need.where.fail("{} needs the mod {:?}, which is not here", mod.id, id);
    if (found->second.version < need.least)
      need.where.fail("{} needs {} {} or later, and this is {}", mod.id, id, need.least.text,
                      found->second.version.text);
    if (std::ranges::count(chain_, id) > 0)
      need.where.fail("the needs go in a circle: {}, {}", fmt::join(chain_, ", "), id);
    return found->second;
  }

  const Manifests& all_;
  std::vector<std::string> chain_;
};

}  // namespace

bool is_mod_id(std::string_view text) {
  return !text.empty() && text.size() <= longest_id && text != game_id &&
         text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos;
}

Manifest read_manifest(std::string_view text, const std::string& file, Faults& faults) {
  Manifest manifest;
  read_toml(text, file, faults, [&](Fields& fields) {
    const auto id_in = [](const std::string& id, const Where& where) {
      if (!is_mod_id(id))
        where.fail("an id is 1 to {} small letters, digits and hyphens, and not {}", longest_id,
                   game_id);
      return id;
    };
    manifest.id = fields["id"].parsed<std::string>("text in quotes", id_in).value_or("");
    manifest.version = read_version(fields["version"]);
    manifest.name = fields.maybe("name").text();
    if (manifest.name.empty()) manifest.name = manifest.id;
    if (const auto fault = fault_in_line(manifest.name, 2 * longest_name);
        fault && !manifest.name.empty())
      faults.add({fields.maybe("name").where(), "the name " + *fault});
    manifest.text = fields.maybe("text").text();
    manifest.brings_heroes = fields.maybe("brings_heroes").flag();
    if (const Value needs = fields.maybe("needs")) read_needs(needs, manifest);
  });
  return manifest;
}

void check_game_version(const Manifest& manifest) {
  if (manifest.game && version_in(OTHISMOS_VERSION, {}) < manifest.game->least)
    manifest.game->where.fail("{} needs Othismos {} or later, and this is {}", manifest.id,
                              manifest.game->least.text, OTHISMOS_VERSION);
}

std::vector<Manifest> with_needs(const Manifests& all, const std::vector<std::string>& ids) {
  Ordering wanted(all);
  for (const std::string& id : ids) wanted.add(all.at(id));
  if (wanted.order.size() > most_mods_at_once)
    throw ContentError(fmt::format("with their needs these are {} mods, and a match may have {}",
                                   wanted.order.size(), most_mods_at_once));
  // Again, so that it does not matter which were asked for, and which only needed.
  std::ranges::sort(wanted.order, {}, &Manifest::id);
  Ordering settled(all);
  for (const Manifest& mod : wanted.order) settled.add(mod);
  return std::move(settled.order);
}

bool builds_on(const std::vector<Manifest>& mods, const std::string& id, const std::string& other) {
  std::set<std::string> needed{id};
  std::for_each(mods.rbegin(), mods.rend(), [&](const Manifest& mod) {
    if (!needed.contains(mod.id)) return;
    for (const auto& need : mod.needs) needed.insert(need.first);
  });
  return id != other && needed.contains(other);
}

}  // namespace othismos
