#include "client/state/visit_log.h"

#include <algorithm>

namespace othismos {

void VisitLog::save_server(const std::string& address) {
  change([&](Visits& visits) {
    if (std::ranges::count(visits.servers, address) > 0) return;
    visits.servers.insert(visits.servers.begin(), address);
    visits.servers.resize(std::min(visits.servers.size(), most_servers));
  });
}

void VisitLog::forget_server(const std::string& address) {
  change([&](Visits& visits) { std::erase(visits.servers, address); });
}

void VisitLog::note_playing(const Bookmark& bookmark) {
  if (heeds_matches_ && visits_.bookmark != bookmark)
    change([&](Visits& visits) { visits.bookmark = bookmark; });
}

void VisitLog::note_end(const std::string& match) {
  drop_bookmark(match);
  if (heeds_matches_) change([](Visits& visits) { visits.has_played = true; });
}

void VisitLog::drop_bookmark(const std::string& match) {
  if (!heeds_matches_) return;
  change([&](Visits& visits) {
    if (visits.bookmark && visits.bookmark->match == match) visits.bookmark.reset();
  });
}

void VisitLog::note_welcome(const Bookmark& here, const std::vector<std::string>& unfinished) {
  const std::optional<Bookmark> mark = visits_.bookmark;
  if (mark && mark->name == here.name && mark->address == here.address &&
      std::ranges::count(unfinished, mark->match) == 0)
    drop_bookmark(mark->match);
}

void VisitLog::change(const std::function<void(Visits&)>& edit) {
  Visits changed = visits_;
  edit(changed);
  if (changed == visits_) return;
  try {
    // Another window may have changed the file meanwhile, so the edit is made again on that.
    visits_ = keyring_.change_visits(edit);
  } catch (const std::runtime_error&) {
    visits_ = std::move(changed);
  }
}

}  // namespace othismos
