#include "client/state/local_server.h"

#include <fcntl.h>
#include <spdlog/logger.h>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <optional>
#include <system_error>

#include "shared/folders.h"

namespace othismos {
namespace {

std::string server_program() { return program_folder() / "othismos-server"; }

// Nothing at the end of the output.
std::optional<std::string> read_line(int file) {
  std::string line;
  for (char byte = 0; read(file, &byte, 1) == 1; line += byte) {
    if (byte == '\n') return line;
  }
  return line.empty() ? std::nullopt : std::optional(line);
}

// A log that can't be kept is no reason not to play, so standard error then takes its place.
spdlog::sink_ptr log_sink() try {
  constexpr std::size_t largest_log = 1 << 20;
  spdlog::file_event_handlers events;
  // It holds players' names and addresses.
  events.after_open = [](const std::string&, std::FILE* file) { fchmod(fileno(file), 0600); };
  return std::make_shared<spdlog::sinks::rotating_file_sink_st>(user_folder() / "server.log",
                                                                largest_log, 1, false, events);
} catch (const spdlog::spdlog_ex&) {
  return std::make_shared<spdlog::sinks::stderr_sink_st>();
}

spdlog::logger open_log() {
  spdlog::logger log("server", log_sink());
  log.set_pattern("%v");
  log.flush_on(spdlog::level::info);
  return log;
}

}  // namespace

LocalServer::LocalServer(const Address& listen, bool plaintext) {
  constexpr std::string_view ready = "listening on ";
  start(listen, plaintext);
  spdlog::logger log = open_log();
  std::string last = server_program() + " did not run.";
  while (const auto line = read_line(output_)) {
    log.info(last = *line);
    if (!last.starts_with(ready)) continue;
    port_ = parse_address(last.substr(ready.size())).port;
    log_copier_ = std::thread([log, output = output_]() mutable {
      while (const auto later = read_line(output)) log.info(*later);
    });
    return;
  }
  stop();
  throw std::runtime_error(last);
}

LocalServer::~LocalServer() { stop(); }

void LocalServer::start(const Address& listen, bool plaintext) {
  const std::string program = server_program();
  const std::string address = listen.text();
  std::array<int, 2> ends{};
  process_ = pipe2(ends.data(), O_CLOEXEC) == 0 ? fork() : -1;
  if (process_ < 0) {
    throw std::system_error(errno, std::generic_category(), "Can't start a server");
  }
  if (process_ == 0) {
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    dup2(ends[1], STDOUT_FILENO);
    dup2(ends[1], STDERR_FILENO);
    execl(program.c_str(), program.c_str(), "--listen", address.c_str(),
          plaintext ? "--plaintext" : nullptr, nullptr);
    _exit(1);
  }
  close(ends[1]);
  output_ = ends[0];
}

void LocalServer::stop() {
  kill(process_, SIGTERM);
  waitpid(process_, nullptr, 0);
  if (log_copier_.joinable()) log_copier_.join();
  close(output_);
}

}  // namespace othismos
