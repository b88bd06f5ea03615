// When to ask the server again for something that is on the screen.
#pragma once

namespace othismos {

class Poll {
 public:
  explicit Poll(float seconds_between) : between_(seconds_between) {}

  void hasten() { left_ = 0; }
  // True at first, and then after each interval.
  bool due(float seconds) {
    left_ -= seconds;
    if (left_ > 0) return false;
    left_ = between_;
    return true;
  }

 private:
  float between_;
  float left_ = 0;
};

}  // namespace othismos
