// The drawings of one content, as they come from a server or a replay.
#pragma once

#include <map>
#include <memory>
#include <string>

namespace othismos {

// Each one's SVG, by its name; and each asset's TOML, by a name that ends in .toml.
using Art = std::map<std::string, std::string>;

// Gathers the drawings that come before a library, and drops those beyond the limits.
class ArtInbox {
 public:
  void add(const std::string& name, const std::string& svg);
  // Those added since the last call.
  std::shared_ptr<const Art> take();
  // Drops them instead.
  void discard();
  // Whether some have been dropped for the sake of those that were taken before.
  bool is_full() const { return full_; }

 private:
  Art art_;
  std::size_t bytes_ = 0;
  std::size_t bytes_taken_ = 0;
  bool full_ = false;
};

}  // namespace othismos
