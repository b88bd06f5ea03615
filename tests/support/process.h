#pragma once

#include <sys/types.h>

#include <csignal>
#include <string>
#include <vector>

#include "shared/address.h"
#include "tests/harness/files.h"

namespace othismos {

using Words = std::vector<std::string>;

// The path of one of this project's programs.
std::string program(const std::string& name);

// A child that never outlives this object, or the test.
class Process {
 public:
  explicit Process(const Words& command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  // Waits for a whole line of standard output. Throws if none comes.
  std::string first_line() const;
  std::string output() const;
  std::string errors() const;

  // The exit status, or -1 if a signal ended it.
  int wait();
  int stop(int signal = SIGTERM);
  pid_t id() const { return id_; }

 private:
  ScratchFolder folder_;
  pid_t id_ = 0;
};

class ServerProcess : public Process {
 public:
  explicit ServerProcess(const Words& flags, std::uint16_t port = 0);

  const Address address;
};

}  // namespace othismos
