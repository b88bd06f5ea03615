#include "server/net/node/editions.h"

#include "server/match/replay.h"

namespace othismos {

Editions::Editions(Match::EditionPointer present) : present_(std::move(present)) {}

Match::EditionPointer Editions::find(Journal& journal, const std::string& digest) {
  if (digest == present_->digest) return present_;
  const std::scoped_lock lock(mutex_);
  if (const auto known = loaded_.find(digest); known != loaded_.end()) return known->second;
  const auto kept = journal.content(digest);
  if (!kept) return nullptr;
  return loaded_.emplace(digest, load_edition(bundle_of(*kept))).first->second;
}

Match::EditionPointer Editions::of(Journal& journal, const stored::Match& record) {
  if (auto edition = find(journal, record.content())) return edition;
  throw std::runtime_error("its content is not in the store");
}

const std::vector<FrameBytes>& Editions::library_frames(const Edition& edition) {
  const std::scoped_lock lock(mutex_);
  auto& frames = libraries_[edition.digest];
  if (!frames.empty()) return frames;
  wire::ServerFrame frame;
  for (const auto& [name, svg] : drawings_in(edition.bundle)) {
    frame.mutable_drawing()->set_name(name);
    frame.mutable_drawing()->set_svg(std::string(svg));
    frames.push_back(serialise(frame));
  }
  *frame.mutable_library() = library_of(edition);
  frames.push_back(serialise(frame));
  return frames;
}

}  // namespace othismos
