// What all three stores must do alike.

#include <numeric>

#include "server/names/names.h"
#include "server/store/tables/packs.h"
#include "tests/store/any_store.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

using Ids = std::vector<MatchId>;

Ids ids_in(const std::vector<MatchRow>& rows) {
  Ids ids(rows.size());
  std::ranges::transform(rows, ids.begin(), &MatchRow::id);
  return ids;
}

TEST_CASE("Every store keeps accounts, their tokens and their names") {
  const AnyStore any;
  stored::Account account;
  account.set_id("'); DROP TABLE accounts; -- $1 FOR UPDATE");
  account.set_name("\u0391nn");
  account.set_login("Bea");
  const AccountId id{account.id()};
  const std::string hash("\0\xFF", 2);
  any.store->commit([&](Tables& tables) {
    tables.accounts.save(account);
    tables.accounts.keep_token(id, hash);
  });
  any.store->read([&](Tables& tables) {
    CHECK(tables.accounts.owner_of(hash) == id);
    CHECK(tables.accounts.find(id).value().name() == account.name());
    CHECK_FALSE(tables.accounts.owner_of(std::string(1, '\0')));
    CHECK_FALSE(tables.accounts.find({id.text + '\0'}));
    CHECK(tables.accounts.bearers(likenesses_of("Ann").at(0), 5) == std::vector{id});
    CHECK(tables.accounts.claimants(likenesses_of("Ann").at(0)).empty());
    CHECK(tables.accounts.claimants(likenesses_of("bea").at(0)) == std::vector{id});
  });
  any.store->commit([&](Tables& tables) {
    tables.accounts.revoke_tokens(id);
    CHECK_FALSE(tables.accounts.owner_of(hash));
    CHECK(tables.accounts.lock(id));
    tables.accounts.erase(id);
    CHECK_FALSE(tables.accounts.find(id));
    CHECK(tables.accounts.claimants(likenesses_of("bea").at(0)).empty());
  });
}

TEST_CASE("Every store keeps an account's latest tokens, and can spare one") {
  AnyStore().store->commit([](Tables& tables) {
    AccountTable& accounts = tables.accounts;
    for (int token = 0; token < most_tokens; ++token)
      accounts.keep_token({"ann"}, std::to_string(token));
    // The oldest is used again before the last is issued.
    accounts.keep_token({"ann"}, "0");
    accounts.keep_token({"ann"}, "last");
    CHECK(accounts.owner_of("0"));
    CHECK_FALSE(accounts.owner_of("1"));
    accounts.revoke_tokens({"ann"}, "2");
    CHECK_FALSE(accounts.owner_of("0"));
    CHECK(accounts.owner_of("2"));
  });
}

TEST_CASE("Every store keeps nothing of a commit that fails") {
  const AnyStore any;
  CHECK_THROWS_AS(any.store->commit([](Tables& tables) {
    set_a_fact(tables);
    tables.journal.append(entry_of(1, true));
    tables.journal.append(entry_of(1, true));
  }),
                  StoreFailure);
  CHECK_FALSE(any.store->fetch(the_fact));
  any.store->commit(set_a_fact);
  CHECK(any.store->fetch(the_fact) == "value");
}

TEST_CASE("Every store reads a long journal the same, loose or packed") {
  const AnyStore any;
  write_steps(*any.store, 2350, 0);
  const auto check_journal = [](Tables& tables) {
    CHECK(tables.sql.number("SELECT count(*) FROM entries") <= 350);
    std::vector<std::uint64_t> all(2350);
    std::iota(all.begin(), all.end(), 1);
    CHECK(sequences_kept(tables) == all);
    for (const int sequence : {1, 1000, 1001, 2000, 2299, 2350}) {
      const int last_whole = (sequence - 1) / 100 * 100 + 1;
      CHECK(std::ssize(tables.journal.entries({"match"}, sequence)) == 2350 - last_whole + 1);
    }
  };
  any.store->read(check_journal);
  any.store->commit(
      [](Tables& tables) { tables.matches.save(match_named("match", wire::Table::OVER)); });
  any.store->read(check_journal);
}

