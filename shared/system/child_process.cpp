#include "shared/system/child_process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <system_error>
#include <utility>

namespace othismos {
namespace {

int signal_for(ChildProcess::Ending ending) {
  return ending == ChildProcess::Ending::asked ? SIGTERM : SIGKILL;
}

std::optional<std::size_t> bytes_moved(ssize_t result) {
  if (result > 0) return result;
  return result < 0 && (errno == EAGAIN || errno == EINTR) ? std::optional<std::size_t>(0)
                                                           : std::nullopt;
}

}  // namespace

ChildProcess::ChildProcess(const std::filesystem::path& program, std::vector<std::string> arguments,
                           Errors errors, Ending ending)
    : ending_(ending) {
  arguments.insert(arguments.begin(), program);
  std::vector<char*> words;
  words.reserve(arguments.size() + 1);
  for (std::string& argument : arguments) words.push_back(argument.data());
  words.push_back(nullptr);
  std::array<int, 2> ends{};
  process_ = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0 ? fork() : -1;
  if (process_ < 0)
    throw std::system_error(errno, std::generic_category(), "Can't start " + program.string());
  if (process_ == 0) {
    prctl(PR_SET_PDEATHSIG, signal_for(ending));
    dup2(ends[1], STDIN_FILENO);
    dup2(ends[1], STDOUT_FILENO);
    dup2(errors == Errors::dropped ? open("/dev/null", O_WRONLY) : ends[1], STDERR_FILENO);
    // Or it would hold the parent's connections open after the parent has closed them.
    closefrom(STDERR_FILENO + 1);
    execv(program.c_str(), words.data());
    _exit(1);
  }
  close(ends[1]);
  stream_ = ends[0];
}

ChildProcess::~ChildProcess() {
  end();
  close(stream_);
}

std::optional<std::string> ChildProcess::read_line() const {
  std::string line;
  for (char byte = 0; read(stream_, &byte, 1) == 1; line += byte) {
    if (byte == '\n') return line;
  }
  return line.empty() ? std::nullopt : std::optional(line);
}

bool ChildProcess::await(bool to_write, std::chrono::milliseconds patience) const {
  pollfd watched{stream_, static_cast<short>(to_write ? POLLOUT : POLLIN), 0};
  return poll(&watched, 1, static_cast<int>(std::max<std::int64_t>(0, patience.count()))) > 0;
}

std::optional<std::size_t> ChildProcess::write_some(std::string_view bytes) const {
  return bytes_moved(send(stream_, bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL));
}

std::optional<std::size_t> ChildProcess::read_some(std::span<std::uint8_t> room) const {
  return bytes_moved(recv(stream_, room.data(), room.size(), MSG_DONTWAIT));
}

bool ChildProcess::end() {
  if (process_ == 0) return false;
  int status = 0;
  kill(process_, signal_for(ending_));
  waitpid(std::exchange(process_, 0), &status, 0);
  return WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF;
}

}  // namespace othismos
