// Heroes come home from a co-op skirmish with every ware once, however it ends.

#include "shared/answers.h"
#include "tests/support/catch.h"
#include "tests/support/pair.h"

namespace othismos {
namespace {

struct Raiders {
  Raiders() {
    for (const auto& [player, hero] : {std::pair{&ann, "brasidas"}, {&bea, "theano"}}) {
      wire::ClientFrame frame;
      frame.mutable_party()->set_party(wire::COOP_PARTY);
      frame.mutable_party()->mutable_recruit()->set_ready_made(hero);
      REQUIRE(player->ask(frame).empty());
    }
  }

  std::vector<std::string> bag_of(const TestClient& player) {
    const auto account = account_of(server, player);
    const auto& bag = account.value().coop().heroes(0).bag();
    return {bag.begin(), bag.end()};
  }

  // Returns who gave, and what. The heroes of some maps do not start side by side.
  std::pair<TestClient*, std::string> begin_with_a_gift() {
    wire::MatchOptions options;
    options.mutable_skirmish()->set_monsters(true);
    options.mutable_skirmish()->set_heroes(2);
    for (int attempt = 0; attempt < 50; ++attempt) {
      ann.ask(plan_match(options, {{{wire::PERSON, wire::PERSON}, {wire::RANDOM_AI}}}, true));
      bea.ask(join_frame(ann.match()));
      bea.ask(ready_frame(ann.match(), true));
      while (mover().update.prompt().skirmish().has_deploy()) mover().pass();
      TestClient& giver = mover();
      for (const auto& group : answers_to(giver.update.prompt())) {
        if (!group.front().skirmish().has_give()) continue;
        REQUIRE(giver.play(group.front()).empty());
        return {&giver, group.front().skirmish().give().ware()};
      }
      server.order({"end", ann.match()});
    }
    throw std::logic_error("no gift was ever offered");
  }

  TestClient& mover() { return ann.update.has_prompt() ? ann : bea; }

  TestServer server{{.limits = {.requests_per_second = 100'000}}};
  TestClient& ann = server.guest("Ann");
  TestClient& bea = server.guest("Bea");
};

TEST_CASE_METHOD(Raiders, "A gift comes home with its taker alone, whoever leaves first") {
  const auto [giver, ware] = begin_with_a_gift();
  TestClient* taker = giver == &ann ? &bea : &ann;
  auto given_from = bag_of(*giver);
  auto given_to = bag_of(*taker);
  remove_one(given_from, ware);
  given_to.push_back(ware);

  SECTION("The giver concedes") { REQUIRE(giver->play(concession()).empty()); }
  SECTION("The taker concedes") { REQUIRE(taker->play(concession()).empty()); }
  SECTION("The maker removes the guest") { REQUIRE(remove_player(ann, 1).empty()); }
  REQUIRE(server.order({"end", ann.match()}).done);
  CHECK_THAT(bag_of(*giver), UnorderedEquals(given_from));
  CHECK_THAT(bag_of(*taker), UnorderedEquals(given_to));
}

}  // namespace
}  // namespace othismos
