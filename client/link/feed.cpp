#include "client/link/feed.h"

#include "shared/seal.h"

namespace othismos {

void Feed::read_clocks() {
  table_read = std::chrono::steady_clock::now();
  // A broadcast's table is of the present, and only its updates are of the moment that is shown.
  if (table.delay_seconds() > 0) return;
  clocks_read = table_read;
  clocks.clear();
  banks.clear();
  const bool banked = table.terms().rated() && table.status() == wire::Table::PLAYING;
  for (int seat = 0; seat < table.seats_size(); ++seat) {
    const int seconds = static_cast<int>(table.seats(seat).seconds_left());
    if (banked) banks.push_back(seconds);
    if (table.seats(seat).awaited() && (banked || table.terms().turn_seconds() > 0))
      clocks[seat] = seconds;
  }
}

void Feed::read_clocks(const wire::Update& update) {
  clocks.clear();
  for (int index = 0; index < std::min(update.awaited_size(), update.seconds_left_size());
       ++index) {
    clocks[update.awaited(index)] = static_cast<int>(update.seconds_left(index));
    clocks_read = std::chrono::steady_clock::now();
  }
  banks.assign(update.banks().begin(), update.banks().end());
}

void Feed::extend_tide(const wire::Tide& news) {
  // Another spectator's asking brings everyone the new points, and they are no use alone.
  if (news.whole()) tide = news;
  if (!news.whole() && tide.whole()) tide.mutable_points()->MergeFrom(news.points());
}

std::optional<int> Feed::seconds_left(int seat) const {
  if (!clocks.contains(seat) || over) return std::nullopt;
  const auto gone = (std::chrono::steady_clock::now() - clocks_read) / std::chrono::seconds(1);
  return std::max(0, clocks.at(seat) - (table.paused() || resend ? 0 : static_cast<int>(gone)));
}

std::optional<int> Feed::bank_of(int seat) const {
  if (over || seat < 0 || seat >= std::ssize(banks)) return std::nullopt;
  return seconds_left(seat).value_or(banks[seat]);
}

bool Feed::dice_kept_faith() const {
  const wire::DiceSeal& seal = table.dice();
  return sha256(seal.secret()) == commitment &&
         (contribution.empty() || std::ranges::count(seal.contributions(), contribution) > 0);
}

}  // namespace othismos
