#include "client/art/rasteriser.h"

#include <cstring>
#include <utility>

#include "shared/system/folders.h"

namespace othismos {

Rasteriser::Rasteriser() : program_(program_folder() / "othismos-rasteriser") {
  if (!exists(program_))
    throw std::runtime_error(program_.string() +
                             " is missing, and nothing can be drawn without it.");
  start();
}

void Rasteriser::begin(const std::string& svg, RasterSize size, RasterSize shape,
                       RasterFinish finish) {
  cancel();
  if (!process_) start();
  const RasterRequest request{size, shape, finish, static_cast<std::uint32_t>(svg.size())};
  unsent_ = std::string(reinterpret_cast<const char*>(&request), sizeof request) + svg;
  reply_.resize(sizeof(RasterReply));
  received_ = 0;
}

std::optional<Rasteriser::Result> Rasteriser::await(Deadline deadline) {
  while (received_ < reply_.size()) {
    const auto left =
        std::chrono::ceil<std::chrono::milliseconds>(deadline - Deadline::clock::now());
    if (!process_.value().await(!unsent_.empty(), left)) return std::nullopt;
    if (transfer()) continue;
    const bool too_slow = process_.value().end();
    stop();
    // What it had used is not known, so it is charged the most that it can have.
    return Result{too_slow ? Outcome::too_slow : Outcome::failed, most_time_for_a_drawing};
  }
  return reply_.empty() ? std::nullopt : std::optional(result());
}

void Rasteriser::cancel() {
  if (!reply_.empty()) stop();
}

void Rasteriser::start() {
  process_.emplace(program_, std::vector<std::string>(), ChildProcess::Errors::dropped,
                   ChildProcess::Ending::forced);
}

void Rasteriser::stop() {
  reply_.clear();
  process_.reset();
}

bool Rasteriser::transfer() {
  const bool sending = !unsent_.empty();
  const auto moved = sending ? process_.value().write_some(unsent_)
                             : process_.value().read_some(std::span(reply_).subspan(received_));
  if (moved.value_or(0) == 0) return moved.has_value();
  if (sending) {
    unsent_.erase(0, *moved);
  } else {
    received_ += *moved;
    if (received_ == sizeof(RasterReply)) reply_.resize(received_ + head().area.size.bytes());
  }
  return true;
}

RasterReply Rasteriser::head() const {
  RasterReply reply;
  std::memcpy(&reply, reply_.data(), sizeof reply);
  return reply;
}

Rasteriser::Result Rasteriser::result() {
  const RasterReply reply = head();
  reply_.erase(reply_.begin(), reply_.begin() + sizeof reply);
  return {Outcome::drawn, std::chrono::microseconds(reply.microseconds), reply.stated, reply.area,
          std::exchange(reply_, {})};
}

}  // namespace othismos
