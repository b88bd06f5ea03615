// What the readers ask of a TOML value, noted as they read. The schemas that editors use are made
// from it, so that they can't drift from the readers.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>

namespace othismos {

struct Shape {
  // Where to note what is asked of one part of this.
  Shape* key(const std::string& name) { return made(keys[name]); }
  Shape* any_key() { return made(others); }
  Shape* entry() { return made(entries); }

  void allow(double least, double most) {
    range = {std::min(least, range ? range->first : least),
             std::max(most, range ? range->second : most)};
  }

  std::set<std::string> types;  // As JSON Schema names them.
  std::optional<std::pair<double, double>> range;
  std::set<std::string> choices;  // No other word will do.
  std::set<std::string> ids;      // There may be others.
  std::map<std::string, std::unique_ptr<Shape>> keys;
  std::unique_ptr<Shape> others;  // Of a table whose keys are the maker's own.
  std::unique_ptr<Shape> entries;

 private:
  static Shape* made(std::unique_ptr<Shape>& part) {
    if (!part) part = std::make_unique<Shape>();
    return part.get();
  }
};

}  // namespace othismos
