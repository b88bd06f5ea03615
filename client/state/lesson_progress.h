// Which page of a lesson's guide is open. The pages follow the match, one at a time.
#pragma once

#include "client/link/link.h"

namespace othismos {

class LessonProgress {
 public:
  int step() const { return step_; }
  void turn_to(int step) { step_ = step; }

  // Call before it is sent. It counts only once the server has applied it.
  void note(const wire::Lesson& lesson, const Feed& feed, const wire::Command& command);
  // Takes in what has become of that command, and what the match now asks of the player.
  void follow(const wire::Lesson& lesson, const Feed& feed);
  // Past the page about deploying, which someone else will do.
  void pass_deployment(const wire::Lesson& lesson);

 private:
  struct Deed {
    std::uint64_t command = 0;
    int step = 0;  // Where it leads.
  };

  void catch_up(const wire::Lesson& lesson, const wire::Prompt& prompt);

  int step_ = 0;
  std::optional<Deed> deed_;
  std::uint64_t sequence_ = 0;  // Of the last view whose prompt was looked at.
};

}  // namespace othismos
