#include "server/net/listings.h"

#include "server/match/seats.h"
#include "server/match/terms.h"

namespace othismos {
namespace {

constexpr int longest_listing = 200;

wire::Table row_for(const MatchRow& match, const AccountId& account, Moment now) {
  wire::Table table = table_of(match.record, match.attendance, seat_of(match.record, account));
  Clocks clocks(std::chrono::seconds(match.record.terms().turn_seconds()));
  clocks.restore(match.last_entry);
  show_clocks(table, clocks, match_time(match.record, now));
  return table;
}

}  // namespace

std::vector<MatchRow> matches_of(Directory& directory, const AccountId& account) {
  std::vector<MatchRow> own = directory.unfinished_of(account);
  std::erase_if(own, [&](const MatchRow& match) {
    const auto seat = seat_of(match.record, account);
    return seat ? match.record.seats(seat->value).conceded() : has_people(match.record);
  });
  return own;
}

wire::Listing listing_for(Directory& directory, const AccountId& account, Moment now) {
  wire::Listing listing;
  std::set<MatchId> own;
  for (const MatchRow& match : matches_of(directory, account)) {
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
