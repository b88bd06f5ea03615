// Keeps what has been made of a text, for as long as it is asked for.
#pragma once

#include <bit>
#include <unordered_map>

#include "client/paint/typesetter.h"

namespace othismos {

template <typename Text>
using TextKey = std::pair<Text, Setting>;

// These two let a text be looked up without being copied.
struct TextKeyHash {
  using is_transparent = void;

  template <typename Text>
  std::size_t operator()(const TextKey<Text>& key) const {
    return std::hash<std::string_view>()(key.first) +
           std::size_t{31} * std::bit_cast<std::uint32_t>(key.second.size) +
           std::size_t{8191} * std::bit_cast<std::uint32_t>(key.second.width);
  }
};

struct SameTextKey {
  using is_transparent = void;

  bool operator()(const auto& one, const auto& other) const {
    return one.second == other.second && one.first == other.first;
  }
};

template <typename Value>
class TextCache {
 public:
  const Value& get(const std::string& text, const Setting& setting, const auto& make) {
    auto found = entries_.find(TextKey<std::string_view>(text, setting));
    if (found == entries_.end()) {
      Entry entry{make()};
      found = entries_.emplace(TextKey<std::string>(text, setting), std::move(entry)).first;
    }
    found->second.used = true;
    return found->second.value;
  }

  // Drops all that has not been used since the last call.
  void sweep() {
    std::erase_if(entries_, [](const auto& entry) { return !entry.second.used; });
    for (auto& [key, entry] : entries_) entry.used = false;
  }

  void clear() { entries_.clear(); }
  std::size_t size() const { return entries_.size(); }

 private:
  struct Entry {
    Value value;
    bool used = true;
  };

  std::unordered_map<TextKey<std::string>, Entry, TextKeyHash, SameTextKey> entries_;
};

}  // namespace othismos
