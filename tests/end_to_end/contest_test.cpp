// Bots in rated play, against the real server.

#include <nlohmann/json.hpp>

#include <thread>

#include "client/link/club_frames.h"
#include "tests/support/catch.h"
#include "tests/support/guest.h"
#include "tests/support/test_postgres.h"

namespace othismos {
namespace {

int bouts_decided(const Address& server) {
  EventLoop loop;
  Guest onlooker(loop, {.address = server, .name = "Onlooker"});
  wire::ClientFrame listing;
  listing.mutable_list_tournaments();
  const wire::TournamentList list = onlooker.answer_to(listing).tournaments();
  if (list.tournaments().empty()) return 0;
  const wire::Tournament shown =
      onlooker.answer_to(tournament_frame(list.tournaments(0).id())).tournament();
  return static_cast<int>(std::ranges::count_if(shown.bouts(), &wire::Tournament::Bout::result));
}

TEST_CASE(
    "A knockout of 16 bots comes to its end through two SIGKILLs, with each result counted once") {
  const ScratchFolder data;
  std::optional<TestPostgres> postgres;
  const Words store = GENERATE(false, true) ? Words{"--database", postgres.emplace().url()}
                                            : Words{"--data", data.path()};
  const Words flags{store[0], store[1], "--load-test", "--unlisted"};
  std::optional<ServerProcess> server(std::in_place, flags);
  const Address address = server->address;
  Process bots({program("othismos-bots"), "--connect", address.text(), "--tournament", "16",
                "--mode", "cards", "--think-ms", "100", "--timeout", "200", "--json"});
  for (const int decided : {1, 9}) {
    while (bouts_decided(address) < decided && bots.output().empty() && bots.errors().empty())
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
    server->stop(SIGKILL);
    server.emplace(flags, address.port);
  }
  const int status = bots.wait();
  INFO(bots.errors());
  REQUIRE(status == 0);
  const auto report = nlohmann::json::parse(bots.output());
  CHECK(report["reconnects"] >= 32);
  CHECK(report["walkovers"] == 0);
  CHECK(report["matches_finished"] == 15 + report["replayed_draws"].get<int>());
  CHECK(report["results_counted"] == report["matches_finished"]);
  Process check({program("othismos-server"), store[0], store[1], "admin", "check-database"});
  CHECK(check.wait() == 0);
  CHECK(check.output() == "ok\n");
}

TEST_CASE(
    "Bots that seek rivals are all rated, on a server that stores nothing and on PostgreSQL") {
  std::optional<TestPostgres> postgres;
  const ServerProcess server(GENERATE(false, true)
                                 ? Words{"--database", postgres.emplace().url(), "--load-test"}
                                 : Words{"--memory", "--load-test"});
  Process bots({program("othismos-bots"), "--connect", server.address.text(), "--ladder", "30",
                "--mode", "cards", "--json"});
  const int status = bots.wait();
  INFO(bots.errors());
  REQUIRE(status == 0);
  const auto report = nlohmann::json::parse(bots.output());
  CHECK(report["matches_finished"] >= 30);
  CHECK(report["results_counted"] == report["matches_finished"]);
}

TEST_CASE("A contest waits for a server that is slow to greet, and says so if there is none") {
  std::optional<ServerProcess> server(std::in_place, Words{"--memory", "--load-test"});
  const Words contest{program("othismos-bots"),
                      "--connect",
                      server->address.text(),
                      "--tournament",
                      "2",
                      "--mode",
                      "cards"};
  kill(server->id(), SIGSTOP);
  Process patient(contest);
  std::this_thread::sleep_for(std::chrono::seconds(3));
  kill(server->id(), SIGCONT);
  CHECK(patient.wait() == 0);

  server.reset();
  Process lonely(contest);
  CHECK(lonely.wait() == 1);
  CHECK_THAT(lonely.errors(), Contains("refused"));
}

}  // namespace
}  // namespace othismos
