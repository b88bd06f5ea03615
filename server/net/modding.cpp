#include "server/net/modding.h"

#include "shared/reading/words.h"
#include "shared/text.h"

namespace othismos {
namespace {

// The rest are in the server's log, or are told by `check`.
std::string first_fault(const std::string& faults) {
  constexpr std::size_t longest = 400;
  for (const std::string& line : split(faults, "\n")) {
    if (!is_warning(line) && line.size() <= longest && is_utf8(line)) return line;
  }
  return "It has a fault, which othismos-server check tells of.";
}

}  // namespace

Verdict with_mods(Request& request, const wire::List<std::string>& ids,
                  const std::function<Verdict(const Match::EditionPointer&)>& next) {
  Editions& editions = request.shard.node().editions();
  // The content of a trial has its mods in it already.
  if (ids.empty() || editions.stock().trial) return next(editions.present());
  const auto too_many = [] {
    return refuse(Refusal::NOT_ALLOWED, "A match may have {} mods, with those that they need.",
                  most_mods_at_once);
  };
  if (std::cmp_greater(ids.size(), most_mods_at_once)) return too_many();
  for (const std::string& id : ids) {
    if (!editions.stock().mods.contains(id))
      return refuse(Refusal::NOT_FOUND, "This server has no {}.",
                    is_mod_id(id) ? "mod named " + id : "such mod");
  }
  std::vector<ModPointer> mods;
  try {
    mods = with_needs(editions.stock().mods, {ids.begin(), ids.end()});
  } catch (const ContentError&) {
    return too_many();
  }
  if (const auto edition = editions.at_hand_with(mods)) return next(edition);
  if (auto refusal = editions.check_room_for_a_set()) return refusal;
  if (auto refusal = pay_for_loading(request)) return refusal;
  using Loading = std::variant<Match::EditionPointer, Refusal>;
  const auto load = [&editions, mods]() -> Loading {
    try {
      return editions.load_with(mods);
    } catch (const ContentError& error) {
      return refuse(Refusal::NOT_ALLOWED, "These mods can't be played together. {}",
                    first_fault(error.what()));
    }
  };
  return request.compute(loading_labour, load, [next](const Loading& loaded) -> Verdict {
    const auto* edition = std::get_if<Match::EditionPointer>(&loaded);
    return edition ? next(*edition) : std::get<Refusal>(loaded);
  });
}

Verdict pay_for_loading(const Request& request) {
  if (auto refusal = request.shard.check_queue(loading_labour)) return refusal;
  if (!request.spend(Meter::sets_of_mods)) return {};
  return refuse(Refusal::TOO_FAST, "You may try {} new sets of mods a minute.",
                Limits::sets_of_mods_a_minute);
}

wire::Mod name_of_mod(const Manifest& manifest) {
  wire::Mod mod;
  mod.set_id(manifest.id);
  mod.set_name(manifest.name);
  mod.set_version(manifest.version.text);
  return mod;
}

void offer_mods(const Stock& stock, wire::Welcome& welcome) {
  for (const auto& [id, mod] : stock.mods) {
    wire::Mod& offered = *welcome.add_mods() = name_of_mod(mod->manifest);
    offered.set_text(mod->manifest.text);
    for (const auto& need : mod->manifest.needs) offered.add_needs(need.first);
  }
  for (const auto& [name, faults] : stock.rejects) {
    wire::Mod& unfit = *welcome.add_mods();
    unfit.set_name(is_utf8(name) ? name : "A mod");
    unfit.set_fault(first_fault(faults));
  }
  if (stock.trial) *welcome.mutable_trial() = *stock.trial;
}

}  // namespace othismos
