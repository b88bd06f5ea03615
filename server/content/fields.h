// Reading TOML strictly: each value knows its place, and a key that nobody reads is an error.
#pragma once

#include <toml++/toml.h>

#include <set>

#include "server/content/words.h"

namespace othismos {

// The value of a key. If the key is absent, each reading gives its default.
class Value {
 public:
  Value(const toml::node* node, std::string key, Where where);

  explicit operator bool() const { return node_ != nullptr; }
  const Where& where() const { return where_; }

  int number(int least, int most) const { return number(least, most, std::max(least, 0)); }
  int number(int least, int most, int otherwise) const;
  bool flag(bool otherwise = false) const;
  std::string text() const;
  std::optional<Throw> dice() const;
  std::optional<Money> money() const;
  std::vector<Value> list(int least = 0, int most = 1000) const;
  const toml::table& table() const;

  template <typename Enum>
  Enum choice(Choices choices) const {
    return static_cast<Enum>(node_ ? read_choice(text(), choices, where_) : 0);
  }

  template <typename T>
  const T* id(const ById<T>& all, const char* kind) const {
    return node_ ? &read_id(text(), all, kind, where_) : nullptr;
  }

  template <typename T>
  std::vector<const T*> ids(const ById<T>& all, const char* kind) const {
    std::vector<const T*> found;
    for (const Value& value : list()) found.push_back(value.id(all, kind));
    return found;
  }

  template <std::size_t size>
  std::array<int, size> numbers(int least, int most, int otherwise = 0) const {
    std::array<int, size> all{};
    all.fill(otherwise);
    auto out = all.begin();
    for (const Value& value : list(size, size)) *out++ = value.number(least, most);
    return all;
  }

 private:
  const toml::node* node_;
  std::string key_;
  Where where_;
};

class Fields {
 public:
  explicit Fields(const Value& value) : table_(value.table()), where_(value.where()) {}

  const Where& where() const { return where_; }
  std::vector<std::string> keys() const;
  Value maybe(const std::string& key);
  Value operator[](const std::string& key);

  // Reports unknown keys before missing ones, since a misspelt key is both.
  void done() const;

 private:
  const toml::table& table_;
  Where where_;
  std::set<std::string, std::less<>> read_;
  std::vector<std::string> missing_;
};

toml::table parse_toml(std::string_view text, const std::string& file);

}  // namespace othismos
