// What the client makes of a server's frames, and of a replay's.
#include "client/link/plans.h"
#include "client/state/client.h"
#include "client/state/saved_replays.h"
#include "shared/replay_file.h"
#include "shared/text.h"

namespace othismos {
namespace {

Lore lore_from(const wire::Library& library, ArtInbox& drawings) {
  for (const wire::Asset& asset : library.assets()) drawings.add(asset.name(), asset.text());
  return {library, drawings.take()};
}

}  // namespace

void Client::open_replay(const std::filesystem::path& file) try {
  Projector projector(read_replay(file), listener_);
  const std::string match = projector.feed().table.match();
  const wire::Table& played = projector.replay().table();
  const Feed* joined = feed(played.match());
  projector.take_side(side_to_watch(joined ? joined->table : played, identity_.name.empty()
                                                                         ? trimmed(venue_.name)
                                                                         : identity_.shown_name));
  // What the server itself has said of a content is not replaced by a file's word for it.
  if (std::optional<Lore>& lore = lores_[projector.feed().table.content()]; !lore) {
    ArtInbox art;
    for (const wire::Drawing& one : projector.replay().drawings()) art.add(one.name(), one.svg());
    lore = lore_from(projector.replay().library(), art);
  }
  if (projectors_.try_emplace(match, std::move(projector)).second) matches_.push_back(match);
  take_in_hand(match);
  projectors_.at(match).run(false);
} catch (const std::runtime_error& error) {
  tell(error.what(), Tone::trouble);
}

void Client::rewind(const std::string& match, int steps) {
  if (!feed(match) || is_replay(match) || feed(match)->view.sequence() == 0) return;
  Projector projector(*feed(match), steps, listener_);
  const std::string past = projector.feed().table.match();
  if (projectors_.try_emplace(past, std::move(projector)).second) matches_.push_back(past);
  take_in_hand(past);
  projectors_.at(past).run(false);
  wire::ClientFrame frame;
  frame.mutable_get_past()->set_match(match);
  steps > 0 ? send(frame) : club_.send_unasked(frame);
}

void Client::hear(const wire::ServerFrame& frame) {
  const std::string notice = std::exchange(last_notice_, frame.notice().text());
  if (mods_.hear(frame)) return fetch_lore(mods_.content());
  if (frame.has_welcome() && link_) welcome(frame.welcome());
  if (frame.notice().kind() == wire::Notice::PASSWORD_SET) identity_.has_password = true;
  if (seated_in_.contains(frame.table().match()) && !frame.table().has_your_seat() &&
      !frame.table().has_outcome())
    return lose_seat(frame.table(), notice);
  // Of requests that were on their way. It would hide the reason.
  if (lost_seat_ && frame.refused().match() == lost_seat_->match) return;
  // The refusal names no match, so the link does not try again by itself.
  if (frame.refused().refusal().code() == wire::Refusal::TOO_FAST) throttled_ = true;
  if (frame.has_pong()) concessions_.erase(frame.request());
  if (frame.has_pong() && std::exchange(throttled_, false)) fetch_missing_lore();
  if (frame.has_drawing()) return art_.add(frame.drawing().name(), frame.drawing().svg());
  if (frame.has_library()) keep_library(frame.library());
  if (is_unasked_file(frame)) return;
  if (frame.has_table()) sit_down(frame.table());
  if (frame.has_replay()) return keep_replay(frame.replay());
  for (auto& [match, projector] : projectors_) projector.hear(frame);
  club_.hear(frame);
  if (frame.has_refused() && frame.request() >= tour_request) return;
  if (frame.has_refused()) ready_when_seated_ = false;
  if (invite_ && frame.has_refused() && frame.refused().match() == invite_->match)
    return accept({"", false, invite_->match, invite_->code});
  listener_(frame);
}

void Client::keep_library(const wire::Library& library) {
  // The screens hold on to parts of a lore, so one that is there is never replaced.
  std::optional<Lore>& lore = lores_[library.content()];
  if (lore) return art_.discard();
  lore = lore_from(library, art_);
  if (art_.is_full())
    tell("This server has sent all the art that the game will hold. Start the game again.",
         Tone::trouble);
}

bool Client::is_unasked_file(const wire::ServerFrame& frame) {
  if (!frame.has_replay() && !frame.has_own_data()) return false;
  if (files_asked_for_ == 0) return true;
  --files_asked_for_;
  return false;
}

void Client::welcome(const wire::Welcome& welcome) {
  server_fault_.clear();
  art_.discard();
  if (venue_.tried.empty()) remember(link_->settings());
  identity_ = {welcome.name(), welcome.shown_name(), welcome.account(), welcome.has_password()};
  home_content_ = welcome.content();
  unfinished_.assign(welcome.matches().begin(), welcome.matches().end());
  std::erase_if(concessions_,
                [&](const auto& one) { return std::ranges::count(unfinished_, one.second) == 0; });
  for (const auto& [request, match] : concessions_) send_concession(match, request);
  visits_.note_welcome(bookmark_of({}), unfinished_);
  fetch_missing_lore();
}

void Client::lose_seat(const wire::Table& table, const std::string& notice) {
  visits_.drop_bookmark(table.match());
  lost_seat_ = {table.match(), table.title(),
                notice.empty() ? "You no longer have a seat there." : notice};
  leave(table.match());
}

void Client::remember(const Link::Settings& settings) try {
  keyring_.remember(settings);
  if (!venue_.hosting) visits_.save_server(address());
} catch (const std::runtime_error& error) {
  tell(std::string("This player is not being remembered: ") + error.what(), Tone::trouble);
}

Bookmark Client::bookmark_of(const wire::Table& table) const {
  return {trimmed(venue_.name), venue_.hosting ? "" : address(), table.match(), table.title()};
}

void Client::sit_down(const wire::Table& table) {
  fetch_lore(table.content());
  if (table.has_your_seat()) seated_in_.insert(table.match());
  if (table.has_your_seat() && table.status() == wire::Table::OVER) visits_.note_end(table.match());
  if (invite_ && invite_->match == table.match()) invite_.reset();
  if (std::ranges::count(matches_, table.match()) > 0) return;
  matches_.insert(matches_.begin(), table.match());
  if (std::exchange(ready_when_seated_, false) && table.has_your_seat() &&
      table.status() == wire::Table::OPEN)
    send(ready_frame(table.match(), true));
}

void Client::keep_replay(const wire::ReplayFile& replay) try {
  open_replay(save_replay(replay));
} catch (const std::runtime_error& error) {
  tell(error.what(), Tone::trouble);
}

void Client::fetch_lore(const std::string& content) {
  if (content.empty() || !lores_.try_emplace(content).second) return;
  wire::ClientFrame frame;
  frame.mutable_get_library()->set_content(content);
  send(frame);
}

void Client::fetch_missing_lore() {
  std::erase_if(lores_, [](const auto& lore) { return !lore.second; });
  fetch_lore(home_content_);
  fetch_lore(mods_.content());
  for (const std::string& match : matches_) {
    if (feed(match)) fetch_lore(feed(match)->table.content());
  }
}

const Lore* Client::lore_in_hand() const {
  const Feed* in_hand = matches_.empty() ? nullptr : feed(matches_.front());
  const bool modded = in_hand && !in_hand->table.mods().empty();
  const Lore* lore = modded    ? lore_for(in_hand->table.content())
                     : in_hand ? nullptr
                               : modded_lore();
  return lore ? lore : home_lore();
}

const Lore* Client::lore_for(const std::string& content) const {
  const auto found = lores_.find(content);
  if (found == lores_.end()) return nullptr;
  const std::optional<Lore>& lore = found->second;
  return lore ? &*lore : nullptr;
}

}  // namespace othismos
