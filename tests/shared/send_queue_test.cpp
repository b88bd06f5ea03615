#include "shared/send_queue.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

std::shared_ptr<const std::string> bulk_of(std::size_t size) {
  return std::make_shared<const std::string>(size, 'b');
}

TEST_CASE("Send queue: frames come out whole and in order, however the writes are cut") {
  const std::size_t cut = GENERATE(1, 3, 1000);
  SendQueue queue;
  std::string expected;
  for (const std::string body : {"one", "", "bulk", "bulk too", "", "last"}) {
    append_frame(expected, body);
    const bool bulk = body.starts_with("bulk") || body.empty();
    REQUIRE((bulk ? queue.push_bulk(std::make_shared<std::string>(body)) : queue.push(body, "")));
  }
  std::string written;
  while (queue.size() > 0) {
    REQUIRE(queue.size() == expected.size() - written.size());
    const std::string_view part = queue.front().substr(0, cut);
    REQUIRE_FALSE(part.empty());
    written += part;
    queue.pop(part.size());
  }
  CHECK(written == expected);
}

TEST_CASE("Send queue: a bulk body is not copied, and is let go with its last byte") {
  const auto body = bulk_of(1000);
  SendQueue queue;
  REQUIRE(queue.push_bulk(body));
  queue.pop(queue.front().size());
  CHECK(static_cast<const void*>(queue.front().data()) == body->data());
  queue.pop(999);
  CHECK(body.use_count() == 2);
  queue.pop(1);
  CHECK(body.use_count() == 1);
}

TEST_CASE("Send queue: bulk is bounded even while it is being written, and apart from the rest") {
  const auto body = bulk_of(largest_server_frame);
  SendQueue queue;
  REQUIRE(queue.push_bulk(body));
  queue.pop(queue.front().size());
  REQUIRE(queue.push_bulk(body));
  CHECK_FALSE(queue.push_bulk(bulk_of(1)));
  CHECK(queue.push("an update", ""));
  queue.pop(queue.front().size());
  CHECK(queue.push_bulk(body));
}

TEST_CASE("Send queue: a mebibyte of ordinary frames may wait, and as much again once it is read") {
  const std::string body(1024 - frame_header_size, 'x');
  SendQueue queue;
  for (int round = 0; round < 2; ++round) {
    REQUIRE(queue.push_bulk(bulk_of(10)));
    int taken = 0;
    while (taken < 2000 && queue.push(body, "")) ++taken;
    CHECK(taken == 1024);
    while (queue.size() > 0) queue.pop(queue.front().size());
  }
}

TEST_CASE("Send queue: a reader of one byte now and then is kept, and one of none has stalled") {
  SendQueue queue;
  for (int check = 0; check < 20; ++check) CHECK_FALSE(queue.check_for_stall());
  REQUIRE(queue.push_bulk(bulk_of(100)));
  for (int byte = 0; byte < 10; ++byte) {
    queue.pop(queue.front().substr(0, 1).size());
    for (int check = 0; check < 6; ++check) CHECK_FALSE(queue.check_for_stall());
  }
  CHECK(queue.check_for_stall());
}

}  // namespace
}  // namespace othismos
