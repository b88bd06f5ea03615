#pragma once

#include "client/link/plans.h"
#include "tests/harness/house.h"

namespace othismos {

inline wire::Terms clock_of(int seconds) {
  wire::Terms terms;
  terms.set_turn_seconds(seconds);
  return terms;
}

// Two players in a match that has begun. A skirmish has been deployed.
struct Pair {
  explicit Pair(const wire::Terms& terms = {}, const std::string& mode = "skirmish",
                const Customs& customs = {})
      : house(customs) {
    wire::ClientFrame plan =
        plan_match(options_for(mode), {{{wire::PERSON}, {wire::PERSON}}}, false);
    *plan.mutable_create_match()->mutable_terms() = terms;
    ann.ask(plan);
    wire::ClientFrame join = join_frame(ann.match());
    join.mutable_join_match()->set_invite(ann.table.invite());
    bea.ask(join);
    for (Caller* player : {&ann, &bea}) {
      wire::ClientFrame ready = ready_frame(ann.match(), true);
      ready.mutable_set_ready()->set_contribution(std::string(32, player->welcome.name()[0]));
      player->ask(ready);
    }
    while (mover().update.prompt().skirmish().has_deploy()) mover().pass();
  }

  Caller& mover() { return ann.update.has_prompt() ? ann : bea; }
  Caller& waiter() { return ann.update.has_prompt() ? bea : ann; }

  House house;
  Caller& ann = house.guest("Ann");
  Caller& bea = house.guest("Bea");
};

}  // namespace othismos
