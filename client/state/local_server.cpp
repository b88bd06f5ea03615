#include "client/state/local_server.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <system_error>

#include "shared/folders.h"

namespace othismos {
namespace {

// Empty at the end of the output.
std::string read_line(int file) {
  std::string line;
  for (char byte = 0; read(file, &byte, 1) == 1 && byte != '\n';) line += byte;
  return line;
}

}  // namespace

LocalServer::LocalServer(const Address& listen, bool plaintext) {
  const std::string program = program_folder() / "othismos-server";
  const std::string address = listen.text();
  std::array<int, 2> ends{};
  process_ = pipe2(ends.data(), O_CLOEXEC) == 0 ? fork() : -1;
  if (process_ < 0) {
    throw std::system_error(errno, std::generic_category(), "Can't start a server");
  }
  if (process_ == 0) {
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    // Nobody reads its log after the start, and a full pipe must not stop it.
    fcntl(ends[1], F_SETFL, O_NONBLOCK);
    dup2(ends[1], STDOUT_FILENO);
    dup2(ends[1], STDERR_FILENO);
    execl(program.c_str(), program.c_str(), "--listen", address.c_str(),
          plaintext ? "--plaintext" : nullptr, nullptr);
    _exit(1);
  }
  close(ends[1]);
  output_ = ends[0];

  constexpr std::string_view ready = "listening on ";
  std::string last = program + " did not run.";
  for (std::string line; !(line = read_line(output_)).empty(); last = line) {
    if (!line.starts_with(ready)) continue;
    port_ = parse_address(line.substr(ready.size())).port;
    return;
  }
  stop();
  throw std::runtime_error(last);
}

LocalServer::~LocalServer() { stop(); }

void LocalServer::stop() const {
  kill(process_, SIGTERM);
  waitpid(process_, nullptr, 0);
  close(output_);
}

}  // namespace othismos
