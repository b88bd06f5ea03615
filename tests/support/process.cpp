#include "tests/support/process.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <thread>
#include <utility>

#include "server/content/bundle.h"
#include "shared/system/folders.h"

namespace othismos {
namespace {

Words server_command(const Words& flags, std::uint16_t port) {
  Words command{program("othismos-server"), "--listen", Address{"127.0.0.1", port}.text()};
  command.insert(command.end(), flags.begin(), flags.end());
  return command;
}

}  // namespace

std::string program(const std::string& name) { return program_folder() / name; }

Process::Process(const Words& command) {
  const auto out = folder_.write("out", "");
  const auto errors = folder_.write("errors", "");
  Words words = command;
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  id_ = fork();
  if (id_ < 0) throw std::runtime_error("can't start " + command.front());
  if (id_ > 0) return;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  dup2(open(out.c_str(), O_WRONLY), STDOUT_FILENO);
  dup2(open(errors.c_str(), O_WRONLY), STDERR_FILENO);
  execvp(arguments.front(), arguments.data());
  _exit(127);
}

Process::~Process() { stop(); }

std::string Process::first_line() const {
  for (int tries = 0; tries < 3000; ++tries) {
    const std::string text = output();
    if (const auto end = text.find('\n'); end != std::string::npos) return text.substr(0, end);
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  throw std::runtime_error("no line came: " + errors());
}

std::string Process::output() const { return read_file(folder_.path() / "out"); }
std::string Process::errors() const { return read_file(folder_.path() / "errors"); }

int Process::wait() {
  int status = 0;
  if (id_ > 0) waitpid(std::exchange(id_, 0), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

int Process::stop(int signal) {
  if (id_ > 0) kill(id_, signal);
  return wait();
}

ServerProcess::ServerProcess(const Words& flags, std::uint16_t port)
    : Process(server_command(flags, port)),
      address(parse_address(replaced(first_line(), "listening on ", ""))) {}

}  // namespace othismos
