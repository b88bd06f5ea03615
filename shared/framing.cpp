#include "shared/framing.h"

namespace othismos {

void append_frame_header(std::string& stream, std::size_t body_size) {
  for (int shift = 24; shift >= 0; shift -= 8) stream += static_cast<char>(body_size >> shift);
}

void append_frame(std::string& stream, std::string_view common, std::string_view own) {
  const std::size_t size = common.size() + own.size();
  if (stream.empty()) stream.reserve(frame_header_size + size);
  append_frame_header(stream, size);
  stream.append(common).append(own);
}

void FrameReader::feed(std::string_view bytes) {
  if (oversized_) return;
  buffer_.erase(0, taken_).append(bytes);
  taken_ = 0;
}

std::optional<std::string_view> FrameReader::next() {
  const std::string_view rest = std::string_view(buffer_).substr(taken_);
  if (rest.size() < frame_header_size) return std::nullopt;
  std::size_t size = 0;
  for (const char byte : rest.substr(0, frame_header_size)) {
    size = size << 8 | static_cast<unsigned char>(byte);
  }
  oversized_ = size > largest_;
  if (oversized_ || rest.size() < frame_header_size + size) return std::nullopt;
  taken_ += frame_header_size + size;
  return rest.substr(frame_header_size, size);
}

}  // namespace othismos
