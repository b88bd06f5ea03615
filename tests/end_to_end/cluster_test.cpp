// Real nodes on a real PostgreSQL.
#include <httplib.h>
#include <fstream>
#include <list>
#include <nlohmann/json.hpp>

#include <random>

#include "client/bots/policy.h"
#include "server/net/identity.h"
#include "server/store/store.h"
#include "shared/text.h"
#include "tests/support/catch.h"
#include "tests/support/guest.h"
#include "tests/support/test_postgres.h"

namespace othismos {
namespace {

// Its output, or its errors if it failed.
std::string run_server(Words words) {
  words.insert(words.begin(), program("othismos-server"));
  Process process(words);
  return process.wait() == 0 ? process.output() : "failed: " + process.errors();
}

// What follows those words in the text, up to a comma or the line's end.
std::string word_after(const std::string& text, const std::string& words) {
  const std::string rest = text.substr(text.find(words) + words.size());
  return rest.substr(0, rest.find_first_of(",\n"));
}

void play_a_move(EventLoop& loop, Guest& guest) {
  std::mt19937 chance(1);
  run_until(loop, [&] { return guest.feed().prompt.has_value(); });
  guest.play(choose_answer(guest.feed().view, guest.feed().prompt.value(), chance));
}

struct RealCluster {
  ServerProcess& add_node(std::uint16_t port = 0) {
    return nodes.emplace_back(Words{"--database", postgres.url(), "--load-test", "--unlisted",
                                    "--threads", "2", "--metrics", "0"},
                              port);
  }

  std::string admin(Words words) const {
    words.insert(words.begin(), {"--database", postgres.url(), "admin"});
    return run_server(words);
  }

  // One that is made on that node, by a connection that then goes. Its player is on the other.
  Link::Settings campaign_on(const ServerProcess& owner, const ServerProcess& other) {
    Guest maker(loop, {.address = owner.address, .name = "Ann"});
    maker.ask(plan_match(options_for("coop"), {{{wire::PERSON}, {}}}, true));
    Link::Settings elsewhere = maker.link.settings();
    elsewhere.address = other.address;
    return elsewhere;
  }

