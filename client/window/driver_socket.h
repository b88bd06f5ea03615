// Both ends of the Unix socket that `--driver` opens.
#pragma once

#include <filesystem>

#include "client/window/driver_messages.h"

namespace othismos {

class DriverSocket {
 public:
  // Only its owner may connect. It takes the place of a socket that nobody listens on, and of
  // nothing else. Throws std::system_error.
  explicit DriverSocket(std::filesystem::path path);
  DriverSocket(const DriverSocket&) = delete;
  DriverSocket& operator=(const DriverSocket&) = delete;
  ~DriverSocket();

  // Nothing if nobody has connected, or the last is still to be answered. It hangs up on nonsense.
  std::optional<DriverRequest> next();
  void answer(const DriverAnswer& answer);

 private:
  void hang_up();

  std::filesystem::path path_;
  int listener_ = -1;
  int asker_ = -1;
};

// Nothing if no client is there, or it quits or takes half a minute.
std::optional<DriverAnswer> ask_driver(const std::filesystem::path& path,
                                       const DriverRequest& request);

}  // namespace othismos
