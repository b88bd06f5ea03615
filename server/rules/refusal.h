#pragma once

#include <fmt/core.h>

#include <optional>

#include "proto/wire.h"

namespace othismos {

using wire::Refusal;

// What a check says: nothing if all is well.
using Verdict = std::optional<Refusal>;

template <typename... Args>
Refusal refuse(Refusal::Code code, fmt::format_string<Args...> reason, Args&&... args) {
  Refusal refusal;
  refusal.set_code(code);
  refusal.set_reason(fmt::format(reason, std::forward<Args>(args)...));
  return refusal;
}

inline std::string reason_of(const Verdict& verdict) { return verdict ? verdict->reason() : ""; }

}  // namespace othismos
