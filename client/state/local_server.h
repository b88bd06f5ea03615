#pragma once

#include <thread>

#include "shared/system/child_process.h"

namespace othismos {

// A server process that lasts as long as this object, or this program. What it says is kept in
// server.log, in the user's folder.
class LocalServer {
 public:
  // Its message is the last of the server's words.
  struct Failure : std::runtime_error {
    explicit Failure(std::vector<std::string> lines)
        : std::runtime_error(lines.back()), words(std::move(lines)) {}
    std::vector<std::string> words;
  };

  // Returns once it listens, or throws a Failure.
  explicit LocalServer(const std::vector<std::string>& flags);
  LocalServer(const LocalServer&) = delete;
  LocalServer& operator=(const LocalServer&) = delete;
  ~LocalServer();

  std::uint16_t port() const { return port_; }
  // Before it listened.
  const std::vector<std::string>& first_words() const { return first_words_; }

 private:
  ChildProcess process_;
  std::vector<std::string> first_words_;
  std::thread log_copier_;
  std::uint16_t port_ = 0;
};

}  // namespace othismos