  TestPostgres postgres;
  std::list<ServerProcess> nodes;
  EventLoop loop;
};

int health_of(const ServerProcess& node) {
  const Address address = parse_address(word_after(node.output(), "metrics on "));
  const auto answer = httplib::Client(address.host, address.port).Get("/health");
  return answer ? answer->status : 0;
}

TEST_CASE_METHOD(RealCluster,
                 "A match goes on when its node is killed, frozen, drained or stopped") {
  ServerProcess& first = add_node();
  const ServerProcess& second = add_node();
  Guest ann(loop, campaign_on(first, second));
  // It has pinned the first node's key.
  REQUIRE(ann.link.online());
  ann.return_to_match();
  play_a_move(loop, ann);
  const std::string id = word_after(first.errors(), "this is node ");
  CHECK_THAT(admin({"nodes"}),
             Contains(id + " " + word_after(first.errors(), "reach at ") + " up"));

  SECTION("killed") { first.stop(SIGKILL); }
  SECTION("stopped") { CHECK(first.stop() == 0); }
  SECTION("drained") {
    CHECK_THAT(admin({"drain", id}), Contains("is drained"));
    run_until(loop, [&] { return health_of(first) == 503; });
  }
  SECTION("frozen") {
    kill(first.id(), SIGSTOP);
    play_a_move(loop, ann);
    kill(first.id(), SIGCONT);
    run_until(loop, [&] { return first.errors().find("starts afresh") != std::string::npos; });
    Link::Settings back = ann.link.settings();
    back.address = first.address;
    back.patient = true;
    CHECK(Guest(loop, back).link.online());
  }
  play_a_move(loop, ann);
  CHECK(ann.link.counts().reconnects + ann.link.counts().lost_commands +
            ann.link.counts().view_mismatches ==
        0);
  for (const ServerProcess& node : nodes)
    CHECK_THAT(node.errors(), !Contains(TestPostgres::password));
}

TEST_CASE_METHOD(RealCluster, "Nodes wait for a database that has crashed, say so, and carry on") {
  const ServerProcess& first = add_node();
  const ServerProcess& second = add_node();
  Guest ann(loop, campaign_on(first, second));
  ann.return_to_match();
  run_until(loop, [&] { return ann.feed().prompt.has_value(); });
  const std::uint64_t shown = ann.feed().view.sequence();
  postgres.stop();
  ann.link.command(ann.match(), concession());
  run_until(loop, [&] {
    return health_of(first) == 503 &&
           std::ranges::any_of(ann.heard, &wire::ServerFrame::has_notice);
  });
  CHECK(ann.feed().view.sequence() == shown);
  postgres.start();
  run_until(loop, [&] { return ann.feed().over && health_of(first) == 200; });
  CHECK(ann.link.counts().reconnects == 0);
}

TEST_CASE_METHOD(RealCluster,
                 "Bots spread over the nodes, and finish their matches when one is killed") {
  ServerProcess& first = add_node();
  const ServerProcess& second = add_node();
  const ScratchFolder folder;
  const std::string testimony = folder.path() / "testimony";
  Process bots({program("othismos-bots"), "--connect",
                first.address.text() + "," + second.address.text(), "--mode", "cards,skirmish",
                "--matches", "5", "--spectators", "1", "--think-ms", "20", "--timeout", "200",
                "--testimony", testimony, "--json"});
  run_until(loop, [&] { return std::stoi(postgres.ask("SELECT count(*) FROM entries")) > 20; });
  CHECK(postgres.ask("SELECT count(DISTINCT node) FROM presences") == "2");
  first.stop(SIGKILL);
  const int status = bots.wait();
  INFO(bots.errors());
  CHECK(status == 0);
  const auto report = nlohmann::json::parse(bots.output());
  CHECK(report.at("matches_finished") == 5);
  CHECK(report.at("reconnects") > 0);

  const auto faults_found = [&] {
    Process check({program("othismos-testimony"), postgres.url(), testimony});
    return check.wait() == 0 ? "none" : check.errors();
  };
  CHECK(faults_found() == "none");
  const std::string match = postgres.ask("SELECT min(id) FROM matches");
  std::ofstream(testimony, std::ios::app)
      << "shown " << match << " 2 - 00\nacked " << match << " 0 00\n";
  CHECK_THAT(faults_found(),
             Contains("step 2 was shown otherwise") && Contains("1 commands were acknowledged"));
}

TEST_CASE_METHOD(RealCluster, "A node's links admit nobody who lacks their key") {
  const ServerProcess& node = add_node();
  const Address links = parse_address(word_after(node.errors(), "reach at "));
  cluster::Letter letter;
  letter.add_order("nodes");
  const auto answers = [&](const auto& credentials) {
    std::optional<bool> answered;
    const auto link =
        dial(loop, links, credentials,
             {.frame = [&](auto) { answered = true; }, .lost = [&](auto&) { answered = false; }});
    link->send(letter.SerializeAsString());
    run_until(loop, [&] { return answered.has_value(); });
    link->close();
    return answered.value();
  };
  const auto store = open_postgres_store(postgres.url());
  CHECK(answers(LinkKey(identity_in(*store, link_identity_fact))));
  CHECK_FALSE(answers(LinkKey(identity_in(*store, identity_fact))));
  for (const bool plaintext : {false, true}) CHECK_FALSE(answers(plaintext));
}

TEST_CASE_METHOD(RealCluster,
                 "A released server's data moves to PostgreSQL whole, with its certificate") {
  const ScratchFolder data;
  copy(source_folder / "tests/released/format-1/data", data.path());
  Link::Settings keeper{.name = "Keeper", .password = "format one"};
  const Words migrate{"migrate", "--data", data.path(), "--database", postgres.url()};
  {
    const ServerProcess before({"--data", data.path()});
    keeper.address = before.address;
    keeper = Guest(loop, keeper).link.settings();
    CHECK_THAT(run_server(migrate), Contains("another server is using"));
  }
  CHECK_THAT(run_server({"--data", data.path(), "--database", postgres.url()}),
             Contains("othismos-server migrate"));
  REQUIRE_THAT(run_server(migrate), StartsWith("migrated"));
  CHECK_THAT(run_server(migrate), Contains("already"));

  keeper.address = add_node().address;
  const auto matches = Guest(loop, keeper).heard.at(0).welcome().matches();
  REQUIRE(matches.size() == 5);
  for (const std::string& match : matches) {
    Guest guest(loop, keeper);
    guest.ask(join_frame(match));
    CHECK(guest.feed().view.sequence() > 3);
    guest.play(concession());
  }
}

TEST_CASE_METHOD(RealCluster, "A cluster's backup restores its matches, accounts and certificate") {
  const ServerProcess& node = add_node();
  Guest ann(loop, campaign_on(node, node));
  ann.return_to_match();
  play_a_move(loop, ann);
  const ScratchFolder shelf;
  const std::string kept = shelf.path() / "copy";
  postgres.ask("CREATE DATABASE restored");
  Words flags{"--database", postgres.url("restored")};
  SECTION("by pg_dump") {
    REQUIRE(
        Process({TestPostgres::tool("pg_dump"), "--format=custom", "--file", kept, postgres.url()})
            .wait() == 0);
    REQUIRE(Process({TestPostgres::tool("pg_restore"), "--dbname", flags[1], kept}).wait() == 0);
  }
  SECTION("as a data folder") {
    REQUIRE_THAT(admin({"backup", kept}), StartsWith("backed up"));
    CHECK_THAT(admin({"backup", kept}), Contains("exists already"));
    flags = {"--data", kept};
  }
  nodes.clear();
  CHECK_THAT(admin({"list"}), Contains("No node is running"));
  const ServerProcess restored(flags, ann.link.settings().address.port);
  run_until(loop, [&] { return ann.link.counts().reconnects == 1 && !ann.feed().resend; });
  play_a_move(loop, ann);
  CHECK(ann.link.counts().lost_commands + ann.link.counts().view_mismatches == 0);
}

}  // namespace
}  // namespace othismos
