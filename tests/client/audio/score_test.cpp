// The notation of scores.

#include "shared/staging/score.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

// A pulse is a second. The line is the file's tenth.
std::string score_of_line(const std::string& line, const std::string& mode = "dorian",
                          const std::string& patterns = "") {
  return fmt::format(R"(tonic = "E"
mode = "{}"
metre = [2, 2]
tempo = 60
opening = ["a"]
order = ["a", "a"]
voice.lyre = {{ instrument = "lyre" }}
pattern = {{ {} }}
[section.a]
lyre = "{}")",
                     mode, patterns, line);
}

// Of its first section.
std::vector<ScoreNote> notes_of_score(const std::string& text) {
  Faults faults;
  Composition score = read_score(text, "a.toml", faults);
  CHECK_THAT(faults.remarks(), Equals(std::vector<std::string>()));
  std::erase_if(score.notes, [&](const ScoreNote& note) { return note.at >= score.loop_start; });
  return score.notes;
}

template <typename T>
std::vector<T> of_each_note(const std::string& text, T ScoreNote::* field) {
  std::vector<T> all;
  for (const ScoreNote& note : notes_of_score(text)) all.push_back(note.*field);
  return all;
}

TEST_CASE("A score's letters take their pitches from its mode") {
  const auto [mode, keys] = GENERATE(
      table<std::string, std::vector<int>>({{"dorian", {64, 65, 67, 69, 71, 72, 74, 76}},
                                            {"phrygian", {64, 66, 67, 69, 71, 73, 74, 76}},
                                            {"lydian", {64, 66, 68, 69, 71, 73, 75, 76}},
                                            {"mixolydian", {64, 65, 67, 69, 70, 72, 74, 76}},
                                            {"hypodorian", {64, 66, 67, 69, 71, 72, 74, 76}},
                                            {"chromatic", {64, 65, 66, 69, 71, 72, 73, 76}}}));
  CHECK(of_each_note(score_of_line("EFGA | Bcde", mode), &ScoreNote::key) == keys);
}

TEST_CASE("A score's lengths, rests, ties, chords and octaves are written out") {
  const std::string text = score_of_line("E,3/ e'/ z A | -2 .[EB]2");
  CHECK(of_each_note(text, &ScoreNote::key) == std::vector{52, 88, 69, 64, 71});
  CHECK(of_each_note(text, &ScoreNote::at) == std::vector<double>{0, 1.5, 3, 6, 6});
  CHECK(of_each_note(text, &ScoreNote::length) == std::vector<float>{1.5, 0.5, 3, 1, 1});
}

TEST_CASE("A score's pattern moves by steps of the mode and repeats") {
  const std::string text = score_of_line("$turn $turn+1*2 $turn-7", "dorian", R"(turn = "EF")");
  CHECK(of_each_note(text, &ScoreNote::key) == std::vector{64, 65, 65, 67, 65, 67, 52, 53});
}

TEST_CASE("A score's ornament comes before the beat and takes no time") {
  const std::vector<ScoreNote> notes = notes_of_score(score_of_line("z2 ~E2"));
  REQUIRE(notes.size() == 3);
  CHECK(notes[1].key == 65);
  CHECK(notes[0].lag < notes[1].lag);
  CHECK(notes[1].lag < 0);
  CHECK(notes[2].at + notes[2].lag == 2);
}

TEST_CASE("A score's crescendo climbs evenly from one dynamic to the next") {
  // From 56 to 92, and the first pulse of a bar has 5 more.
  CHECK(of_each_note(score_of_line("!p! !<! E4 E4 E4 !f! E4"), &ScoreNote::force) ==
        std::vector<float>{61, 73, 85, 97});
}

TEST_CASE("A score's opening comes before its loop") {
  Faults faults;
  const Composition score = read_score(score_of_line("E4"), "a.toml", faults);
  CHECK(score.sections == std::vector<double>{0, 4, 8});
  CHECK(score.loop_start == 4);
  CHECK(score.end == 12);
}

TEST_CASE("A faulty or endless score is refused with its cause") {
  const std::string patterns = R"(a = "$b*64", b = "$c*64", c = "$d*64", d = "", again = "$again",
                                  many = "[EFGABc]//[EFGABc]//", more = "$many*64")";
  const auto [line, cause] = GENERATE(table<std::string, std::string>(
      {{"E4 | EFG | A", "a.toml:10: a bar line comes 3 pulses into bar 2"},
       {"E3", "a whole number of bars"},
       {"E,,,,4", "too low for the lyre"},
       {"E2 H2", "a note should come before \"H2\""},
       {"[EG", "a note should come before"},
       {"z2 -2", "a tie must follow a note"},
       {"{E}", "a whole number of bars"},
       {"E99999999999999", "64"},
       {"$tune", "there is no pattern \"tune\""},
       {"$again", "patterns may lie 4 deep"},
       {"$a*64", "too much music"},
       {"$more*32", "may have 20000 notes"},
       {"E64 E64 E64 E64", "may last 600 seconds"}}));
  std::string one_line = patterns;
  std::erase(one_line, '\n');
  Faults faults;
  CHECK(read_score(score_of_line(line, "dorian", one_line), "a.toml", faults).notes.empty());
  REQUIRE(faults.remarks().size() == 1);
  CHECK_THAT(faults.remarks()[0], Contains(cause));
}

}  // namespace
}  // namespace othismos
