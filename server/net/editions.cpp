#include "server/net/editions.h"

#include "server/match/replay.h"

namespace othismos {

Editions::Editions(JournalStore& journal, Outbox& outbox, Match::EditionPointer present)
    : journal_(journal), present_(std::move(present)), loaded_{{present_->digest, present_}} {
  outbox.write(ContentWrite{present_->digest, encode(present_->bundle)});
}

Match::EditionPointer Editions::find(const std::string& digest) {
  if (const auto known = loaded_.find(digest); known != loaded_.end()) return known->second;
  const auto kept = journal_.content(digest);
  if (!kept) return nullptr;
  return loaded_.emplace(digest, load_edition(bundle_of(*kept))).first->second;
}

const std::vector<FrameBytes>& Editions::library_frames(const Edition& edition) {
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
