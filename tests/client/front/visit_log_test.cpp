#include "client/state/visit_log.h"

#include "tests/support/catch.h"
#include "tests/support/process.h"

namespace othismos {
namespace {

struct KeptVisits {
  Visits reopened() const { return VisitLog(keyring).get(); }

  ScratchFolder folder;
  Keyring keyring{folder.path() / "keyring.json"};
  VisitLog log{keyring};
};

TEST_CASE_METHOD(KeptVisits, "Visits: servers are kept once each and can be forgotten") {
  for (const char* address : {"a:1", "b:1", "a:1", "c:1"}) log.save_server(address);
  log.forget_server("b:1");
  CHECK(reopened().servers == Words{"c:1", "a:1"});
  for (int port = 1; port <= 40; ++port) log.save_server("d:" + std::to_string(port));
  CHECK(reopened().servers.size() == VisitLog::most_servers);
  CHECK(reopened().servers.front() == "d:40");
}

TEST_CASE_METHOD(KeptVisits, "Visits: two windows lose none of each other's servers") {
  VisitLog other(keyring);
  log.save_server("a:1");
  other.save_server("b:1");
  CHECK(reopened().servers == Words{"b:1", "a:1"});
}

TEST_CASE_METHOD(KeptVisits, "Visits: only its own server can say that a bookmark is stale") {
  log.note_playing({"Ann", "a:1", "m", "Marathon"});
  log.note_welcome({"Ann", "b:1"}, {});
  log.note_welcome({"Bea", "a:1"}, {});
  log.note_welcome({"Ann", "a:1"}, {"m"});
  log.note_end("another");
  CHECK(reopened().bookmark == Bookmark{"Ann", "a:1", "m", "Marathon"});
  log.note_welcome({"Ann", "a:1"}, {"n"});
  CHECK_FALSE(reopened().bookmark);
}

TEST_CASE("Visits: an older keyring's recent servers start the list") {
  const ScratchFolder folder;
  const Keyring keyring(folder.write("keyring.json", R"({"recent": ["127.0.0.1:7480", "a:1"]})"));
  CHECK(keyring.visits() == Visits{{"a:1"}});
}

TEST_CASE("Visits: writing them leaves a released keyring's secrets whole") {
  const ScratchFolder folder;
  const Keyring keyring(folder.write(
      "keyring.json", read_file(source_folder / "tests/released/format-1/keyring/keyring.json")));
  VisitLog(keyring).save_server("a:1");
  const Address locked{"127.0.0.1", 17483};
  Login::Settings settings{
      .address = locked, .name = "Ann", .fingerprint = keyring.pin_for(locked)};
  keyring.fill_in_secrets(settings);
  CHECK(settings.token.starts_with("006d166ead2b"));
  CHECK(keyring.has_server_password(locked, false));
  CHECK_FALSE(keyring.has_server_password({"127.0.0.1", 17481}, false));
}

TEST_CASE_METHOD(KeptVisits, "Visits: a keyring that is damaged meanwhile is left as it is") {
  const auto file = folder.write("keyring.json", "{");
  log.save_server("a:1");
  CHECK(log.get().servers == Words{"a:1"});
  CHECK(read_file(file) == "{");
}

TEST_CASE_METHOD(KeptVisits, "A trial's matches leave the bookmark as it was") {
  const Bookmark mark{"Leonidas", "", "1", "Hellas"};
  log.note_playing(mark);
  log.heed_matches(false);
  log.note_welcome({"Leonidas", ""}, {});
  log.note_playing({"Leonidas", "", "2", "A map"});
  log.note_end("1");
  CHECK(reopened() == Visits{.bookmark = mark});
}

}  // namespace
}  // namespace othismos
