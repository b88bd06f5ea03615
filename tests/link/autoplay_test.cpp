#include "client/link/autoplay.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

using Viewing = Autoplay::Viewing;

// A seat that has Auto on, and is awaited.
struct OnAuto {
  OnAuto() {
    feed.table.set_your_seat(0);
    feed.table.add_seats()->set_autoplay(true);
    feed.awaited = {0};
    reach(7);
  }

  void reach(std::uint64_t sequence) {
    wire::Update update;
    update.set_snapshot(true);
    update.set_sequence(sequence);
    feed.view.patch(update);
  }

  std::string sent(Viewing viewing, float seconds = 1) {
    const auto frame = autoplay.pace(feed, viewing, seconds);
    return frame ? frame->set_autoplay().ShortDebugString() : "";
  }

  Feed feed;
  Autoplay autoplay;
};

TEST_CASE_METHOD(OnAuto, "Auto goes on once for each step that the screen has caught up with") {
  CHECK(autoplay.turn(feed, true).set_autoplay().ShortDebugString() == "on: true shown: 7");
  CHECK(sent(Viewing::behind).empty());
  CHECK(sent(Viewing::caught_up) == "on: true shown: 7");
  reach(8);
  CHECK(sent(Viewing::caught_up, 0.01F).empty());
  CHECK(sent(Viewing::caught_up) == "on: true shown: 8");
  CHECK(sent(Viewing::caught_up).empty());
  reach(9);
  feed.awaited = {1};
  CHECK(sent(Viewing::caught_up).empty());
}

TEST_CASE_METHOD(OnAuto, "Auto that is being stopped is not asked to go on") {
  CHECK_FALSE(autoplay.turn(feed, false).set_autoplay().on());
  CHECK(sent(Viewing::caught_up).empty());
  CHECK(sent(Viewing::elsewhere).empty());
}

TEST_CASE_METHOD(OnAuto, "Auto is left to the server's pace while the player looks elsewhere") {
  CHECK(sent(Viewing::elsewhere) == "on: true");
  CHECK(sent(Viewing::elsewhere).empty());
  CHECK(sent(Viewing::caught_up) == "on: true shown: 7");
}

TEST_CASE_METHOD(OnAuto, "Auto is asked again after an outage") {
  CHECK(sent(Viewing::caught_up) == "on: true shown: 7");
  feed.resend = true;
  CHECK(sent(Viewing::caught_up).empty());
  feed.resend = false;
  CHECK(sent(Viewing::caught_up) == "on: true shown: 7");
}

}  // namespace
}  // namespace othismos
