#include "client/art/art.h"

#include <utility>

#include "shared/drawing_limits.h"

namespace othismos {

void ArtInbox::add(const std::string& name, const std::string& svg) {
  // Old matches and sets of mods have their own content, so one server may send several.
  constexpr std::size_t most_in_all = 8 * most_drawing_bytes;
  const std::size_t bytes = bytes_ + name.size() + svg.size();
  if (svg.size() > largest_drawing || art_.size() >= most_drawings || bytes > most_drawing_bytes)
    return;
  full_ = bytes_taken_ + bytes > most_in_all || full_;
  if (full_) return;
  if (art_.try_emplace(name, svg).second) bytes_ = bytes;
}

std::shared_ptr<const Art> ArtInbox::take() {
  bytes_taken_ += std::exchange(bytes_, 0);
  return std::make_shared<const Art>(std::exchange(art_, {}));
}

void ArtInbox::discard() {
  art_.clear();
  bytes_ = 0;
}

}  // namespace othismos
