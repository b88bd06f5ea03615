#include "client/state/lesson_progress.h"

#include <regex>

#include "tests/harness/files.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

// A lesson whose steps wait for these commands, and a match that answers as it is told.
struct GuidedMatch {
  explicit GuidedMatch(const std::vector<std::string>& untils) {
    for (const std::string& until : untils) lesson.add_steps()->set_until(until);
  }

  void send(const wire::Command& command) {
    progress.note(lesson, feed, command);
    feed.pending = command;
    progress.follow(lesson, feed);
  }
  int answer(bool applied) {
    feed.pending.reset();
    feed.last_command += applied ? 1 : 0;
    progress.follow(lesson, feed);
    return progress.step();
  }
  int play(const wire::Command& command) {
    send(command);
    return answer(true);
  }
  int ask(const wire::Prompt& prompt) {
    wire::Update update;
    update.set_snapshot(true);
    update.set_sequence(feed.view.sequence() + 1);
    feed.view.patch(update);
    feed.prompt = prompt;
    progress.follow(lesson, feed);
    return progress.step();
  }

  wire::Lesson lesson;
  Feed feed;
  LessonProgress progress;
};

wire::Command a_hoplites_act() {
  wire::Command command;
  command.mutable_phalanx()->mutable_act();
  return command;
}

TEST_CASE("A lesson's page turns when its command is applied and not when it is refused") {
  GuidedMatch match({"phalanx.act", "phalanx.act"});
  match.send(a_hoplites_act());
  CHECK(match.progress.step() == 0);
  CHECK(match.answer(false) == 0);
  CHECK(match.play(a_hoplites_act()) == 1);
}

TEST_CASE("One command never turns a lesson past a page that has not been shown") {
  GuidedMatch match({"", "phalanx.act", "phalanx.act", ""});
  CHECK(match.play(a_hoplites_act()) == 1);
  // The player skips the page while the command that would end it is on its way.
  match.send(a_hoplites_act());
  match.progress.turn_to(2);
  CHECK(match.answer(true) == 2);
  CHECK(match.play(a_hoplites_act()) == 3);
  CHECK(match.play(a_hoplites_act()) == 3);
}

TEST_CASE("A lesson waits for its own command but not for a shove that has been given up") {
  CHECK(GuidedMatch({"phalanx.array", "phalanx.act"}).play(a_hoplites_act()) == 0);
  CHECK(GuidedMatch({"phalanx.shove", "phalanx.act"}).play(a_hoplites_act()) == 1);
}

TEST_CASE("A lesson keeps up with a battle that comes early or that an AI has begun") {
  GuidedMatch match({"campaign.order", "campaign.order", "skirmish.deploy", "campaign.order"});
  wire::Prompt prompt;
  prompt.mutable_campaign();
  CHECK(match.ask(prompt) == 0);
  prompt.mutable_skirmish()->mutable_deploy();
  CHECK(match.ask(prompt) == 2);
  prompt.mutable_skirmish()->mutable_turn();
  CHECK(match.ask(prompt) == 3);
  // A second battle does not take it back.
  prompt.mutable_skirmish()->mutable_deploy();
  CHECK(match.ask(prompt) == 3);

  prompt.mutable_phalanx()->mutable_action();
  CHECK(GuidedMatch({"phalanx.array", "phalanx.shove"}).ask(prompt) == 1);
}

TEST_CASE("The shipped lessons and rules name no key and no click") {
  const std::regex control(
      R"(\b([Cc]lick|[Pp]ress |keys?\b|Tab\b|Space\b|Esc\b|Enter\b|[B-HJ-Z]\b|F\d|on \d\.))");
  for (const char* file : {"lessons.toml", "topics.toml"}) {
    REQUIRE_THAT(shipped_bundle().files.at(file), Contains("\ntext = "));
    std::istringstream lines(shipped_bundle().files.at(file));
    for (std::string line; std::getline(lines, line);) {
      INFO(line);
      if (line.starts_with("text = ")) CHECK_FALSE(std::regex_search(line, control));
    }
  }
}

}  // namespace
}  // namespace othismos
