// Keeps the keyring's Visits up to date, and writes the file only when they change.
#pragma once

#include "client/link/keyring.h"

namespace othismos {

// If the file can't be written, the changes last as long as the program.
class VisitLog {
 public:
  static constexpr std::size_t most_servers = 32;

  explicit VisitLog(Keyring keyring) : keyring_(std::move(keyring)), visits_(keyring_.visits()) {}

  const Visits& get() const { return visits_; }

  // One that is there already keeps its place. Past the most, the oldest gives way.
  void save_server(const std::string& address);
  void forget_server(const std::string& address);

  // The matches of a maker's trial are not to be gone back to.
  void heed_matches(bool heed) { heeds_matches_ = heed; }
  void note_playing(const Bookmark& bookmark);
  void note_end(const std::string& match);
  void drop_bookmark(const std::string& match);
  // `here` has only a name and an address. A match may have ended while the player was away.
  void note_welcome(const Bookmark& here, const std::vector<std::string>& unfinished);

 private:
  void change(const std::function<void(Visits&)>& edit);

  Keyring keyring_;
  Visits visits_;
  bool heeds_matches_ = true;
};

}  // namespace othismos
