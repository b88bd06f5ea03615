#include "client/state/lesson_progress.h"

namespace othismos {
namespace {

// The names of the oneof fields that are set, from the outside in: "skirmish.attack."
std::string path_of(const google::protobuf::Message& message) {
  const auto* kind = message.GetDescriptor()->FindOneofByName("kind");
  const auto* field =
      kind ? message.GetReflection()->GetOneofFieldDescriptor(message, kind) : nullptr;
  if (!field) return "";
  return field->name() + "." +
         (field->message_type() ? path_of(message.GetReflection()->GetMessage(message, field))
                                : "");
}

bool turns_page(const wire::Lesson& lesson, int step, const std::string& deed) {
  if (step < 0 || step >= lesson.steps_size()) return false;
  const std::string& until = lesson.steps(step).until();
  // A page that is only read gives way to a player who gets on with what the next one is about.
  if (until.empty()) return turns_page(lesson, step + 1, deed);
  // That gives up the shove for a long while, and the page would ask for what can't be done.
  if (until == "phalanx.shove" && deed.starts_with("phalanx.act.")) return true;
  return deed.starts_with(until + ".");
}

// The first that waits for such a command, or -1.
int step_awaiting(const wire::Lesson& lesson, const std::string& until) {
  const auto found = std::ranges::find(lesson.steps(), until, &wire::Lesson::Step::until);
  return found == lesson.steps().end() ? -1 : static_cast<int>(found - lesson.steps().begin());
}

}  // namespace

void LessonProgress::note(const wire::Lesson& lesson, const Feed& feed,
                          const wire::Command& command) {
  if (feed.pending) return;
  follow(lesson, feed);
  if (turns_page(lesson, step_, path_of(command))) deed_ = {feed.last_command + 1, step_ + 1};
}

void LessonProgress::follow(const wire::Lesson& lesson, const Feed& feed) {
  if (deed_ && !feed.pending) {
    if (feed.last_command >= deed_->command) step_ = std::max(step_, deed_->step);
    deed_.reset();
  }
  if (feed.prompt && std::exchange(sequence_, feed.view.sequence()) != feed.view.sequence())
    catch_up(lesson, *feed.prompt);
}

void LessonProgress::pass_deployment(const wire::Lesson& lesson) {
  step_ = std::max(step_, step_awaiting(lesson, "skirmish.deploy") + 1);
}

// A battle may come sooner than the guide expects, or be begun by an AI that stands in.
void LessonProgress::catch_up(const wire::Lesson& lesson, const wire::Prompt& prompt) {
  if (prompt.skirmish().has_deploy())
    step_ = std::max(step_, step_awaiting(lesson, "skirmish.deploy"));
  if (prompt.skirmish().has_turn()) pass_deployment(lesson);
  if (prompt.phalanx().has_action() && step_ == step_awaiting(lesson, "phalanx.array")) ++step_;
}

}  // namespace othismos
