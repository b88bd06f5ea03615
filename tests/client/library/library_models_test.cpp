#include "client/modules/library/reference_model.h"
#include "client/modules/library/replays_model.h"
#include "client/modules/library/school_model.h"
#include "tests/harness/files.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

Lore lore_of_four_entries() {
  wire::Library library;
  const auto add = [&](wire::Glossary::Kind kind, const char* name, const char* words) {
    wire::Glossary::Entry& entry = *library.mutable_glossary()->add_entries();
    entry.set_kind(kind);
    entry.set_id(name);
    entry.set_name(name);
    entry.set_text(words);
  };
  add(wire::Glossary::RULE, "Facing", "Mind your back.");
  add(wire::Glossary::RULE, "Morale", "A Léon frightens them.");
  add(wire::Glossary::CREATURE, "Léon", "It roars.");
  add(wire::Glossary::BOND, "Brothers", "They stand together.");
  return {library, nullptr};
}

std::vector<std::string> names_on_show(const ReferenceModel& model, const Lore& lore) {
  std::vector<std::string> names;
  for (const Lore::Entry* entry : model.entries(lore)) names.push_back(entry->name());
  return names;
}

TEST_CASE("The reference's shelves go round") {
  const Lore lore = lore_of_four_entries();
  ReferenceModel model;
  CHECK(names_on_show(model, lore) == std::vector<std::string>{"Facing", "Morale"});
  model.step_shelf(-1);
  CHECK(names_on_show(model, lore) == std::vector<std::string>{"Brothers"});
  model.step_shelf(1);
  CHECK(model.shelf() == 0);
}

TEST_CASE("A search of the reference looks on every shelf in any case and puts names first") {
  const Lore lore = lore_of_four_entries();
  ReferenceModel model;
  model.sought = " LÉON ";
  CHECK_FALSE(model.shelf());
  CHECK(names_on_show(model, lore) == std::vector<std::string>{"Léon", "Morale"});
  model.choose(*model.entries(lore)[1]);
  model.sought = "m";
  CHECK(model.chosen(model.entries(lore))->name() == "Morale");
  model.sought = "nothing";
  CHECK(model.chosen(model.entries(lore)) == nullptr);
  model.open_shelf(1);
  CHECK(names_on_show(model, lore) == std::vector<std::string>{"Léon"});
}

TEST_CASE("The school marks a puzzle only if the player won it as its solver") {
  wire::ServerFrame frame;
  frame.mutable_listing()->set_finished(true);
  std::vector<wire::Puzzle> puzzles;
  const auto add = [&](const std::string& id, int side, std::optional<int> winner) {
    puzzles.emplace_back().set_id(id);
    wire::Table& table = *frame.mutable_listing()->add_tables();
    table.mutable_options()->mutable_phalanx()->set_puzzle(id);
    table.add_seats()->set_side(side);
    table.set_your_seat(0);
    if (winner) table.mutable_outcome()->set_winner(*winner);
  };
  add("won", 0, 0);
  add("lost", 0, 1);
  add("abandoned", 0, std::nullopt);
  add("won by the other", 1, 0);
  SchoolModel model;
  model.hear(frame);
  for (const wire::Puzzle& puzzle : puzzles) CHECK(model.done(puzzle) == (puzzle.id() == "won"));
  CHECK(model.suggested(puzzles) == 1);
}

TEST_CASE("The school suggests the first lesson that no finished match was") {
  std::vector<wire::Lesson> lessons(2);
  lessons[0].set_id("first");
  lessons[1].set_id("second");
  wire::ServerFrame frame;
  frame.mutable_listing()->add_tables()->set_lesson("first");
  SchoolModel model;
  model.hear(frame);
  CHECK(model.suggested(lessons) == 0);
  frame.mutable_listing()->set_finished(true);
  model.hear(frame);
  CHECK(model.suggested(lessons) == 1);
  frame.mutable_listing()->add_tables()->set_lesson("second");
  model.hear(frame);
  CHECK(model.suggested(lessons) == 0);
}

TEST_CASE("Saved replays are listed latest first and no other file is") {
  const ScratchFolder folder;
  ReplaysModel model;
  model.refresh(folder.path() / "missing");
  CHECK(model.saved().empty());
  const auto earlier = folder.write("2026-01-02 a.othismos-replay", "");
  const auto later = folder.write("2026-03-01 b.othismos-replay", "");
  folder.write("notes.txt", "");
  model.refresh(folder.path());
  CHECK(model.saved() == std::vector{later, earlier});
}

TEST_CASE("A finished match is summed up from the player's side") {
  wire::Table table;
  table.set_title("The ford");
  table.mutable_options()->mutable_skirmish();
  table.add_seats()->set_side(1);
  table.set_your_seat(0);
  CHECK(ReplaysModel::summary(table) == "Skirmish · The ford");
  table.mutable_outcome()->set_winner(0);
  CHECK_THAT(ReplaysModel::summary(table), StartsWith("Defeat · "));
  table.set_abandoned(true);
  CHECK_THAT(ReplaysModel::summary(table), StartsWith("Ended by the operator · "));
}

}  // namespace
}  // namespace othismos
