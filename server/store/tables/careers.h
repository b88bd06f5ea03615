// Each account's rating on each ladder, and the results that led to it.
#pragma once

#include "proto/stored.h"
#include "server/store/ids.h"
#include "server/store/sql.h"

namespace othismos {

struct LadderId {
  std::string key() const { return std::string(mode) + (bots ? " of bots" : ""); }
  std::string_view mode;
  bool bots = false;
};

class Careers {
 public:
  // No place below this is counted, so that no page and no profile takes long.
  static constexpr int lowest_place = 10'000;
  using Result = stored::OwnData::Result;

  explicit Careers(Sql& sql) : sql_(sql) {}

  // Nothing before its first result.
  std::optional<stored::Career> find(const LadderId& ladder, const AccountId& account);
  // The account must be locked.
  void save(const LadderId& ladder, const AccountId& account, const stored::Career& career,
            std::int64_t standing);
  void add_result(const LadderId& ladder, const AccountId& account, const MatchId& match,
                  int points);
  void erase(const AccountId& account);

  // The latest first.
  std::vector<Result> results(const LadderId& ladder, const AccountId& account, int most);
  std::vector<std::pair<wire::Person, stored::Career>> page(const LadderId& ladder, int skipped,
                                                            int most);
  // From 1; or 0, if it is below the lowest.
  int place_of(const LadderId& ladder, const AccountId& account, std::int64_t standing);

 private:
  Sql& sql_;
};

}  // namespace othismos
