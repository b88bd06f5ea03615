// Reading TOML strictly: each value knows its place, and a key that nobody reads is an error.
#pragma once

#include <toml++/toml.h>

#include <functional>
#include <set>

#include "shared/reading/faults.h"
#include "shared/reading/shape.h"
#include "shared/reading/words.h"

namespace othismos {

// The value of a key. If the key is absent, each reading gives its default. So does a faulty value,
// once it is noted, so that the rest of its table is still read.
class Value {
 public:
  // A whole file.
  Value(const toml::table& file, Where where, Faults& faults);

  explicit operator bool() const { return node_ != nullptr; }
  bool is_list() const;
  const Where& where() const { return where_; }
  Faults& faults() const { return *faults_; }

  int number(int least, int most) const { return number(least, most, std::max(least, 0)); }
  int number(int least, int most, int otherwise) const;
  float real(float least, float most, float otherwise = 0) const;
  bool flag(bool otherwise = false) const;
  std::string text() const;
  // Text that is also noted as a Mention.
  std::string name_of(const char* kind) const;

  // Text that `parse` makes something of, given its place. `expected` says what it must be.
  template <typename T>
  std::optional<T> parsed(std::string_view expected, const auto& parse) const {
    note("string");
    return read(std::optional<T>(), [&] { return parse(quoted(expected), where_); });
  }

  template <typename Enum>
  Enum choice(Choices choices) const {
    if (note("string")) shape_->choices.insert(choices.begin(), choices.end());
    return static_cast<Enum>(read(0, [&] { return read_choice(quoted(), choices, where_); }));
  }

  template <typename T>
  const T* id(const ByName<T>& all, const char* kind) const {
    if (note("string")) {
      for (const auto& known : all) shape_->ids.insert(known.first);
    }
    return read<const T*>(nullptr, [&] { return &read_id(quoted(), all, kind, where_); });
  }

  template <typename T>
  std::vector<const T*> ids(const ByName<T>& all, const char* kind) const {
    std::vector<const T*> found;
    for (const Value& value : read(std::vector<Value>{}, [&] { return list(); })) {
      if (const T* one = value.id(all, kind)) found.push_back(one);
    }
    return found;
  }

  template <std::size_t size>
  std::array<int, size> numbers(int least, int most, int otherwise = 0) const {
    std::array<int, size> all{};
    all.fill(otherwise);
    auto out = all.begin();
    for (const Value& value : read(std::vector<Value>{}, [&] { return list(size, size); }))
      *out++ = value.number(least, most);
    return all;
  }

  // The readings below have no default to go on with, and so give up at a fault.
  std::vector<Value> list(int least = 0, int most = 1000) const;
  const toml::table& table() const;

  // A choice that decides which other keys belong.
  template <typename Enum>
  Enum deciding_choice(Choices choices) const {
    const int before = faults_->count();
    const auto chosen = choice<Enum>(choices);
    if (faults_->count() > before) faults_->give_up();
    return chosen;
  }

  // A definition whose values the reader will judge by. The key must be there.
  template <typename T>
  const T& definition(const ByName<T>& all, const char* kind) const {
    const T* found = id(all, kind);
    if (!found) faults_->give_up();
    faults_->rely_on(*found);
    return *found;
  }

 private:
  friend class Fields;
  Value(const toml::node* node, std::string key, Where where, Faults& faults, Shape* shape);

  // Returns whether a survey is being made.
  bool note(const char* type) const;

  template <typename T>
  T read(T otherwise, const auto& reading) const {
    if (node_) faults_->attempt([&] { otherwise = reading(); });
    return otherwise;
  }

  const std::string& quoted(std::string_view expected = "text in quotes") const;
  [[noreturn]] void refuse(std::string_view cause) const;

  const toml::node* node_;
  std::string key_;
  Where where_;
  Faults* faults_;
  Shape* shape_;
};

class Fields {
 public:
  explicit Fields(const Value& value);

  const Where& where() const { return where_; }
  Faults& faults() const { return faults_; }
  // For a table whose keys are the maker's own.
  std::vector<std::string> keys();
  Value maybe(const std::string& key);
  Value operator[](const std::string& key);

  // Notes the unknown keys, or else the missing ones, since a misspelt key is both.
  void check_keys() const;

  // The same, and gives up if the table has any fault. Past this its values can be trusted.
  void done() const;

 private:
  const toml::table& table_;
  Where where_;
  Faults& faults_;
  Shape* shape_;
  bool has_own_keys_ = false;
  int earlier_faults_;
  std::set<std::string, std::less<>> read_;
  std::vector<std::string> missing_;
};

// A table may hold what a mod has moved into it, so a key or a value is asked for its own file.
Where where_of(const toml::source_region& source);

toml::table parse_toml(std::string_view text, const std::string& file);

// Hands a whole file to `read`, and then notes any key that it left unread.
void read_toml(std::string_view text, const std::string& file, Faults& faults,
               const std::function<void(Fields&)>& read);

}  // namespace othismos
