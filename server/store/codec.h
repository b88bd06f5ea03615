// What all the codecs use.
#pragma once

#include "proto/stored.h"
#include "server/rules/content.h"

namespace othismos {

// Throws std::runtime_error if the content has no such definition.
template <typename T>
const T& stored_id(const ById<T>& all, const std::string& id) {
  const T* found = find(all, id);
  if (!found) throw std::runtime_error("the content no longer defines \"" + id + "\"");
  return *found;
}

// Null for an empty id.
template <typename T>
const T* stored_or_none(const ById<T>& all, const std::string& id) {
  return id.empty() ? nullptr : &stored_id(all, id);
}

template <typename T>
std::vector<const T*> stored_ids(const ById<T>& all, const wire::List<std::string>& ids) {
  std::vector<const T*> found;
  for (const std::string& id : ids) found.push_back(&stored_id(all, id));
  return found;
}

inline std::optional<int> maybe(bool present, int value) {
  return present ? std::optional(value) : std::nullopt;
}

// For a list of fixed length.
void copy_stored(const auto& from, auto& to) {
  std::copy_n(from.begin(), std::min(count(from), count(to)), to.begin());
}

}  // namespace othismos
