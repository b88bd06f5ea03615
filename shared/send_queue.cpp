#include "shared/send_queue.h"

#include <utility>

namespace othismos {

bool SendQueue::push(std::string_view common, std::string_view own) {
  if (backlog_ > most_behind_) return false;
  append_frame(latest_, common, own);
  const std::size_t size = frame_header_size + common.size() + own.size();
  backlog_ += size;
  size_ += size;
  return true;
}

bool SendQueue::push_bulk(std::shared_ptr<const std::string> body) {
  if (backlog_ > most_behind_ || bulk_ + body->size() > most_bulk) return false;
  append_frame_header(latest_, body->size());
  backlog_ += frame_header_size + sizeof(Piece);
  bulk_ += body->size();
  size_ += frame_header_size + body->size();
  waiting_.push_back({std::exchange(latest_, {}), std::move(body)});
  return true;
}

std::string_view SendQueue::front() {
  if (writing_.size() == 0 && waiting_.empty()) {
    writing_.copied.swap(latest_);
    backlog_ = 0;
  } else if (writing_.size() == 0) {
    writing_ = std::move(waiting_.front());
    waiting_.pop_front();
    backlog_ -= writing_.copied.size() + sizeof(Piece);
  }
  if (written_ < writing_.copied.size() || !writing_.bulk)
    return std::string_view(writing_.copied).substr(written_);
  return std::string_view(*writing_.bulk).substr(written_ - writing_.copied.size());
}

void SendQueue::pop(std::size_t written) {
  constexpr std::size_t largest_kept_buffer = 2 << 10;
  if (written > 0) idle_checks_ = 0;
  size_ -= written;
  written_ += written;
  if (written_ < writing_.size()) return;
  written_ = 0;
  if (writing_.bulk) bulk_ -= writing_.bulk->size();
  writing_.bulk.reset();
  // Its room is kept for the next frames, unless a burst has made it large.
  writing_.copied.clear();
  if (writing_.copied.capacity() > largest_kept_buffer) writing_.copied.shrink_to_fit();
}

bool SendQueue::check_for_stall() { return size_ > 0 && ++idle_checks_ > most_idle_checks; }

}  // namespace othismos
