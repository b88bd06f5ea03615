// The files in tests/released stand for what users have stored, so they are never written again.
#include "client/link/club_frames.h"
#include "client/link/keyring.h"
#include "server/match/audit.h"
#include "tests/end_to_end/commands.h"
#include "tests/end_to_end/finishing.h"
#include "tests/support/catch.h"
#include "tests/support/test_postgres.h"

namespace othismos {
namespace {

// Its replays are honest, so no change to the rules may have them called false.
void check_replays_in(const std::filesystem::path& kept) {
  for (const char* name : {"skirmish", "campaign"}) {
    Process verify(
        {program("othismos-server"), "verify", (kept / name).concat(".othismos-replay")});
    CHECK(has(std::array{0, 3}, verify.wait()));
  }
}

void finish_each_match(EventLoop& loop, const Link::Settings& player, int expected) {
  const auto matches = Guest(loop, player).heard.at(0).welcome().matches();
  REQUIRE(matches.size() == expected);
  for (const std::string& match : matches) {
    Guest guest(loop, player);
    guest.ask(join_frame(match));
    CHECK(guest.feed().view.sequence() > 3);
    play_out(loop, guest);
    CHECK_NOTHROW(audit(fetch_replay(loop, guest)));
  }
}

TEST_CASE("The data of format 1 opens, and each of its matches can be finished") {
  const ScratchFolder data;
  const std::filesystem::path kept = source_folder / "tests/released/format-1";
  copy(kept / "data", data.path());
  const ServerProcess server({"--data", data.path(), "--plaintext", "--load-test"});
  EventLoop loop;
  finish_each_match(
      loop,
      {.address = server.address, .plaintext = true, .name = "Keeper", .password = "format one"},
      5);
  check_replays_in(kept);
}

// Keeper has a password, a friend, a rated win at cards, and a match under way in each mode, of
// which two have a mod that the server no longer offers. Lout is muted.
TEST_CASE("The data of format 2 opens whole, and its keyring still logs in") {
  const ScratchFolder data;
  const std::filesystem::path kept = source_folder / "tests/released/format-2";
  std::optional<TestPostgres> postgres;
  Words place{"--data", data.path()};
  if (GENERATE(false, true)) {
    place = {"--database", postgres.emplace().url()};
    output_of({TestPostgres::tool("pg_restore"), "--dbname", place[1], kept / "postgres.dump"});
  } else {
    copy(kept / "data", data.path());
  }
  Words flags = place;
  flags.emplace_back("--load-test");
  const ServerProcess server(flags);
  const Keyring keyring(data.write("keyring.json", read_file(kept / "keyring.json")));
  Link::Settings player{.address = server.address, .name = keyring.last_name()};
  keyring.prepare(player);
  EventLoop loop;
  Guest keeper(loop, player);
  const wire::Welcome welcome = keeper.heard.at(0).welcome();
  CHECK(welcome.name() == "Keeper");
  CHECK(welcome.has_password());
  CHECK(keeper.answer_to(circle_frame()).circle().friends(0).name() == "Κλειώ");
  CHECK(keeper.answer_to(profile_frame(welcome.account())).profile().careers(0).wins() == 1);
  finish_each_match(loop, player, 7);
  place.insert(place.begin(), program("othismos-server"));
  const auto order = [&](const char* command) {
    Words words = place;
    words.insert(words.end(), {"admin", command});
    return output_of(words);
  };
  CHECK_THAT(order("bans"), Contains("Lout"));
  order("check-database");
  check_replays_in(kept);
}

}  // namespace
}  // namespace othismos
