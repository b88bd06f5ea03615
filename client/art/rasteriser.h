// The window's end of othismos-rasteriser. It never waits longer than it is told to.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "client/art/raster_messages.h"
#include "shared/system/child_process.h"

namespace othismos {

class Rasteriser {
 public:
  using Deadline = std::chrono::steady_clock::time_point;

  enum class Outcome { drawn, too_slow, failed };

  struct Result {
    Outcome outcome = Outcome::failed;
    std::chrono::microseconds cost{};
    RasterSize stated;
    RasterArea area;
    std::vector<std::uint8_t> pixels;
  };

  // Throws std::runtime_error if the program is not beside this one.
  Rasteriser();

  // Gives up any drawing that is in hand. The sizes are as in a RasterRequest.
  void begin(const std::string& svg, RasterSize size, RasterSize shape = {},
             RasterFinish finish = {});
  // Nothing if the drawing in hand is not done by then; it can be waited for again.
  std::optional<Result> await(Deadline deadline);
  void cancel();

 private:
  void start();
  void stop();
  // Returns false if the process has gone.
  bool transfer();
  RasterReply head() const;
  Result result();

  std::filesystem::path program_;
  std::optional<ChildProcess> process_;
  std::string unsent_;
  std::vector<std::uint8_t> reply_;  // Empty while no drawing is in hand.
  std::size_t received_ = 0;
};

}  // namespace othismos
