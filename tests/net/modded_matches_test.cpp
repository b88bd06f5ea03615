#include "client/link/skirmish_view.h"
#include "server/match/audit.h"
#include "shared/replay_file.h"
#include "tests/support/catch.h"
#include "tests/support/mods.h"
#include "tests/support/pair.h"

namespace othismos {
namespace {

struct Modded {
  explicit Modded(Nodes nodes = {}) : server(nodes, {.limits = {.requests_per_second = 100'000}}) {
    offer({mod_with("stout", {{"x.toml", satyrs_health(77)}}, "name = 'Stout satyrs'"),
           mod_with("frail", {{"x.toml", satyrs_health(1)}}),
           mod_with("stouter", {{"x.toml", satyrs_health(99)}}, "needs.stout = '1'")});
  }

  void offer(const std::vector<ModPointer>& mods) {
    server.mods = by_id(mods);
    server.restart();
    // For the last life's leases to lapse.
    server.wait(7);
  }

  static wire::ClientFrame raid(const std::vector<std::string>& mods) {
    wire::MatchOptions options;
    options.mutable_skirmish()->set_map("open-plain");
    options.mutable_skirmish()->set_monsters(true);
    return with_mods(plan_match(options, {{{wire::PERSON}, {wire::RANDOM_AI}}}, true), mods);
  }

  static int satyrs_health_for(TestClient& player) {
    while (player.update.prompt().skirmish().has_deploy()) player.pass();
    const SkirmishView field(player.view);
    for (const auto& [id, unit] : field.sheets) {
      if (unit.name() == "Satyr") return unit.max_health();
    }
    return 0;
  }

  static std::string ask_for_library(TestClient& client, const std::string& content) {
    wire::ClientFrame frame;
    frame.mutable_get_library()->set_content(content);
    return client.ask(frame);
  }

  TestServer server;
};

TEST_CASE_METHOD(Modded,
                 "A table has the mods that its maker picks, with their needs, and no others") {
  TestClient& ann = server.guest("Ann");
  REQUIRE(ann.welcome.mods_size() == 3);
  CHECK(ann.welcome.mods(1).name() == "Stout satyrs");
  REQUIRE(ann.ask(raid({"stouter"})).empty());
  CHECK(satyrs_health_for(ann) == 99);
  REQUIRE(ann.table.mods_size() == 2);
  CHECK(ann.table.mods(0).id() == "stout");
  REQUIRE(ann.ask(raid({})).empty());
  CHECK(satyrs_health_for(ann) == shipped_edition()->content.creatures.at("satyr").health);
  CHECK(ann.table.content() == ann.welcome.content());

  CHECK_THAT(ann.ask(raid({"stout", "frail"})),
             Contains("stout/x.toml:2: this clashes with frail/x.toml:2"));
  CHECK(ann.ask(raid({"nothing"})) == "This server has no mod named nothing.");
  wire::ClientFrame rated = with_mods(
      plan_match(options_for("cards"), {{{wire::PERSON}, {wire::PERSON}}}, true), {"stout"});
  rated.mutable_create_match()->mutable_terms()->set_rated(true);
  rated.mutable_create_match()->mutable_terms()->set_bank_seconds(60);
  CHECK(ann.ask(rated) == "A match with mods is not rated.");
}

TEST_CASE("A modded match goes on as it began, after its mod has been changed or removed") {
  Modded modded({GENERATE(1, 2)});
  TestServer& server = modded.server;
  TestClient& first = server.guest("Ann");
  REQUIRE(first.ask(Modded::raid({"stout"})).empty());
  const bool kept = GENERATE(true, false);
  modded.offer(kept ? std::vector{mod_with("stout", {{"x.toml", satyrs_health(55)}}, "", "2")}
                    : std::vector<ModPointer>());

  TestClient& ann = server.bring_back(first);
  CHECK(Modded::satyrs_health_for(ann) == 77);
  CHECK(Modded::ask_for_library(server.guest("Bea"), ann.table.content()).empty());
  CHECK(server.order({"check-database"}).done);
  const std::string match = ann.match();
  ann.play(concession());
  REQUIRE(ann.ask(replay_frame(match)).empty());
  CHECK(audit(read_replay(server.data.write("x.replay", ann.heard.back().replay().bytes())))
            .replayed);
  const std::string refusal = ask_rematch(ann, match);
  CHECK(refusal == (kept ? "" : "This server has no mod named stout."));
  const auto is_new_version = [](const wire::ServerFrame& frame) {
    return frame.table().mods_size() == 1 && frame.table().mods(0).version() == "2";
  };
  CHECK(std::ranges::any_of(ann.heard, is_new_version) == kept);
}

TEST_CASE_METHOD(Modded, "One who seeks a table is never put at one with other mods") {
  const auto seek = [&](const std::string& name, const std::vector<std::string>& mods) {
    wire::ClientFrame plan = with_mods(
        plan_match(options_for("cards"), {{{wire::PERSON}, {wire::PERSON}}}, false), mods);
    plan.mutable_create_match()->set_or_join(true);
    TestClient& seeker = server.guest(name);
    REQUIRE(seeker.ask(plan).empty());
    return seeker.match();
  };
  const std::string stout = seek("Ann", {"stout"});
  CHECK(seek("Bea", {}) != stout);
  CHECK(seek("Cy", {"frail"}) != stout);
  CHECK(seek("Di", {"stout"}) == stout);
}

TEST_CASE_METHOD(
    Modded, "Heroes bring nothing home from a modded match, and stay home if it brings its own") {
  offer({mod_with("rich",
                  {{"x.toml",
                    "change.creature.satyr = { health = 1, experience = 9000 }\n"
                    "change.creature.centaur.health = 1\nchange.creature.kobalos.health = 1"}}),
         mod_with("troupe", {{"x.toml", "change.rules.default_party = ['sinon']"}},
                  "brings_heroes = true")});
  TestClient& ann = server.guest("Ann");
  wire::ClientFrame recruit;
  recruit.mutable_party()->set_party(wire::COOP_PARTY);
  recruit.mutable_party()->mutable_recruit()->set_ready_made("theano");
  REQUIRE(ann.ask(recruit).empty());
  const std::string before = account_of(server, ann).value().coop().SerializeAsString();
  const auto leader = [&] { return SkirmishView(ann.view).sheets.begin()->second.name(); };

  REQUIRE(ann.ask(raid({"troupe"})).empty());
  CHECK(leader() == "Sinon");
  REQUIRE(ann.ask(raid({"rich"})).empty());
  CHECK(leader() == "Theano");
  REQUIRE(set_autoplay(ann, true).empty());
  for (int seconds = 0; seconds < 600 && !ann.table.has_outcome(); ++seconds) server.wait(1);
  REQUIRE(ann.table.outcome().has_winner());
  CHECK(ann.table.outcome().winner() == 0);
  CHECK(account_of(server, ann).value().coop().SerializeAsString() == before);
}

TEST_CASE_METHOD(Modded, "Nobody can keep the server loading sets of mods") {
  TestClient& ann = server.guest("Ann");
  const std::string stout = server.mods.at("stout")->digest;
  const std::string home = ann.welcome.content();
  const std::array never_played{home + home, stout + home, home + stout + stout, home + "x", stout};
  for (const std::string& content : never_played)
    CHECK(ask_for_library(ann, content) == "There is no such content.");
  for (int tried = 5; tried < Limits::sets_of_mods_a_minute; ++tried)
    REQUIRE_THAT(ann.ask(modded_content_frame({"stout", "frail"})), Contains("clashes"));
  CHECK_THAT(ann.ask(modded_content_frame({"stout"})), Contains("sets of mods a minute"));
  // One that is in memory costs nothing.
  REQUIRE(server.guest("Bea").ask(modded_content_frame({"stout"})).empty());
  REQUIRE(ann.ask(modded_content_frame({"stout"})).empty());
  CHECK(ann.heard.back().modded_content().content() == home + stout);
  CHECK(server.faults() == 0);
}

TEST_CASE("A set battle is played by itself to its end, through a restart") {
  const Content& content = shipped_edition()->content;
  // One of each kind.
  std::map<std::tuple<int, bool, bool, bool>, std::string> kinds;
  for (const auto& [id, script] : content.scripts)
    kinds[{script.objective, script.ambush, script.ward != nullptr, script.burden != nullptr}] = id;
  REQUIRE(kinds.size() >= 6);
  for (const auto& [kind, id] : kinds) {
    INFO(id);
    TestServer server{{.limits = {.requests_per_second = 100'000}}};
    wire::ClientFrame plan = Modded::raid({});
    plan.mutable_create_match()->mutable_options()->mutable_skirmish()->set_battle(id);
    TestClient& first = server.guest("Ann");
    REQUIRE(first.ask(plan).empty());
    server.restart();
    TestClient& ann = server.bring_back(first);
    CHECK(SkirmishView(ann.view).ground.objective() == std::get<0>(kind));
    REQUIRE(set_autoplay(ann, true).empty());
    for (int seconds = 0; seconds < 600 && !ann.table.has_outcome(); ++seconds) server.wait(1);
    CHECK(ann.table.has_outcome());
    CHECK(server.faults() == 0);
  }
}

}  // namespace
}  // namespace othismos