TEST_CASE(
    "Every store drops the oldest steps of a match past its bound, and keeps those that it needs") {
  const AnyStore any;
  constexpr std::int64_t in_a_pack = 1'000'000;
  write_steps(*any.store, 12'050, 1000);
  any.store->read([](Tables& tables) {
    CHECK(tables.sql.number("SELECT sum(length(entries)) FROM packs") <
          most_packed_bytes + 2 * in_a_pack);
    CHECK(sequences_kept(tables).front() > 1);
    CHECK(tables.journal.entries({"match"}, latest_entry).size() == 50);
  });
}

TEST_CASE("Every store gives a match to one node at a time") {
  const AnyStore any;
  any.found_a_cluster();
  any.store->commit([](Tables& tables) {
    const MatchId match{"of a"};
    CHECK_FALSE(tables.matches.claim(match, {"b"}));
    CHECK(tables.matches.find(match).value().owner.value().address == "a:1");
    tables.matches.release(match, {Moment(5000)});
    CHECK_FALSE(tables.matches.find(match).value().owner);
    CHECK(tables.matches.due(Moment(4999), 9).empty());
    CHECK(tables.matches.due(Moment(5000), 9) == Ids{match});
    CHECK(tables.matches.claim(match, {"b"}).value().wake_at == Moment(5000));
    CHECK_FALSE(tables.matches.claim(match, {"a"}));
    CHECK(tables.matches.count_asleep() == 0);
    CHECK(tables.matches.count_owned_by({"b"}) == 2);
  });
}

TEST_CASE(
    "Every store retires a node only once its lease has lapsed, and then takes no commit of its") {
  const AnyStore any;
  any.found_a_cluster();
  any.store->commit([](Tables& tables) {
    tables.nodes.renew({"a"}, Moment(7000), {});
    tables.presences.save({"a"}, 1, {});
    CHECK_FALSE(tables.nodes.retire_if_lapsed({"a"}));
    tables.sql.write("UPDATE nodes SET lease = lease - $1 WHERE id = 'a'",
                     {lease_time / std::chrono::microseconds(1) + 1});
    CHECK(tables.nodes.all().at(0).lapsed);
    CHECK(tables.nodes.retire_if_lapsed({"a"}));
    CHECK(tables.presences.count() == 0);
    CHECK(tables.nodes.running_time() == Moment(7000));
    CHECK(tables.matches.due(Moment{}, 9) == Ids{{"of a"}});
    CHECK(tables.matches.claim({"of a"}, {"b"}).value().stopped_at == Moment(7000));
    CHECK_THROWS_AS(tables.nodes.begin_commit({"a"}, 1), Ousted);
  });
}

TEST_CASE("Every store knows a commit that it has had, and one that follows a loss") {
  const AnyStore any;
  any.found_a_cluster();
  any.store->commit([](Tables& tables) {
    CHECK(tables.nodes.begin_commit({"a"}, 1));
    CHECK_FALSE(tables.nodes.begin_commit({"a"}, 1));
    CHECK(tables.nodes.begin_commit({"a"}, 2));
    CHECK_THROWS_WITH(tables.nodes.begin_commit({"a"}, 4), Contains("lost commits"));
  });
}

TEST_CASE("Every store lists open tables first, and a player's own matches") {
  AnyStore().store->commit([](Tables& tables) {
    Directory& matches = tables.matches;
    for (const auto& [id, status] : {std::pair{"1", wire::Table::PLAYING},
                                     {"2", wire::Table::OPEN},
                                     {"3", wire::Table::OVER}}) {
      stored::Match match = match_named(id, status);
      match.add_seats()->set_account("ann");
      matches.save(match);
      matches.post({id}, status,
                   {status != wire::Table::OVER, status == wire::Table::OPEN ? "key" : "", 1});
    }
    CHECK(ids_in(matches.listed(9)) == Ids{{"2"}, {"1"}});
    CHECK(ids_in(matches.sought("key", 9)) == Ids{{"2"}});
    matches.promise_a_seat({"2"});
    CHECK(matches.sought("key", 9).empty());
    CHECK(ids_in(matches.unfinished_of({"ann"})) == Ids{{"1"}, {"2"}});
    matches.purge(1, 9);
    CHECK(ids_in(matches.finished_of({"ann"}, 9)) == Ids{{"3"}});
    tables.sql.write("UPDATE matches SET finished_at = finished_at - 86401");
    matches.purge(1, 9);
    CHECK(matches.finished_of({"ann"}, 9).empty());
    matches.release({"2"}, {});
    CHECK(ids_in(matches.listed(9)) == Ids{{"1"}});
  });
}

TEST_CASE("Every store keeps bans, and edicts in their order") {
  AnyStore().store->commit([](Tables& tables) {
    wire::Sanction ban;
    ban.set_deed(wire::Moderate::BAN);
    ban.set_network("192.0.2.128/25");
    tables.sanctions.impose(ban);
    CHECK(tables.sanctions.covering("192.0.2.255"));
    CHECK_FALSE(tables.sanctions.covering("192.0.2.127"));
    ban.set_until(tables.sql.seconds() - 1);
    tables.sanctions.impose(ban);
    CHECK_FALSE(tables.sanctions.covering("192.0.2.255"));
    CHECK(tables.sanctions.in_force(9).empty());
    CHECK(tables.sanctions.lift(wire::Moderate::BAN, ban.network()));
    CHECK_FALSE(tables.sanctions.lift(wire::Moderate::BAN, ban.network()));
    tables.sanctions.impose(ban);
    tables.sanctions.purge();
    CHECK_FALSE(tables.sanctions.lift(wire::Moderate::BAN, ban.network()));
    for (const char* words : {"one", "two", "three"}) {
      cluster::Edict edict;
      edict.set_announcement(words);
      tables.nodes.proclaim(edict);
    }
    CHECK(tables.nodes.last_edict() == 3);
    CHECK(tables.nodes.edicts_after(1).at(0).announcement() == "two");
  });
}

TEST_CASE("Every store can be copied whole, and no node runs in the copy") {
  const AnyStore any;
  any.found_a_cluster();
  write_steps(*any.store, 2350, 0);
  const auto copy = open_memory_store();
  copy->commit([&](Tables& to) { any.store->read([&](Tables& from) { copy_tables(from, to); }); });
  copy->read([](Tables& tables) {
    CHECK(sequences_kept(tables).size() == 2350);
    CHECK(tables.nodes.all().empty());
    CHECK(tables.matches.due(Moment{}, 9).size() == 2);
    CHECK(tables.nodes.running_time() == Moment(1000));
  });
}

}  // namespace
}  // namespace othismos
