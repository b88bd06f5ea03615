#include "server/net/match_limits.h"

#include "server/match/seats.h"

namespace othismos {

Verdict check_own_limit(const std::vector<MatchRow>& own, const AccountId& account,
                        const Limits& limits) {
  // One that it has conceded still counts while the AI plays on with no person left.
  const auto counts = [&](const MatchRow& match) {
    const auto seat = seat_of(match.record, account);
    return (seat && is_contender(match.record.seats(seat->value))) ||
           (!maker_of(match.record) && !match.attendance.halted());
  };
  if (std::ranges::count_if(own, counts) < limits.matches_per_account) return {};
  return refuse(Refusal::FULL, "You are in {} matches. Finish or concede one first.",
                limits.matches_per_account);
}

Verdict check_means(Shard& shard, const AccountId& creator) {
  if (shard.disk_is_nearly_full())
    return refuse(Refusal::FULL, "The server's disk is nearly full, so it starts no new match.");
  return check_writing(shard, creator);
}

Verdict check_means(Shard& shard, const stored::Match& record) {
  if (auto refusal = check_means(shard, AccountId{record.creator()})) return refusal;
  const auto people = std::ranges::count(record.seats(), wire::PERSON, &stored::Seat::player);
  return people < record.seats_size() ? check_thoughts(shard) : Verdict();
}

Verdict check_thoughts(Shard& shard) {
  const int most = shard.policy().limits.thoughts;
  if (shard.node().census().in_hand(Labour::thought) < most) return {};
  return refuse(Refusal::TOO_FAST, "The AI is busy with {} moves, its limit. Try again soon.",
                most);
}

Verdict check_writing(Shard& shard, const AccountId& account) {
  if (shard.node().ledger().covers(account.text, shard.cost(Meter::writing, 1), shard.now()))
    return {};
  return refuse(Refusal::TOO_FAST,
                "This server stores {} MiB of an account's play a day. Try again in a while.",
                shard.policy().limits.mib_per_day);
}

}  // namespace othismos
