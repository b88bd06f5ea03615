#include "server/net/node/editions.h"

#include "server/match/replay.h"
#include "server/rules/version.h"

namespace othismos {
namespace {

// Null if the store lacks a part, or they are not what a match could have been given.
Match::EditionPointer load_stored(Journal& journal, const std::string& digest) {
  const std::vector<std::string> parts = parts_of_content(digest);
  const auto content =
      parts.size() <= 1 + most_mods_at_once ? journal.content(parts[0]) : std::nullopt;
  if (!content) return nullptr;
  Mods mods;
  std::vector<std::string> ids;
  for (const std::string& part : std::span(parts).subspan(1)) {
    const auto kept = journal.content(part);
    if (!kept) return nullptr;
    const ModPointer mod = mod_of(bundle_of(*kept));
    mods[ids.emplace_back(mod->manifest.id)] = mod;
  }
  auto edition = load_edition(bundle_of(*content), with_needs(mods, ids));
  return edition->digest == digest ? edition : nullptr;
}

}  // namespace

Editions::Editions(Stock stock) : stock_(std::move(stock)) {
  loaded_[present()->digest] = {present()};
}

void Editions::keep_stock(Journal& journal) const {
  journal.keep_content(present()->digest, encode(present()->bundle));
  for (const auto& [id, mod] : stock_.mods) journal.keep_content(mod->digest, encode(mod->bundle));
}

Match::EditionPointer Editions::at_hand(const std::string& digest) {
  const std::scoped_lock lock(mutex_);
  const auto known = loaded_.find(digest);
  return known == loaded_.end() ? nullptr : known->second.edition.lock();
}

Match::EditionPointer Editions::find(Journal& journal, const std::string& digest) {
  if (auto known = at_hand(digest)) return known;
  auto edition = load_stored(journal, digest);
  return edition ? hold(std::move(edition)) : nullptr;
}

Match::EditionPointer Editions::of(Journal& journal, const stored::Match& record) {
  if (auto edition = find(journal, record.content())) return edition;
  throw std::runtime_error("its content is not in the store");
}

Match::EditionPointer Editions::at_hand_with(const std::vector<ModPointer>& mods) {
  auto edition = at_hand(digest_with(present()->digest, mods));
  // One from the store has not been held to the limits on new content.
  return mods.empty() || (edition && edition->bundle.from_folder) ? edition : nullptr;
}

Match::EditionPointer Editions::load_with(const std::vector<ModPointer>& mods) {
  if (auto known = at_hand_with(mods)) return known;
  return hold(stock_.edition_with(mods));
}

Verdict Editions::check_room_for_a_set() {
  const std::scoped_lock lock(mutex_);
  const auto is_a_set = [](const auto& one) {
    return one.first.size() > digest_size && !one.second.edition.expired();
  };
  const auto has_room = [&] {
    return std::ranges::count_if(loaded_, is_a_set) < most_sets_of_mods;
  };
  // Those that nobody plays make way.
  if (!has_room()) latest_.clear();
  if (has_room()) return {};
  return refuse(
      Refusal::FULL,
      "{} sets of mods are being played here, which is the limit. Pick one of those, or try later.",
      most_sets_of_mods);
}

Editions::Frames Editions::library_frames(const Match::EditionPointer& edition) {
  {
    const std::scoped_lock lock(mutex_);
    if (Frames made = loaded_[edition->digest].library) return made;
  }
  std::vector<FrameBytes> frames;
  wire::ServerFrame frame;
  for (const auto& [name, svg] : drawings_in(edition->bundle)) {
    frame.mutable_drawing()->set_name(name);
    frame.mutable_drawing()->set_svg(std::string(svg));
    frames.push_back(serialise(frame));
  }
  *frame.mutable_library() = library_of(*edition);
  frames.push_back(serialise(frame));
  const std::scoped_lock lock(mutex_);
  return loaded_[edition->digest].library =
             std::make_shared<const std::vector<FrameBytes>>(std::move(frames));
}

Match::EditionPointer Editions::hold(Match::EditionPointer edition) {
  constexpr std::size_t most_held = 8;
  const std::scoped_lock lock(mutex_);
  loaded_[edition->digest].edition = latest_.emplace_back(edition);
  if (latest_.size() > most_held) latest_.pop_front();
  std::erase_if(loaded_, [](const auto& one) { return one.second.edition.expired(); });
  return edition;
}

}  // namespace othismos
