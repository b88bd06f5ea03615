// Checks on what people type. `what` is its name in a refusal.
#pragma once

#include "server/names/names.h"
#include "server/rules/refusal.h"
#include "shared/text.h"

namespace othismos {

inline Verdict check_line(const char* what, const std::string& text, int longest) {
  const auto fault = fault_in_line(text, longest);
  return fault ? Verdict(refuse(Refusal::BAD_TEXT, "The {} {}.", what, *fault)) : std::nullopt;
}

// It may be left out.
inline Verdict check_reason(const std::string& reason) {
  return trimmed(reason).empty() ? Verdict() : check_line("reason", trimmed(reason), longest_chat);
}

inline Verdict check_visible(const std::string& name) {
  if (!is_blank(name)) return {};
  return refuse(Refusal::BAD_TEXT, "The name has nothing in it that can be seen.");
}

}  // namespace othismos
