#include "client/state/local_server.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/sinks/stdout_sinks.h>

#include "shared/address.h"
#include "shared/system/folders.h"

namespace othismos {
namespace {

std::string server_program() { return program_folder() / "othismos-server"; }

// A log that can't be kept is no reason not to play, so standard error then takes its place.
spdlog::sink_ptr log_sink() try {
  constexpr std::size_t largest_log = 1 << 20;
  spdlog::file_event_handlers events;
  // It holds players' names and addresses.
  events.after_open = [](const std::string& path, std::FILE*) {
    using std::filesystem::perms;
    std::error_code ignored;
    permissions(std::filesystem::path(path), perms::owner_read | perms::owner_write, ignored);
  };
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

LocalServer::LocalServer(const std::vector<std::string>& flags)
    : process_(server_program(), flags, ChildProcess::Errors::with_output,
               ChildProcess::Ending::asked) {
  constexpr std::string_view ready = "listening on ";
  spdlog::logger log = open_log();
  while (const auto line = process_.read_line()) {
    log.info(*line);
    if (!line->starts_with(ready)) {
      first_words_.push_back(*line);
      continue;
    }
    port_ = parse_address(line->substr(ready.size())).port;
    log_copier_ = std::thread([this, log]() mutable {
      while (const auto later = process_.read_line()) log.info(*later);
    });
    return;
  }
  throw Failure(first_words_.empty() ? std::vector{server_program() + " did not run."}
                                     : first_words_);
}

LocalServer::~LocalServer() {
  process_.end();
  log_copier_.join();
}

}  // namespace othismos
