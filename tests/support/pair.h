#pragma once

#include "tests/support/requests.h"

namespace othismos {

inline wire::Terms clock_of(int seconds) {
  wire::Terms terms;
  terms.set_turn_seconds(seconds);
  return terms;
}

// Two players in a match that has begun. A skirmish has been deployed.
struct Pair {
  explicit Pair(const wire::Terms& terms = {}, const std::string& mode = "skirmish",
                const Policy& policy = {})
      : server(policy) {
    wire::ClientFrame plan =
        plan_match(options_for(mode), {{{wire::PERSON}, {wire::PERSON}}}, false);
    *plan.mutable_create_match()->mutable_terms() = terms;
    ann.ask(plan);
    wire::ClientFrame join = join_frame(ann.match());
    join.mutable_join_match()->set_invite(ann.table.invite());
    bea.ask(join);
    for (TestClient* player : {&ann, &bea}) {
      wire::ClientFrame ready = ready_frame(ann.match(), true);
      ready.mutable_set_ready()->set_contribution(std::string(32, player->welcome.name()[0]));
      player->ask(ready);
    }
    while (mover().update.prompt().skirmish().has_deploy()) mover().pass();
  }

  TestClient& mover() { return ann.update.has_prompt() ? ann : bea; }
  TestClient& waiter() { return ann.update.has_prompt() ? bea : ann; }

  TestServer server;
  TestClient& ann = server.guest("Ann");
  TestClient& bea = server.guest("Bea");
};

// A public co-op campaign that Ann has begun alone, and Bea has joined.
struct Allies {
  explicit Allies(const Policy& policy = {}) : server(policy) {
    ann.ask(plan_match(options_for("coop"), {{{wire::PERSON}, {}}}, true));
    bea.ask(join_frame(ann.match()));
  }

  // The campaign's own enemy has seat 1.
  static constexpr int beas_seat = 2;

  TestServer server;
  TestClient& ann = server.guest("Ann");
  TestClient& bea = server.guest("Bea");
};

}  // namespace othismos
