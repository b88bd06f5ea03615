#include "server/content/mods/edits.h"

#include <fmt/format.h>

#include "server/rules/values.h"
#include "shared/reading/fields.h"

namespace othismos {
namespace {

enum class Edit : std::uint8_t { change, append, remove };
constexpr std::size_t most_edits = 5000;

using KeyPath = std::vector<std::string>;

std::string dotted(const KeyPath& path) { return fmt::to_string(fmt::join(path, ".")); }

// Whether one is the other, or a part of it.
bool overlap(const KeyPath& one, const KeyPath& other) {
  const auto [mine, theirs] = std::ranges::mismatch(one, other);
  return mine == one.end() || theirs == other.end();
}

// How many keys it takes to name a definition: [rules] is one, and [creature.boar] two.
std::size_t depth_of_definition(const std::string& kind) {
  return has(std::array{"rules", "abilities", "phalanx", "campaign"}, kind) ? 1 : 2;
}

class Editor {
 public:
  Editor(std::list<DefinitionFile>& files, const std::vector<Manifest>& mods, Faults& faults)
      : files_(files), mods_(mods), faults_(faults) {}

  void carry_out(DefinitionFile& file) {
    for (const Edit edit : {Edit::remove, Edit::change, Edit::append}) {
      const char* name = edit_names.at(static_cast<std::size_t>(edit));
      toml::node* found = file.table.get(name);
      if (!found) continue;
      if (!found->is_table())
        faults_.add({where_of(found->source()), fmt::format("{} must be a table", name)});
      toml::table edits = found->is_table() ? std::move(*found->as_table()) : toml::table();
      file.table.erase(name);
      mod_ = file.mod;
      edit_ = edit;
      go_through(edits, {});
    }
  }

  std::vector<Removal> removals;

 private:
  struct Touch {
    KeyPath path;
    std::string mod;
    Edit edit;
    bool of_entries;  // It adds to a list or takes from it, and leaves the rest.
    Where where;
  };

  void go_through(toml::table& edits, const KeyPath& to) {
    for (auto&& entry : edits) {
      if (++edits_ == most_edits + 1)
        faults_.add({where_of(entry.first.source()),
                     fmt::format("a match's mods may alter {} keys and tables", most_edits)});
      if (edits_ > most_edits) return;
      KeyPath path = to;
      path.emplace_back(entry.first.str());
      faults_.attempt([&] { carry_out(path, entry.first, entry.second); });
    }
  }

  void carry_out(const KeyPath& path, const toml::key& key, toml::node& value) {
    const Where where = where_of(key.source());
    const std::size_t depth = depth_of_definition(path.front());
    if (path.size() < depth && value.is_table()) return go_through(*value.as_table(), path);
    if (path.size() < depth) where.fail("{} must be a table", dotted(path));
    toml::table* holder = holder_of(path, depth, where);
    toml::node* present = holder ? holder->get(key) : nullptr;
    if (present && present->is_table() && value.is_table())
      return go_through(*value.as_table(), path);
    const Touch touch{path, mod_, edit_, edit_ != Edit::change && value.is_array(), where};
    check_clash(touch);
    if (!holder || (!present && (path.size() == depth || edit_ == Edit::remove)))
      throw UnknownId(where, path.size() == depth ? "definition" : "key", dotted(path));
    if (touch.of_entries && present && !present->is_array())
      where.fail("{} is not a list", dotted(path));
    if (edit_ == Edit::append && !value.is_array())
      where.fail("what is appended must be a list in square brackets");
    if (touch.of_entries && present) merge(*present->as_array(), *value.as_array(), where);
    const bool whole_removal = edit_ == Edit::remove && !touch.of_entries;
    if (whole_removal && value.value_exact<bool>() != true)
      where.fail("to remove {}, set it to true", dotted(path));
    holder->erase(key);
    if (whole_removal) {
      removals.push_back({path.back(), where});
    } else {
      value.visit([&](auto& moved) { holder->insert(key, std::move(moved)); });
    }
    touches_.push_back(touch);
  }

  // The result is left in the mod's list, so that a fault in its length is told of the mod.
  void merge(toml::array& present, toml::array& own, const Where& where) const {
    std::set<std::string> unwanted;
    if (edit_ == Edit::remove) {
      for (const toml::node& entry : own) {
        if (!entry.is_string()) where.fail("only words in quotes can be removed from a list");
        unwanted.insert(entry.as_string()->get());
      }
      own.clear();
    }
    std::ptrdiff_t kept = 0;
    for (toml::node& entry : present) {
      // Another mod may have removed it, so one that is not there is no fault.
      if (entry.is_string() && unwanted.contains(entry.as_string()->get())) continue;
      entry.visit([&](auto& moved) { own.insert(own.cbegin() + kept++, std::move(moved)); });
    }
  }

  // The table that has the path's last key, or would have. Null if no file has its definition.
  toml::table* holder_of(const KeyPath& path, std::size_t depth, const Where& where) {
    for (DefinitionFile& file : files_) {
      toml::table* kind = depth == 1 ? &file.table : file.table[path[0]].as_table();
      if (!kind || !kind->contains(path[depth - 1])) continue;
      if (!file.mod.empty() && file.mod != mod_ && !builds_on(mods_, mod_, file.mod))
        where.fail("{} is in {}, so this mod's needs must name {}", dotted(path), file.where.file,
                   file.mod);
      for (std::size_t step = depth - 1; kind && step + 1 < path.size(); ++step)
        kind = (*kind)[path[step]].as_table();
      return kind;
    }
    return nullptr;
  }

  // Two mods may add to one list, or take from it. Otherwise only one that builds on the other has
  // the last word.
  void check_clash(const Touch& touch) const {
    for (const Touch& earlier : touches_) {
      if (!overlap(touch.path, earlier.path) || (touch.of_entries && earlier.of_entries)) continue;
      if (earlier.mod == mod_ ? earlier.edit != edit_ : builds_on(mods_, mod_, earlier.mod))
        continue;
      touch.where.fail("this clashes with {}:{}: both alter {}", earlier.where.file,
                       earlier.where.line, dotted(std::min(touch.path, earlier.path)));
    }
  }

  std::list<DefinitionFile>& files_;
  const std::vector<Manifest>& mods_;
  Faults& faults_;
  std::vector<Touch> touches_;
  std::size_t edits_ = 0;
  std::string mod_;  // These two are of the table in hand.
  Edit edit_ = Edit::change;
};

}  // namespace

std::vector<Removal> carry_out_edits(std::list<DefinitionFile>& files,
                                     const std::vector<Manifest>& mods, Faults& faults) {
  Editor editor(files, mods, faults);
  for (DefinitionFile& file : files) {
    if (!file.mod.empty()) editor.carry_out(file);
  }
  return std::move(editor.removals);
}

void blame_removals(const std::vector<Removal>& removals, Faults& faults) {
  if (faults.count() == 0) return;
  const std::string told = fmt::to_string(fmt::join(faults.remarks(), "\n"));
  for (const auto& [key, where] : removals) {
    if (told.find('"' + key + '"') != std::string::npos)
      faults.add({where, fmt::format("{:?} is removed here, and is still needed", key)});
  }
}

}  // namespace othismos
