#include "server/content/fields.h"

namespace othismos {
namespace {

constexpr std::size_t longest_text = 1000;

int line_of(const toml::source_region& source) { return static_cast<int>(source.begin.line); }

}  // namespace

Value::Value(const toml::node* node, std::string key, Where where)
    : node_(node), key_(std::move(key)), where_(std::move(where)) {
  if (node_) where_.line = line_of(node_->source());
}

int Value::number(int least, int most, int otherwise) const {
  if (!node_) return otherwise;
  const auto value = node_->value_exact<std::int64_t>();
  if (!value || *value < least || *value > most) {
    where_.fail("{} must be a whole number from {} to {}", key_, least, most);
  }
  return static_cast<int>(*value);
}

bool Value::flag(bool otherwise) const {
  if (node_ && !node_->is_boolean()) where_.fail("{} must be true or false", key_);
  return node_ ? node_->as_boolean()->get() : otherwise;
}

std::string Value::text() const {
  if (!node_) return "";
  if (!node_->is_string()) where_.fail("{} must be text in quotes", key_);
  const std::string& text = node_->as_string()->get();
  if (text.size() > longest_text) where_.fail("{} is over {} bytes long", key_, longest_text);
  return text;
}

std::optional<Throw> Value::dice() const {
  return node_ ? std::optional(read_throw(text(), where_)) : std::nullopt;
}

std::optional<Money> Value::money() const {
  return node_ ? std::optional(read_money(text(), where_)) : std::nullopt;
}

std::vector<Value> Value::list(int least, int most) const {
  std::vector<Value> values;
  if (!node_) return values;
  if (!node_->is_array()) where_.fail("{} must be a list in square brackets", key_);
  for (const toml::node& node : *node_->as_array()) values.emplace_back(&node, key_, where_);
  if (count(values) >= least && count(values) <= most) return values;
  if (least == most) where_.fail("{} must have {} entries, not {}", key_, least, count(values));
  where_.fail("{} must have {} to {} entries, not {}", key_, least, most, count(values));
}

const toml::table& Value::table() const {
  if (!node_ || !node_->is_table()) where_.fail("{} must be a table", key_);
  return *node_->as_table();
}

std::vector<std::string> Fields::keys() const {
  std::vector<std::string> keys;
  for (const auto& [key, node] : table_) keys.emplace_back(key.str());
  return keys;
}

Value Fields::maybe(const std::string& key) {
  read_.insert(key);
  return {table_.get(key), key, where_};
}

Value Fields::operator[](const std::string& key) {
  if (!table_.contains(key)) missing_.push_back(key);
  return maybe(key);
}

void Fields::done() const {
  for (const auto& [key, node] : table_) {
    if (read_.contains(key.str())) continue;
    Where{where_.file, line_of(key.source())}.fail("unknown key \"{}\"", key.str());
  }
  if (!missing_.empty()) where_.fail("the key \"{}\" is missing", missing_.front());
}

toml::table parse_toml(std::string_view text, const std::string& file) {
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    Where{file, line_of(error.source())}.fail("{}", error.description());
  }
}

}  // namespace othismos
