#include "client/modules/phalanx/arrangement.h"

#include "tests/client/phalanx/small_phalanx.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

// Two files at a camp. Men 2, 3 and 4 are hurt, and there are two bandages. Man 5 is in reserve.
struct NightCamp {
  static PhalanxView hurt_view() {
    PhalanxView hurt = small_phalanx();
    hurt.men[2].set_health(9);
    hurt.men[3].set_injuries(1);
    hurt.men[4].set_health(15);
    hurt.men[11].set_health(1);
    return hurt;
  }

  static wire::ArrayPrompt camp_prompt() {
    wire::ArrayPrompt prompt;
    prompt.set_tend(2);
    prompt.set_reserves_may_join(true);
    for (const wire::Formation formation : {wire::TWO_ROWS, wire::SQUARE}) {
      auto& shape = *prompt.add_choices();
      shape.set_files(2);
      shape.set_ranks(formation == wire::SQUARE ? 4 : 2);
      wire::BattleOrder& order = *shape.mutable_suggested()->mutable_order();
      order = order_of_files({{1, 2}, {3, 4}});
      order.set_formation(formation);
      order.add_reserve(5);
    }
    return prompt;
  }

  Point place(int file, int rank) const { return lines.place(true, file, rank); }
  void drag(Point from, Point to) {
    arrangement.hover(from);
    arrangement.press();
    arrangement.hover(to);
    arrangement.release();
  }
  void click(Point at) { drag(at, at); }
  FilesOfMen files() const { return files_in(arrangement.command().array().order()); }
  std::vector<int> tended() const {
    return {arrangement.plan().tend().begin(), arrangement.plan().tend().end()};
  }

  PhalanxView view = hurt_view();
  LineUp lines{view, 0};
  Arrangement arrangement{camp_prompt(), lines};
};

TEST_CASE_METHOD(NightCamp, "Two hoplites change places by a drag or two clicks or the keys") {
  SECTION("A drag") { drag(place(0, 0), place(1, 1)); }
  SECTION("Two clicks") {
    click(place(0, 0));
    CHECK(arrangement.lifted() == 1);
    click(place(1, 1));
  }
  SECTION("The keys") {
    arrangement.confirm();
    arrangement.step({0, 1});
    arrangement.step({-1, 0});
    arrangement.confirm();
  }
  CHECK(files() == FilesOfMen{{4, 2}, {3, 1}});
  CHECK_FALSE(arrangement.lifted());
}

TEST_CASE_METHOD(NightCamp, "A hoplite who is let go off the line or put back stays where he was") {
  drag(place(0, 0), {3, 0});
  CHECK_FALSE(arrangement.lifted());
  arrangement.confirm();
  arrangement.step({0, 1});
  arrangement.cancel();
  CHECK(files() == FilesOfMen{{1, 2}, {3, 4}});
}

TEST_CASE_METHOD(NightCamp, "A reserve who is set in an empty place steps up behind its file") {
  arrangement.start_from(1);
  drag(arrangement.bench().place(true, 0), place(1, 3));
  CHECK(files() == FilesOfMen{{1, 2}, {3, 4, 5}});
  CHECK(arrangement.plan().order().reserve().empty());
}

TEST_CASE_METHOD(NightCamp, "The reserve can't be reached at a reprieve") {
  wire::ArrayPrompt prompt = camp_prompt();
  prompt.set_reserves_may_join(false);
  CHECK(Arrangement(prompt, lines).slots().size() == 4);
}

TEST_CASE_METHOD(NightCamp, "An arrangement starts from the formation that the side is in") {
  view.walls[0].mutable_order()->set_formation(wire::SQUARE);
  CHECK(Arrangement(camp_prompt(), lines).suggestion() == 1);
}

TEST_CASE_METHOD(NightCamp,
                 "Only the hurt are tended and the first bandage is the one that moves") {
  CHECK(arrangement.patients() == std::set{2, 3, 4});
  for (const int man : {1, 2, 3, 4}) arrangement.toggle_tending(man);
  CHECK(tended() == std::vector{3, 4});
  click(Arrangement::bandage_box(place(1, 0)).centre());
  CHECK(tended() == std::vector{4});
  CHECK_FALSE(arrangement.lifted());
}

TEST_CASE_METHOD(NightCamp, "Next and previous go among the hurt") {
  arrangement.cycle(-1);
  CHECK(arrangement.subject() == 4);
  arrangement.cycle(1);
  CHECK(arrangement.subject() == 2);
}

TEST_CASE_METHOD(NightCamp,
                 "The server is asked once about each order and only its last answer counts") {
  const wire::Command first = arrangement.question().value();
  CHECK_FALSE(arrangement.question());
  arrangement.confirm();
  arrangement.step({0, 1});
  const wire::Command second = arrangement.question().value();
  CHECK(files_in(second.phalanx().array().order()) == FilesOfMen{{3, 2}, {1, 4}});

  wire::Previewed answer;
  answer.mutable_refusal()->set_reason("No.");
  answer.set_command(first.id());
  arrangement.hear(answer);
  CHECK(arrangement.refusal().empty());
  answer.set_command(second.id());
  arrangement.hear(answer);
  CHECK(arrangement.refusal() == "No.");
}

}  // namespace
}  // namespace othismos
