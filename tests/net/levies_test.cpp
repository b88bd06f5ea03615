// An account's levies: making them, keeping them, and bringing them to a battle.

#include "server/match/audit.h"
#include "server/rules/levies/book.h"
#include "shared/replay_file.h"
#include "tests/support/catch.h"
#include "tests/support/requests.h"

namespace othismos {
namespace {

using LevyEdit = std::function<void(wire::LevyCommand&)>;

// A city and wares of the test's own, so that no figure here follows the shipped ones.
constexpr const char* plataia = R"(
  [grade.shepherd]
  name = "Shepherd"
  talent = 7
  training = 1
  cost = 3

  [grade.noble]
  name = "Noble"
  talent = 9
  training = 4
  cost = 10

  [trait.loud]
  name = "Loud"
  cost = 2
  nerve = 1

  [trait.blessed]
  name = "Blessed"

  [ancillary.mule]
  name = "Mule"
  cost = 5
  arete = 1

  [city.plataia]
  name = "Plataia"
  budget = 100
  names = ["Arimnestos", "Lakon"]
  levy = [{ grade = "shepherd", men = MEN }]
)";

std::shared_ptr<const Edition> edition_with_plataia(std::string text = plataia) {
  Bundle bundle = shipped_bundle();
  const int men = shipped_edition()->content.phalanx.least_levy;
  bundle.files["plataia.toml"] = replaced(std::move(text), "MEN", std::to_string(men));
  return load_edition(bundle);
}

struct Levier {
  Levier() { reopen_with(edition_with_plataia()); }

  void reopen_with(std::shared_ptr<const Edition> edition) {
    server.edition = std::move(edition);
    server.restart();
    ann = ann ? &server.bring_back(*ann) : &server.guest("Ann");
  }

  // About the levy that was raised last.
  std::string order(TestClient& client, const LevyEdit& edit, int man = 0) {
    wire::ClientFrame frame;
    frame.mutable_levy()->set_levy(raised);
    frame.mutable_levy()->set_man(man);
    edit(*frame.mutable_levy());
    std::string refusal = client.ask(frame);
    if (const int id = client.heard.back().levies().raised()) raised = id;
    return refusal;
  }
  void must(const LevyEdit& edit, int man = 0) { REQUIRE(order(*ann, edit, man).empty()); }
  wire::LevyBook book() {
    must([](auto&) {});
    return ann->heard.back().levies();
  }
  wire::LevyView levy() { return *book().kept().rbegin(); }

  static void raise_one(wire::LevyCommand& command) {
    command.mutable_raise()->mutable_like()->set_city("plataia");
  }
  // The ready-made one, but that its leader is a noble with a mule.
  void bring_the_oath() {
    must(raise_one);
    must([](auto& command) { command.set_rename("The Oath"); });
    must([](auto& command) { command.set_grade("noble"); });
    must([](auto& command) { command.set_ancillary("mule"); });
    must([&](auto& command) { command.mutable_bring()->set_kept(raised); });
  }
  void fight(const wire::MatchOptions& options = options_for("phalanx")) const {
    REQUIRE(ann->ask(plan_solo_match(options, {wire::RANDOM_AI})).empty());
  }

  // As the latest snapshot had them.
  static std::vector<wire::Entity> mustered(const TestClient& client) {
    std::vector<wire::Entity> all;
    for (const wire::ServerFrame& frame : client.heard) {
      if (frame.update().snapshot())
        all.assign(frame.update().entities().begin(), frame.update().entities().end());
    }
    return all;
  }
  static wire::Wall wall_of(const TestClient& client, int side) {
    for (const wire::Entity& entity : mustered(client)) {
      if (entity.has_wall() && entity.wall().side() == side) return entity.wall();
    }
    throw std::logic_error("there is no such wall");
  }

