#include "server/net/listings.h"

#include "server/match/seats.h"
#include "server/match/terms.h"

namespace othismos {
namespace {

constexpr int longest_listing = 200;

wire::Table row_for(const MatchRow& match, const AccountId& account, Moment now) {
  wire::Table table = table_of(match.record, match.attendance, seat_of(match.record, account));
  Clocks clocks(match.record.terms());
  clocks.restore(match.last_entry);
  show_clocks(table, clocks, match_time(match.record, now));
  show_time_to_begin(table, match.record, now);
  if (match.last_entry.has_score()) *table.mutable_score() = match.last_entry.score();
  return table;
}

std::vector<MatchRow> still_played_by(const AccountId& account, std::vector<MatchRow> own) {
  std::erase_if(own, [&](const MatchRow& match) {
    const auto seat = seat_of(match.record, account);
    return seat ? match.record.seats(seat->value).conceded() : has_people(match.record);
  });
  return own;
}

}  // namespace

std::vector<MatchRow> matches_of(Directory& directory, const AccountId& account) {
  return still_played_by(account, directory.unfinished_of(account));
}

MatchId best_to_watch(Directory& directory, const AccountId& account) {
  constexpr int most_looked_at = 30;
  for (const MatchRow& match : directory.best(most_looked_at)) {
    const stored::Match& record = match.record;
    if (record.status() == wire::Table::PLAYING && !record.has_paused_at() &&
        !match.attendance.halted() && is_listed(record) && !seat_of(record, account) &&
        !check_entry(record, account, "") &&
        (!match.attendance.present().empty() || !has_people(record)))
      return match.id();
  }
  return {};
}

wire::Listing listing_for(Directory& directory, const AccountId& account, Moment now) {
  wire::Listing listing;
  std::set<MatchId> own;
  for (const MatchRow& match : still_played_by(account, directory.listed_for(account))) {
    own.insert(match.id());
    *listing.add_tables() = row_for(match, account, now);
  }
  std::stable_partition(listing.mutable_tables()->begin(), listing.mutable_tables()->end(),
                        [](const wire::Table& table) {
                          return table.has_your_seat() && table.seats(table.your_seat()).awaited();
                        });
  for (const MatchRow& match : directory.listed(longest_listing)) {
    const stored::Match& record = match.record;
    // Its poster may be a second behind its record.
    if (listing.tables_size() < longest_listing && !own.contains(match.id()) &&
        record.status() != wire::Table::OVER && is_listed(record) &&
        !check_entry(record, account, ""))
      *listing.add_tables() = row_for(match, account, now);
  }
  return listing;
}

wire::Listing history_for(Directory& directory, const AccountId& account) {
  wire::Listing listing;
  listing.set_finished(true);
  for (const MatchRow& match : directory.finished_of(account, longest_listing)) {
    wire::Table& table = *listing.add_tables() = table_of(match.record);
    if (const auto seat = seat_of(match.record, account)) table.set_your_seat(seat->value);
  }
  return listing;
}

}  // namespace othismos
