// The present content with its mods, and the other versions that stored matches are pinned to.
// Those that take a Journal, and `load_with`, are slow, and not for a loop's thread.
#pragma once

#include <deque>
#include <map>
#include <mutex>

#include "server/content/mods/stock.h"
#include "server/match/match.h"
#include "server/match/outbox.h"

namespace othismos {

class Editions {
 public:
  using Frames = std::shared_ptr<const std::vector<FrameBytes>>;

  // Each is some MiB of memory for as long as a match of it is awake.
  static constexpr int most_sets_of_mods = 32;

  explicit Editions(Stock stock);

  const Stock& stock() const { return stock_; }
  const Match::EditionPointer& present() const { return stock_.edition; }
  // Stores the content and each mod, once. A set of them is known by its digest, and needs no row.
  void keep_stock(Journal& journal) const;

  // Null unless it is in memory.
  Match::EditionPointer at_hand(const std::string& digest);
  // Null if the store has none of that digest.
  Match::EditionPointer find(Journal& journal, const std::string& digest);
  // Throws std::runtime_error if the store lacks it.
  Match::EditionPointer of(Journal& journal, const stored::Match& record);

  // The present content with those of the stock's mods. The first is null unless that is in memory;
  // the second throws ContentError if they clash.
  Match::EditionPointer at_hand_with(const std::vector<ModPointer>& mods);
  Match::EditionPointer load_with(const std::vector<ModPointer>& mods);
  Verdict check_room_for_a_set();

  // The frames that answer GetLibrary. They are serialised once.
  Frames library_frames(const Match::EditionPointer& edition);

 private:
  struct Loaded {
    std::weak_ptr<const Edition> edition;
    Frames library;
  };

  Match::EditionPointer hold(Match::EditionPointer edition);

  const Stock stock_;
  std::mutex mutex_;
  std::map<std::string, Loaded> loaded_;
  // An edition is otherwise kept only by its matches, and is often asked for just before the first.
  std::deque<Match::EditionPointer> latest_;
};

}  // namespace othismos
