#include "client/art/rasteriser.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <utility>

#include "shared/folders.h"

namespace othismos {

Rasteriser::Rasteriser() : program_(program_folder() / "othismos-rasteriser") {
  if (access(program_.c_str(), X_OK) != 0)
    throw std::runtime_error(program_.string() +
                             " is missing, and nothing can be drawn without it.");
  start();
}

void Rasteriser::begin(const std::string& svg, RasterSize size, RasterSize shape,
                       RasterFinish finish) {
  cancel();
  if (process_ == 0) start();
  const RasterRequest request{size, shape, finish, static_cast<std::uint32_t>(svg.size())};
  unsent_ = std::string(reinterpret_cast<const char*>(&request), sizeof request) + svg;
  reply_.resize(sizeof(RasterReply));
  received_ = 0;
}

std::optional<Rasteriser::Result> Rasteriser::await(Deadline deadline) {
  using std::chrono::milliseconds;
  while (received_ < reply_.size()) {
    const auto left = std::chrono::ceil<milliseconds>(deadline - Deadline::clock::now());
    pollfd watched{socket_, static_cast<short>(unsent_.empty() ? POLLIN : POLLOUT), 0};
    if (poll(&watched, 1, static_cast<int>(std::max(left, milliseconds(0)).count())) <= 0)
      return std::nullopt;
    if (transfer()) continue;
    const int status = stop();
    const bool too_slow = WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF;
    // What it had used is not known, so it is charged the most that it can have.
    return Result{too_slow ? Outcome::too_slow : Outcome::failed, most_time_for_a_drawing};
  }
  return reply_.empty() ? std::nullopt : std::optional(result());
}

void Rasteriser::cancel() {
  if (!reply_.empty()) stop();
}

void Rasteriser::start() {
  std::array<int, 2> ends{};
  const pid_t child =
      socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0 ? fork() : -1;
  if (child < 0) throw std::system_error(errno, std::generic_category(), "Can't start to draw");
  if (child == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(ends[1], STDIN_FILENO);
    dup2(ends[1], STDOUT_FILENO);
    dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
    // Or it would hold the window's connections open after the window has closed them.
    closefrom(STDERR_FILENO + 1);
    execl(program_.c_str(), program_.c_str(), nullptr);
    _exit(1);
  }
  close(ends[1]);
  process_ = child;
  socket_ = ends[0];
}

int Rasteriser::stop() {
  int status = 0;
  reply_.clear();
  if (process_ == 0) return status;
  kill(process_, SIGKILL);
  waitpid(std::exchange(process_, 0), &status, 0);
  close(std::exchange(socket_, -1));
  return status;
}

bool Rasteriser::transfer() {
  const bool sending = !unsent_.empty();
  const ssize_t moved =
      sending ? send(socket_, unsent_.data(), unsent_.size(), MSG_DONTWAIT | MSG_NOSIGNAL)
              : recv(socket_, &reply_[received_], reply_.size() - received_, MSG_DONTWAIT);
  if (moved <= 0) return moved < 0 && (errno == EAGAIN || errno == EINTR);
  if (sending) {
    unsent_.erase(0, moved);
  } else {
    received_ += moved;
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
