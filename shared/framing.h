// A frame is a 4-byte big-endian length, and then that many bytes of one protobuf message.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace othismos {

constexpr std::size_t largest_client_frame = 16 << 10;
constexpr std::size_t largest_server_frame = 16 << 20;
constexpr std::size_t frame_header_size = 4;

void append_frame_header(std::string& stream, std::size_t body_size);

// The body is the two parts end to end. Protobuf reads that as one message, so a part that many
// receive need be serialised only once.
void append_frame(std::string& stream, std::string_view common, std::string_view own = {});

class FrameReader {
 public:
  explicit FrameReader(std::size_t largest) : largest_(largest) {}

  void feed(std::string_view bytes);

  // The next whole frame, good until the next feed.
  std::optional<std::string_view> next();

  // Known from the length alone, before any of the body is kept.
  bool oversized() const { return oversized_; }

 private:
  std::size_t largest_;
  std::string buffer_;
  std::size_t taken_ = 0;
  bool oversized_ = false;
};

}  // namespace othismos
