#include "shared/reading/fields.h"

#include <cmath>

#include "shared/text.h"

namespace othismos {
namespace {

int line_of(const toml::source_region& source) { return static_cast<int>(source.begin.line); }

// Where the part of a dotted key that begins there would end, with the spaces round it.
std::size_t end_of_key_part(std::string_view line, std::size_t at) {
  const auto skip = [&](std::string_view letters) {
    at = std::min(line.find_first_not_of(letters, at), line.size());
  };
  skip(" \t");
  if (at < line.size() && (line[at] == '"' || line[at] == '\'')) {
    const char quote = line[at++];
    while (at < line.size() && line[at] != quote) at += quote == '"' && line[at] == '\\' ? 2 : 1;
    ++at;
  } else {
    skip("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-");
  }
  skip(" \t");
  return at;
}

// The parser bounds the nesting of brackets but not that of dots, which can overflow its stack.
void check_key_depth(std::string_view line, const Where& where) {
  constexpr int most_dots = 32;
  for (std::size_t first = line.find('.'); first < line.size(); first = line.find('.', first + 1)) {
    int dots = 0;
    for (std::size_t at = first; line.substr(at).starts_with('.'); ++dots) {
      if (dots == most_dots) where.fail("a key may have {} dots", most_dots);
      const std::size_t end = end_of_key_part(line, at + 1);
      // A row of dots is no key, and may well rule off a comment.
      if (line.find_first_not_of(" \t", at + 1) >= end) break;
      at = end;
    }
  }
}

void check_lines(std::string_view text, const std::string& file) {
  for (Where where{file, 1}; !text.empty(); ++where.line) {
    const std::string_view line = text.substr(0, text.find('\n'));
    if (!is_utf8(line)) where.fail("this is not UTF-8; save the file in that encoding");
    check_key_depth(line, where);
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
}

}  // namespace

Where where_of(const toml::source_region& source) {
  return {source.path ? *source.path : "", line_of(source)};
}

Value::Value(const toml::table& file, Where where, Faults& faults)
    : Value(&file, "the file", std::move(where), faults, faults.survey()) {}

Value::Value(const toml::node* node, std::string key, Where where, Faults& faults, Shape* shape)
    : node_(node),
      key_(std::move(key)),
      where_(node ? where_of(node->source()) : std::move(where)),
      faults_(&faults),
      shape_(shape) {}

bool Value::note(const char* type) const {
  if (shape_) shape_->types.insert(type);
  return shape_ != nullptr;
}

int Value::number(int least, int most, int otherwise) const {
  if (note("integer")) shape_->allow(least, most);
  return read(otherwise, [&] {
    const auto value = node_->value_exact<std::int64_t>();
    if (!value || *value < least || *value > most) {
      where_.fail("{} must be a whole number from {} to {}", key_, least, most);
    }
    return static_cast<int>(*value);
  });
}

float Value::real(float least, float most, float otherwise) const {
  if (note("number")) shape_->allow(least, most);
  return read(otherwise, [&] {
    const double value = node_->value<double>().value_or(NAN);
    if (std::isnan(value) || value < least || value > most)
      where_.fail("{} must be a number from {} to {}", key_, least, most);
    return static_cast<float>(value);
  });
}

bool Value::flag(bool otherwise) const {
  note("boolean");
  return read(otherwise, [&] {
    if (!node_->is_boolean()) where_.fail("{} must be true or false", key_);
    return node_->as_boolean()->get();
  });
}

const std::string& Value::quoted(std::string_view expected) const {
  if (!node_->is_string()) where_.fail("{} must be {}", key_, expected);
  const std::string& text = node_->as_string()->get();
  if (text.size() > longest_text) where_.fail("{} is over {} bytes long", key_, longest_text);
  return text;
}

std::string Value::text() const {
  note("string");
  return read(std::string(), [&] { return quoted(); });
}

std::string Value::name_of(const char* kind) const {
  std::string name = text();
  faults_->mention({where_, kind, name});
  return name;
}

void Value::refuse(std::string_view cause) const {
  faults_->add({where_, fmt::format("{} {}", key_, cause)});
  faults_->give_up();
}

bool Value::is_list() const { return node_ != nullptr && node_->is_array(); }

std::vector<Value> Value::list(int least, int most) const {
  Shape* entry = note("array") ? shape_->entry() : nullptr;
  std::vector<Value> values;
  if (!node_) return values;
  if (!node_->is_array()) refuse("must be a list in square brackets");
  for (const toml::node& node : *node_->as_array())
    values.push_back({&node, key_, where_, *faults_, entry});
  if (std::ssize(values) >= least && std::ssize(values) <= most) return values;
  if (least == most) refuse(fmt::format("must have {} entries, not {}", least, std::ssize(values)));
  refuse(fmt::format("must have {} to {} entries, not {}", least, most, std::ssize(values)));
}

const toml::table& Value::table() const {
  note("object");
  if (!node_ || !node_->is_table()) refuse("must be a table");
  return *node_->as_table();
}

Fields::Fields(const Value& value)
    : table_(value.table()),
      where_(value.where()),
      faults_(value.faults()),
      shape_(value.shape_),
      earlier_faults_(faults_.count()) {}

std::vector<std::string> Fields::keys() {
  has_own_keys_ = true;
  std::vector<std::string> keys;
  for (const auto& [key, node] : table_) keys.emplace_back(key.str());
  return keys;
}

Value Fields::maybe(const std::string& key) {
  read_.insert(key);
  Shape* shape = nullptr;
  if (shape_) shape = has_own_keys_ ? shape_->any_key() : shape_->key(key);
  return {table_.get(key), key, where_, faults_, shape};
}

Value Fields::operator[](const std::string& key) {
  if (!table_.contains(key)) missing_.push_back(key);
  return maybe(key);
}

void Fields::check_keys() const {
  const int before = faults_.count();
  for (const auto& [key, node] : table_) {
    if (read_.contains(key.str())) continue;
    faults_.add({where_of(key.source()), fmt::format("unknown key \"{}\"", key.str())});
  }
  if (faults_.count() > before) return;
  for (const std::string& key : missing_)
    faults_.add({where_, fmt::format("the key \"{}\" is missing", key)});
}

void Fields::done() const {
  check_keys();
  if (faults_.count() > earlier_faults_) faults_.give_up();
}

toml::table parse_toml(std::string_view text, const std::string& file) {
  check_lines(text, file);
  try {
    return toml::parse(text, file);
  } catch (const toml::parse_error& error) {
    Where{file, line_of(error.source())}.fail("{}", error.description());
  }
}

void read_toml(std::string_view text, const std::string& file, Faults& faults,
               const std::function<void(Fields&)>& read) {
  faults.attempt([&] {
    const toml::table table = parse_toml(text, file);
    Fields fields({table, {file}, faults});
    read(fields);
    fields.check_keys();
  });
}

}  // namespace othismos