  TestServer server{{.limits = {.requests_per_second = 100'000}}};
  TestClient* ann = nullptr;
  int raised = 0;
  int least = shipped_edition()->content.phalanx.least_levy;
  int most = shipped_edition()->content.phalanx.full_levy();
};

TEST_CASE_METHOD(Levier, "A levy costs the sum of its men and what they have") {
  must(raise_one);
  must([](auto& command) { command.set_enlist("noble"); });
  must([](auto& command) { command.set_trait("loud"); }, least);
  must([](auto& command) { command.set_ancillary("mule"); }, least);
  const wire::LevyView view = levy();
  CHECK(view.men(least).cost() == 10 + 2 + 5);
  CHECK(view.men(least).arete() == 9 + 4 + 1);
  CHECK(view.men(least).figures() == "+1 nerve · +1 Arete");
  CHECK(view.men(1).name() == "Lakon");
  CHECK(view.cost() == 3 * least + 17);
  CHECK(view.left() == 100 - view.cost());
  CHECK(view.unfit().empty());
  const wire::LevyBook shown = book();
  CHECK(std::ranges::is_sorted(shown.traits(), {}, &wire::LevyBook::Offer::cost));
  CHECK(std::ranges::count(shown.traits(), "blessed", &wire::LevyBook::Offer::id) == 0);
}

TEST_CASE_METHOD(Levier, "Men are copied and promoted and dismissed by their places") {
  const auto grades = [&] {
    std::string letters;
    const wire::LevyView view = levy();
    for (const auto& man : view.levy().men()) letters += man.grade().front();
    return letters;
  };
  must([](auto& command) {
    raise_one(command);
    command.mutable_raise()->set_empty(true);
  });
  for (const char* grade : {"shepherd", "noble", "shepherd"})
    must([&](auto& command) { command.set_enlist(grade); });
  must([](auto& command) { command.mutable_copy(); }, 1);
  CHECK(grades() == "snns");
  must([](auto& command) { command.mutable_lead(); }, 2);
  CHECK(grades() == "nsns");
  must([](auto& command) { command.mutable_dismiss(); }, 1);
  CHECK(grades() == "nns");
}

TEST_CASE_METHOD(Levier, "A levy's name follows its city until its player names it") {
  const phalanx::City& other = shipped_edition()->content.cities.begin()->second;
  must(raise_one);
  must(raise_one);
  CHECK(levy().levy().name() == "Levy of Plataia 2");
  must([&](auto& command) { command.set_city(other.id); });
  CHECK(levy().levy().name() == "Levy of " + other.name);
  must([](auto& command) { command.set_rename("  The   {Oath} "); });
  must([](auto& command) { command.set_city("plataia"); });
  CHECK(levy().levy().name() == "The {Oath}");
}

TEST_CASE_METHOD(Levier, "A bad change to a levy is refused with its cause and changes nothing") {
  bring_the_oath();
  const std::string before = book().SerializeAsString();
  const auto refuses = [&](const char* cause, const LevyEdit& edit, int man = 0) {
    CHECK_THAT(order(*ann, edit, man), Contains(cause));
    CHECK(book().SerializeAsString() == before);
  };
  refuses("no such grade", [](auto& command) { command.set_enlist(std::string(9000, 'x')); });
  refuses("no such grade", [](auto& command) { command.set_grade(""); });
  refuses("no such trait", [](auto& command) { command.set_trait("mule"); });
  refuses("Blessed is not for sale", [](auto& command) { command.set_trait("blessed"); });
  refuses("no such ancillary", [](auto& command) { command.set_ancillary("loud"); });
  refuses("no such city", [](auto& command) { command.set_city("troy"); });
  refuses("no such city", [](auto& command) { command.mutable_bring()->set_city(""); });
  refuses("no such levy", [](auto& command) { command.mutable_bring()->set_kept(0); });
  refuses("Say which", [](auto& command) { command.mutable_raise(); });
  for (const int man : {-1, least, std::numeric_limits<int>::max()})
    refuses("no such man", [](auto& command) { command.mutable_lead(); }, man);
  for (const std::string& name :
       {std::string(), std::string(25, 'W'), std::string("a\nb"), std::string("\u200B")})
    refuses("The name", [&](auto& command) { command.set_rename(name); });
  CHECK_THAT(order(server.guest("Bea"), [](auto& command) { command.mutable_disband(); }),
             Contains("no such levy"));
  CHECK(book().SerializeAsString() == before);
}

TEST_CASE_METHOD(Levier, "An account has only so many levies and a levy only so many men") {
  for (int kept = 0; kept < levies::most_kept; ++kept) must(raise_one);
  CHECK(order(*ann, raise_one) == "You can keep 12 levies. Disband one first.");
  CHECK_FALSE(book().full().empty());
  const auto copy = [](auto& command) { command.mutable_copy(); };
  for (int men = least; men < most; ++men) must(copy);
  CHECK_THAT(order(*ann, copy), Contains("men at most"));
  CHECK(order(*ann, [](auto& command) { command.set_enlist("noble"); }) == levy().full());
  CHECK(levy().men_size() == most);
}

TEST_CASE_METHOD(Levier, "Disbanding the levy that is brought leaves the choice to lot") {
  bring_the_oath();
  const int first = raised;
  must([](auto& command) { command.mutable_disband(); });
  must(raise_one);
  CHECK(raised != first);
  CHECK(book().brought().kind_case() == wire::LevyChoice::KIND_NOT_SET);
}

TEST_CASE_METHOD(Levier, "A levy is kept and brought across restarts and its replay verifies") {
  bring_the_oath();
  const std::string kept = book().SerializeAsString();
  reopen_with(server.edition);
  CHECK(book().SerializeAsString() == kept);
  fight();
  ann->pass();
  must([](auto& command) { command.mutable_disband(); });
  reopen_with(server.edition);
  const wire::Wall wall = wall_of(*ann, 0);
  CHECK(wall.name() == "The Oath");
  CHECK(wall.city() == "plataia");
  int mules = 0;
  for (const wire::Entity& entity : mustered(*ann)) {
    if (entity.character().side() == 0) mules += entity.character().ancillaries_size();
  }
  CHECK(mules == 1);
  REQUIRE(ann->play(concession()).empty());
  ann->ask(replay_frame(ann->match()));
  wire::Replay replay = unpack_replay(ann->heard.back().replay().bytes());
  CHECK(audit(replay).replayed);

  stored::Evidence evidence;
  REQUIRE(evidence.ParseFromString(replay.evidence()));
  evidence.mutable_entries(0)->mutable_levies(0)->mutable_men(0)->set_grade("titan");
  replay.set_evidence(evidence.SerializeAsString());
  CHECK_THROWS_WITH(audit(replay), Contains("Step 1 is not"));
}

TEST_CASE_METHOD(Levier, "A levy that the content no longer allows is kept but stays at home") {
  const auto [part, by, cause, city_remains] =
      GENERATE(table<std::string, std::string, std::string, bool>(
          {{"cost = 10", "cost = 99", "Plataia has 100 to spend", true},
           {"grade.noble", "grade.lord", "no longer has the grade \"noble\"", true},
           {"cost = 5", "", "Mule is no longer for sale", true},
           {"city.plataia", "city.thespiai", "no longer has the city \"plataia\"", false}}));
  bring_the_oath();
  const std::string kept = book().SerializeAsString();
  const auto first_edition = server.edition;
  reopen_with(edition_with_plataia(replaced(plataia, part, by)));
  CHECK_THAT(levy().unfit(), Contains(cause));
  must([](auto& command) { command.set_rename("The Oath"); });
  fight();
  CHECK(wall_of(*ann, 0).name() != "The Oath");
  CHECK((wall_of(*ann, 0).city() == "plataia") == city_remains);
  reopen_with(first_edition);
  CHECK(book().SerializeAsString() == kept);
}

TEST_CASE_METHOD(Levier, "A side leads its first player's levy and a rematch takes it afresh") {
  bring_the_oath();
  TestClient& bea = server.guest("Bea");
  REQUIRE(order(bea, [](auto& command) { command.mutable_bring()->set_city("plataia"); }).empty());
  ann->ask(plan_match(options_for("phalanx"), {{{wire::RANDOM_AI, wire::PERSON}, {wire::PERSON}}},
                      true));
  const std::string first = ann->match();
  bea.ask(join_frame(first));
  bea.ask(ready_frame(first, true));
  CHECK(wall_of(bea, 0).name() == "The Oath");
  CHECK(wall_of(bea, 1).name() == "Plataia");

  REQUIRE(bea.play(concession()).empty());
  must([](auto& command) { command.set_rename("The Second Oath"); });
  for (TestClient* player : {ann, &bea}) REQUIRE(ask_rematch(*player, first).empty());
  const int side = ann->table.seats(ann->table.your_seat()).side();
  for (TestClient* player : {ann, &bea}) player->ask(ready_frame(ann->match(), true));
  CHECK(wall_of(bea, side).name() == "The Second Oath");
}

TEST_CASE_METHOD(Levier, "No levy is brought or recorded where the table provides the men") {
  bring_the_oath();
  wire::MatchOptions options = options_for("phalanx");
  SECTION("a city is named") {
    for (const char* city : {"plataia", ""}) options.mutable_phalanx()->add_cities(city);
  }
  SECTION("they are rolled") {
    for (const int men : {most, most}) options.mutable_phalanx()->add_levies(men);
  }
  fight(options);
  CHECK(wall_of(*ann, 0).name() != "The Oath");
  REQUIRE(ann->play(concession()).empty());
  ann->ask(replay_frame(ann->match()));
  CHECK_THAT(unpack_replay(ann->heard.back().replay().bytes()).evidence(), !Contains("The Oath"));
}

TEST_CASE_METHOD(Levier, "Deleting an account deletes its levies") {
  bring_the_oath();
  const AccountId account{ann->welcome.account()};
  REQUIRE(account_of(server, *ann).value().levies().kept_size() == 1);
  REQUIRE(server.order({"delete-account", account.text}).done);
  server.restart();
  CHECK_FALSE(account_of(server, *ann));
}

}  // namespace
}  // namespace othismos
