#include "shared/reading/faults.h"

#include <fmt/format.h>

#include <algorithm>

namespace othismos {

void Faults::add(const ContentError& error) {
  ++count_;
  remarks_.emplace(error.where().file, error.where().line, error.what());
}

void Faults::add_unknown(const UnknownId& error) {
  if (!may_be_unparsed(error.id())) return add(error);
  ++count_;
}

void Faults::mention(Mention mention) {
  if (!mention.name.empty()) mentions_.push_back(std::move(mention));
}

void Faults::give_up() {
  ++count_;
  throw ContentError("this follows from another fault");
}

void Faults::mark_unparsed(std::string_view text) {
  // Without its zeros, the ids in a UTF-16 file can be found too.
  std::ranges::remove_copy(text, std::back_inserter(unparsed_), '\0');
}

bool Faults::may_be_unparsed(std::string_view id) const {
  return !id.empty() && unparsed_.find(id) != std::string::npos;
}

std::vector<std::string> Faults::remarks() const {
  std::vector<std::string> lines;
  lines.reserve(remarks_.size());
  for (const auto& [file, line, text] : remarks_) lines.push_back(text);
  return lines;
}

void Faults::throw_any() const {
  if (count_ > 0) throw ContentError(fmt::to_string(fmt::join(remarks(), "\n")));
}

}  // namespace othismos
