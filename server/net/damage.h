// For work within a commit. One damaged record must not stop the server, or halt the match of
// others.
#pragma once

#include <spdlog/spdlog.h>

#include <functional>

#include "server/store/sql.h"

namespace othismos {

// The work must do all that can throw before it writes. `loss` is for the log.
inline void unless_damaged(const std::string& loss, const std::function<void()>& work) {
  try {
    work();
  } catch (const StoreFailure&) {
    throw;
  } catch (const std::exception& error) {
    spdlog::error("{}: {}", loss, error.what());
  }
}

}  // namespace othismos
