#include "client/modules/levy/levy_model.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

// A kept levy of three men, which is brought, and Sparta's ready-made one.
struct LevyBench {
  LevyBench() {
    book.set_most_men(20);
    book.add_ready_made()->mutable_levy()->set_city("sparta");
    book.add_kept()->set_id(7);
    for (int man = 0; man < 3; ++man) add_man();
    book.mutable_brought()->set_kept(7);
    answer();
  }

  void add_man() {
    book.mutable_kept(0)->add_men();
    book.mutable_kept(0)->mutable_levy()->add_men();
  }
  void answer() {
    wire::ServerFrame frame;
    *frame.mutable_levies() = book;
    model.hear(frame);
  }

  wire::LevyBook book;
  std::vector<wire::LevyCommand> sent;
  LevyModel model{[this](const wire::ClientFrame& frame) { sent.push_back(frame.levy()); }};
};

TEST_CASE_METHOD(LevyBench, "A change is about the levy and the man on show") {
  model.step_man(-1);
  model.shelf = LevyModel::Shelf::ancillary;
  model.fit("mule");
  CHECK(sent.back().ShortDebugString() == R"(levy: 7 man: 2 ancillary: "mule")");
}

TEST_CASE_METHOD(LevyBench, "A new man is chosen once he has arrived") {
  model.enlist("farmer");
  CHECK(model.man() == 2);
  add_man();
  answer();
  CHECK(model.man() == 3);
}

TEST_CASE_METHOD(LevyBench, "A new levy is shown and one that is gone gives way to the brought") {
  book.add_kept()->set_id(8);
  book.set_raised(8);
  answer();
  CHECK(model.shown()->id() == 8);
  CHECK_FALSE(model.man());
  book.mutable_kept()->RemoveLast();
  book.set_raised(0);
  answer();
  CHECK(model.shown()->id() == 7);
}

TEST_CASE_METHOD(LevyBench, "A name that is refused stays in its dialog") {
  model.begin_renaming();
  model.new_name = "?";
  model.rename();
  wire::ServerFrame refusal;
  refusal.mutable_refused();
  model.hear(refusal);
  CHECK(model.dialog == LevyModel::Dialog::rename);
  CHECK(model.new_name == "?");
  answer();
  CHECK(model.dialog == LevyModel::Dialog::none);
}

TEST_CASE_METHOD(LevyBench, "The levy to bring goes round the lot and the kept and ready-made") {
  model.levies.step_brought(1);
  CHECK(sent.back().bring().city() == "sparta");
  model.levies.step_brought(-1);
  CHECK(sent.back().ShortDebugString() == "bring { }");
}

TEST_CASE_METHOD(LevyBench, "After a welcome the levies are asked for until they come") {
  model.show(choice_of(book.ready_made(0)));
  wire::ServerFrame welcome;
  welcome.mutable_welcome();
  model.hear(welcome);
  CHECK_FALSE(model.levies.known());
  for (const float seconds : {0.F, 1.F, 5.F}) model.levies.update(seconds);
  CHECK(sent.size() == 2);
  answer();
  model.levies.update(60);
  CHECK(sent.size() == 2);
  CHECK(model.choice().city() == "sparta");
}

}  // namespace
}  // namespace othismos
