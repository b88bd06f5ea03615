#include "client/modules/front/front_door.h"

#include "tests/support/catch.h"
#include "tests/support/guest.h"
#include "tests/support/process.h"

namespace othismos {
namespace {

const Bookmark marathon{"Ann", "example.test:7480", "m1", "Marathon"};

std::string lead_in_words(const LeadFacts& facts) {
  return lead_of(facts).label + ": " + lead_of(facts).caption;
}

TEST_CASE("Lead: a newcomer is led to a lesson and a veteran to a skirmish") {
  CHECK(lead_of({}).kind == Lead::Kind::first_lesson);
  CHECK(lead_of({.visits = {.has_played = true}}).kind == Lead::Kind::skirmish);
}

TEST_CASE("Lead: before there is a server it is the bookmark of that player") {
  CHECK(lead_in_words({.name = "Ann", .visits = {.bookmark = marathon}}) ==
        "Continue: Marathon, at example.test:7480");
  CHECK(lead_of({.name = "Bea", .visits = {.bookmark = marathon}}).kind ==
        Lead::Kind::first_lesson);
}

TEST_CASE("Lead: another server has no say in the bookmark") {
  CHECK(
      lead_in_words(
          {.server = "", .unfinished = {"m2"}, .name = "Ann", .visits = {.bookmark = marathon}}) ==
      "Continue: Marathon, at example.test:7480");
}

TEST_CASE("Lead: the server's word comes before the bookmark and the match in hand before both") {
  LeadFacts facts{.server = marathon.address, .name = "Ann", .visits = {.bookmark = marathon}};
  CHECK(lead_of(facts).kind == Lead::Kind::first_lesson);
  facts.unfinished = {"m2"};
  CHECK(lead_in_words(facts) == "Continue: The match that you left");
  facts.unfinished = {"m2", "m1"};
  CHECK(lead_in_words(facts) == "Continue: Marathon");
  CHECK(match_to_resume(facts.unfinished, facts.visits) == "m1");
  facts.in_hand = "Plataea";
  CHECK(lead_in_words(facts) == "Continue: Plataea");
}

TEST_CASE("Venues: hosting keeps the port and the host of the command line") {
  const Venues own({.hosting = true, .address = "127.0.0.1:7000", .plaintext = true});
  CHECK(own.own("Ann", true) == Client::Venue{"Ann", true, "[::]:7000", true});
  CHECK_FALSE(hosts_for_the_network(own.own("Ann", false)));
  CHECK(own.remote("Ann", "example.test").plaintext);
  CHECK(Venues({.address = "192.0.2.7:7001"}).own("Ann", true).address == "192.0.2.7:7001");
  CHECK(Venues({.hosting = false, .address = "example.test:9"}).own("Ann", false).address ==
        "127.0.0.1:7480");
}

// A client and its front door, with no screen.
struct DoorOnly : Navigation {
  DoorOnly(const ScratchFolder& home, const Start& start)
      : client(Keyring(home.path() / "keyring.json"), preferences, [](const auto&) {}, {}),
        door(client, *this, start) {}

  void open(Screen) override {}
  void back() override {}
  void resume() override {}
  void ask(Question) override {}
  void tell(std::string, Tone) override {}

  void run_to(const std::function<bool()>& done) {
    run_until(loop, [&] {
      client.poll();
      door.update();
      return done();
    });
  }

  EventLoop loop;
  Preferences preferences;
  Client client;
  FrontDoor door;
};

TEST_CASE("Front door: Continue names the last run's match and goes back to its server") {
  const ServerProcess server({"--memory"});
  const ScratchFolder home;
  std::optional<DoorOnly> run;
  run.emplace(home, Start{.venue = {"Ann", false, server.address.text()}, .quick = "skirmish"});
  run->run_to([&] { return run->client.visits().bookmark.has_value(); });
  const wire::Table table = run->client.feed(run->client.matches().at(0))->table;

  run.emplace(home, Start{.venue = {"Ann", true, "127.0.0.1:0"}});
  CHECK(run->client.address().empty());
  CHECK(run->door.lead().caption == table.title() + ", at " + server.address.text());
  run->door.follow_lead();
  run->run_to(
      [&] { return run->client.feed(table.match()) && run->client.feed(table.match())->prompt; });

  run->client.command(table.match(), concession());
  run->run_to([&] { return run->client.visits().has_played; });
  run.emplace(home, Start{.venue = {"Ann", true, "127.0.0.1:0"}});
  CHECK(run->door.lead().kind == Lead::Kind::skirmish);
}

TEST_CASE("A library that comes again leaves the lore as it was") {
  const ServerProcess server({"--memory"});
  const ScratchFolder home;
  const Preferences preferences;
  EventLoop loop;
  int libraries = 0;
  wire::ClientFrame again;
  const auto hear = [&](const wire::ServerFrame& frame) {
    if (!frame.has_library()) return;
    ++libraries;
    again.mutable_get_library()->set_content(frame.library().content());
  };
  Client client(Keyring(home.path() / "keyring.json"), preferences, hear, {});
  const auto await_library = [&](int count) {
    run_until(loop, [&] {
      client.poll();
      return libraries == count;
    });
  };
  client.go_to({"Ann", false, server.address.text()});
  await_library(1);
  const std::shared_ptr<const Art> first = client.home_lore()->art();
  client.send(again);
  await_library(2);
  CHECK(client.home_lore()->art() == first);
}

TEST_CASE("Giving up a match outlasts an outage") {
  const ScratchFolder data;
  const ScratchFolder home;
  std::optional<ServerProcess> server(std::in_place, Words{"--data", data.path()});
  const Address address = server->address;
  DoorOnly run(home, {.venue = {"Ann", false, address.text()}, .quick = "skirmish"});
  run.run_to([&] { return run.client.visits().bookmark.has_value(); });
  const std::string match = run.client.matches().at(0);
  server->stop();
  run.run_to([&] { return run.client.reconnecting(); });
  run.client.give_up(match);
  server.emplace(Words{"--data", data.path()}, address.port);
  run.run_to([&] { return run.client.ready(); });
  CHECK(run.client.unfinished().empty());
  run.client.enter(watch_frame(match));
  run.run_to([&] { return run.client.feed(match) && run.client.feed(match)->over; });
}

}  // namespace
}  // namespace othismos
