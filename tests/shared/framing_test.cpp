#include "shared/framing.h"

#include "shared/address.h"
#include "shared/text.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

TEST_CASE("Frames come out whole however the bytes arrive") {
  std::string stream;
  append_frame(stream, "shield", " wall");
  append_frame(stream, "");
  append_frame(stream, "spear");
  const std::size_t piece = GENERATE(1, 3, 100);
  FrameReader reader(16);
  std::vector<std::string> frames;
  for (std::size_t at = 0; at < stream.size(); at += piece) {
    reader.feed(std::string_view(stream).substr(at, piece));
    while (const auto frame = reader.next()) frames.emplace_back(*frame);
  }
  CHECK(frames == std::vector<std::string>{"shield wall", "", "spear"});
}

TEST_CASE("An oversized frame is known from its length alone") {
  FrameReader reader(16);
  reader.feed(std::string("\0\0\0\x11", 4));
  CHECK_FALSE(reader.next());
  CHECK(reader.oversized());
}

TEST_CASE("Addresses are read as people type them") {
  CHECK(parse_address(" localhost ").text() == "localhost:7480");
  CHECK(parse_address("[::1]:9").text() == "[::1]:9");
  CHECK_THROWS_WITH(parse_address("localhost:70000"), Contains("65535"));
}

TEST_CASE("A line of text is counted in letters, and holds no control character") {
  CHECK_FALSE(fault_in_line("Λεωνίδας", 8));
  for (const char* bad : {"Λεωνίδας!", "", "a\nb", "\x1B[2J", "\xFF"}) CHECK(fault_in_line(bad, 8));
}

}  // namespace
}  // namespace othismos
