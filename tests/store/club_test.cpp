// What all three stores must do alike, for ratings, friends, talk and order.

#include "server/store/integrity.h"
#include "tests/store/any_store.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

std::vector<std::string> accounts_in(const std::vector<wire::Person>& people) {
  std::vector<std::string> ids(people.size());
  std::ranges::transform(people, ids.begin(), &wire::Person::account);
  return ids;
}

void open_accounts(Tables& tables, const Words& ids) {
  for (const std::string& id : ids) {
    stored::Account account;
    account.set_id(id);
    account.set_name("Name of " + id);
    tables.accounts.save(account);
  }
}

stored::Line line_by(const std::string& account, std::int64_t id) {
  stored::Line line;
  line.mutable_said()->set_account(account);
  line.mutable_said()->set_id(id);
  return line;
}

TEST_CASE("Every store keeps a ladder in order, with ties by account, and copies it") {
  const AnyStore any;
  const LadderId cards{"cards"};
  any.store->commit([&](Tables& tables) {
    open_accounts(tables, {"a", "b", "c", "d"});
    stored::Career career;
    career.set_wins(2);
    for (const auto& [id, standing] : {std::pair{"a", 10}, {"b", 30}, {"c", 10}, {"d", 20}}) {
      tables.careers.save(cards, {id}, career, standing);
      tables.careers.add_result(cards, {id}, {"first"}, 1);
      tables.careers.add_result(cards, {id}, {"second"}, standing);
    }
  });
  const auto copy = open_memory_store();
  copy->commit([&](Tables& to) { any.store->read([&](Tables& from) { copy_tables(from, to); }); });
  for (Store* store : {any.store.get(), copy.get()}) {
    store->read([&](Tables& tables) {
      const auto page = tables.careers.page(cards, 1, 2);
      REQUIRE(page.size() == 2);
      CHECK(page[0].first.name() == "Name of d");
      CHECK(page[1].first.account() == "a");
      CHECK(tables.careers.place_of(cards, {"b"}, 30) == 1);
      CHECK(tables.careers.place_of(cards, {"c"}, 10) == 4);
      CHECK(tables.careers.page({"cards", true}, 0, 9).empty());
      CHECK(tables.careers.results(cards, {"d"}, 9).size() == 2);
      CHECK(faults_in(tables, *store).empty());
    });
  }
}

TEST_CASE("Every store tells friends from those who have only asked") {
  AnyStore().store->commit([](Tables& tables) {
    open_accounts(tables, {"a", "b", "c", "d"});
    for (const auto& [from, to] : {std::pair{"a", "b"}, {"b", "a"}, {"c", "a"}, {"a", "d"}})
      tables.bonds.add({from}, Regard::friendship, {to});
    tables.bonds.add({"d"}, Regard::block, {"c"});
    CHECK(accounts_in(tables.bonds.friends_of({"a"})) == Words{"b"});
    CHECK(accounts_in(tables.bonds.askers_of({"a"}, 9)) == Words{"c"});
    CHECK(accounts_in(tables.bonds.people_from({"d"}, Regard::block, 9)) == Words{"c"});
    CHECK(tables.bonds.either_blocks({"c"}, {"d"}));
    CHECK_FALSE(tables.bonds.either_blocks({"a"}, {"d"}));
    tables.accounts.erase({"b"});
    CHECK(tables.bonds.from({"a"}, Regard::friendship) == std::vector<AccountId>{{"d"}});
  });
}

TEST_CASE("Every store keeps the last lines of a channel, for thirty days") {
  AnyStore().store->commit([](Tables& tables) {
    const std::int64_t now = 1'000'000 * tables.sql.seconds();
    for (int line = 0; line <= TalkTable::lines_kept; ++line)
      tables.talk.add(Channel::of_server(), line_by("a", now + line));
    const auto kept = tables.talk.of(Channel::of_server());
    CHECK(kept.size() == TalkTable::lines_kept);
    CHECK(kept.front().said().id() == now + 1);
    for (const int days : {29, 31})
      tables.talk.add(Channel::between({"b"}, {"a"}), line_by("b", now - days * 86'400'000'000));
    tables.talk.purge();
    CHECK(tables.talk.of(Channel::between({"a"}, {"b"})).size() == 1);
    CHECK(tables.talk.said_by({"b"}, 9).size() == 1);
    tables.talk.add(Channel::of_match({"m"}), line_by("a", now));
    tables.matches.erase({"m"});
    CHECK(tables.talk.of(Channel::of_match({"m"})).empty());
  });
}

TEST_CASE("Every store keeps reports until they are closed, a log, and facts by their prefix") {
  AnyStore().store->commit([](Tables& tables) {
    stored::Report report;
    wire::Complaint& complaint = *report.mutable_complaint();
    complaint.set_id("r");
    complaint.mutable_reporter()->set_account("a");
    tables.docket.file(report);
    CHECK(tables.docket.filed_by({"a"}).size() == 1);
    CHECK(tables.docket.open(9).size() == 1);
    CHECK(tables.docket.close("r"));
    CHECK(tables.docket.count_open() == 0);
    tables.docket.log("'); DROP TABLE actions; -- $1");
    CHECK(tables.docket.latest(9).at(0).text() == "'); DROP TABLE actions; -- $1");
    tables.facts.set("erasing a", "7");
    CHECK(tables.facts.with_prefix("erasing ").at(0).text(0) == "a");
    CHECK(tables.facts.with_prefix("erasing ").at(0).number(1) == 7);
  });
}

TEST_CASE("Every store's check names a damaged record, a gap in a journal and a loose end") {
  const AnyStore any;
  any.found_a_cluster();
  any.store->commit([&](Tables& tables) {
    tables.sql.write("INSERT INTO accounts VALUES ('x', $1)", {Sql::Blob{"\xFF"}});
    tables.accounts.keep_token({"gone"}, "hash");
    open_accounts(tables, {"a"});
    tables.careers.add_result({"cards"}, {"a"}, {"m"}, 0);
    tables.careers.save({"cards"}, {"a"}, {}, 0);
    tables.journal.keep_content("", {});
    for (const int sequence : {1, 3}) {
      stored::Entry entry;
      entry.set_sequence(sequence);
      entry.set_whole(true);
      tables.journal.append({{"of a"}, entry});
    }
    const Words faults = faults_in(tables, *any.store);
    CHECK(has(faults, "a token is of account gone, which is not there"));
    CHECK(has(faults, "account x: account x can't be read: its record is damaged"));
    CHECK(has(faults, "account a: its rating at cards counts 0 results, and there are 1"));
    CHECK(has(faults, "match of a: the step before 3 is missing") == any.store->durable());
  });
}

}  // namespace
}  // namespace othismos
