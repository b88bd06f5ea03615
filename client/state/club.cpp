#include "client/state/club.h"

#include <fmt/chrono.h>

#include "client/link/seats.h"
#include "client/state/client.h"
#include "shared/seal.h"
#include "shared/system/folders.h"
#include "shared/text.h"

namespace othismos {
namespace {

constexpr float seconds_between_looks = 2;

// Those of `now` that `before` lacks.
template <typename Thing>
std::vector<Thing> newcomers(const wire::List<Thing>& before, const wire::List<Thing>& now,
                             const std::string& (Thing::*key)() const) {
  std::vector<Thing> fresh;
  for (const Thing& one : now) {
    if (std::ranges::count(before, (one.*key)(), key) == 0) fresh.push_back(one);
  }
  return fresh;
}

}  // namespace

void Club::hear(const wire::ServerFrame& frame) {
  if (frame.has_welcome()) welcome();
  if (frame.has_nudge()) refresh_soon();
  if (frame.request() == search_request) search_confirmed_ = true;
  if (frame.request() == search_request && frame.has_refused()) sought_.reset();
  if (frame.has_circle()) take(frame.circle());
  if (frame.has_table()) hear_table(frame);
  if (frame.has_own_data()) keep(frame.own_data());
  if (frame.notice().kind() == wire::Notice::OF_THE_DAY)
    message_of_the_day_ = frame.notice().text();
  // A nudge comes once, so the asking that follows it must not be given up.
  if (frame.request() == unasked_request &&
      frame.refused().refusal().code() == wire::Refusal::TOO_FAST)
    seconds_to_refresh_ = seconds_between_looks;
  hear_talk(frame);
}

void Club::update(float seconds) {
  if (tour_ && !tour_->match.empty() && !client_->feed(tour_->match)) tour_.reset();
  const bool changing = std::exchange(shown_, false) || sought_ || !circle_.challenges().empty();
  if (changing && !seconds_to_refresh_) seconds_to_refresh_ = seconds_between_looks;
  if (!seconds_to_refresh_ || !client_->ready()) return;
  *seconds_to_refresh_ -= seconds;
  if (*seconds_to_refresh_ > 0) return;
  seconds_to_refresh_.reset();
  send_unasked(circle_frame(looked_up_));
}

void Club::send_unasked(wire::ClientFrame frame) const {
  frame.set_request(unasked_request);
  client_->send(frame);
}

int Club::matters_waiting() const { return circle_.askers_size() + circle_.unread_size(); }

void Club::look_up(std::string name) {
  looked_up_ = std::move(name);
  client_->send(circle_frame(looked_up_));
}

void Club::set_bond(const std::string& account, wire::SetBond::Kind kind) {
  client_->send(bond_frame(account, kind));
  if (kind == wire::SetBond::BLOCK) talk_.forget_speaker(account);
  refresh_soon();
}

void Club::seek(const wire::MatchOptions& options) {
  sought_ = seek_frame(options);
  sought_->set_request(search_request);
  search_confirmed_ = false;
  client_->send(*sought_);
}

void Club::stop_seeking() {
  sought_.reset();
  wire::ClientFrame frame;
  frame.mutable_seek();
  client_->send(frame);
}

void Club::watch_the_best() {
  tour_ = Tour{};
  ask_for_the_best();
}

void Club::linger(const std::string& match, float seconds) {
  constexpr float to_read_a_result = 10;
  constexpr float between_tries = 3;
  if (!tour_ || tour_->match != match) return;
  tour_->seconds += seconds;
  if (tour_->seconds < (match.empty() ? between_tries : to_read_a_result)) return;
  if (!match.empty()) client_->leave(match);
  watch_the_best();
}

void Club::ask_for_the_best() {
  wire::ClientFrame frame;
  frame.mutable_watch_best();
  frame.set_request(tour_request);
  client_->send(frame);
}

void Club::welcome() {
  message_of_the_day_.clear();
  caught_up_on_.clear();
  answered_.clear();
  send_unasked(talk_frame(""));
  refresh_soon();
  search_confirmed_ = false;
  if (sought_) client_->send(*sought_);
}

void Club::take(const wire::Circle& circle) {
  const wire::Circle before = std::exchange(circle_, circle);
  for (const wire::Person& asker :
       newcomers(before.askers(), circle.askers(), &wire::Person::account))
    announce(asker.name() + " would be your friend. Answer under People.");
  for (const wire::Table& table :
       newcomers(before.challenges(), circle.challenges(), &wire::Table::match)) {
    if (table.has_maker() && has_seat(table, table.maker()))
      announce(table.seats(table.maker()).name() + " challenges you. Answer in the lobby.");
  }
  if (circle.moderator() && circle.open_reports() > before.open_reports() && before.moderator())
    announce("There is a new report.");
  if (search_confirmed_ && !circle.has_search()) sought_.reset();
  for (const wire::Table& summons : circle.summonses()) {
    if (answered_.insert(summons.match()).second) answer(summons);
  }
}

// One who asked for a rival a moment ago is at the keys. A tournament's entrant may not be.
void Club::answer(const wire::Table& summons) {
  const bool sought = summons.tournament().empty();
  client_->enter(join_frame(summons.match()), sought);
  summoned_ = true;
  announce(sought ? "A rival is found."
                  : "Your match in the tournament is at its table, in the lobby.");
}

void Club::hear_talk(const wire::ServerFrame& frame) {
  const Identity& own = client_->identity();
  talk_.hear(frame, own.account);
  if (frame.has_whisper() && frame.whisper().account() != own.account) {
    hailed_ = true;
    refresh_soon();
  }
  if (frame.has_said() && frame.said().account() != own.account &&
      mentions(frame.said().text(), own.name))
    hailed_ = true;
}

void Club::hear_table(const wire::ServerFrame& frame) {
  const wire::Table& table = frame.table();
  if (tour_ && frame.request() == tour_request) tour_ = {table.match()};
  if (table.has_your_seat() && table.status() == wire::Table::OPEN) tour_.reset();
  if (tour_ && tour_->match == table.match() && table.abandoned()) tour_ = Tour{};
  std::erase_if(caught_up_on_, [this](const std::string& match) { return !client_->feed(match); });
  if (!table.abandoned() && caught_up_on_.insert(table.match()).second)
    send_unasked(talk_frame(table.match()));
}

void Club::keep(const wire::OwnData& data) const try {
  // Only a digest of the server's words goes into a path.
  const std::string whose = to_hex(sha256(client_->identity().account).substr(0, 3));
  const auto file = user_folder() / "data" /
                    fmt::format("{:%F} {}.json", fmt::localtime(std::time(nullptr)), whose);
  write_private_file(file, data.json());
  client_->tell("Your data is saved as " + file.string(), Tone::success);
} catch (const std::runtime_error& error) {
  client_->tell(error.what(), Tone::trouble);
}

void Club::announce(std::string words) {
  hailed_ = true;
  client_->tell(std::move(words));
}

}  // namespace othismos
