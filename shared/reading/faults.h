// Gathers all that is wrong with a content folder, so that one run can tell of it. What may be only
// the consequence of a fault already found is left untold.
#pragma once

#include <set>
#include <tuple>
#include <vector>

#include "shared/reading/content_error.h"

namespace othismos {

struct Shape;

// A name that only a client looks up, and does without if it leads nowhere.
struct Mention {
  Where where;
  std::string kind;
  std::string name;
};

class Faults {
 public:
  Faults() = default;
  // Whatever is asked of each TOML file is also noted there.
  explicit Faults(Shape& survey) : survey_(&survey) {}

  Shape* survey() const { return survey_; }

  // Returns whether the work met no fault. What it throws after an earlier fault of its own is
  // dropped, since by then it was judging by stand-in values.
  bool attempt(const auto& work) {
    const int before = count_;
    try {
      work();
    } catch (const UnknownId& error) {
      if (count_ == before) add_unknown(error);
    } catch (const ContentError& error) {
      if (count_ == before) add(error);
    }
    return count_ == before;
  }

  void add(const ContentError& error);

  // Of something that can be played, though perhaps not as its maker expects.
  template <typename... Args>
  void warn(const Where& where, fmt::format_string<Args...> cause, Args&&... args) {
    const std::string text = "warning: " + fmt::format(cause, std::forward<Args>(args)...);
    remarks_.emplace(where.file, where.line, where.tell(text));
  }

  // Kept until all the files are known. An empty name asks for nothing.
  void mention(Mention mention);
  const std::vector<Mention>& mentions() const { return mentions_; }

  // Leaves the present attempt, over a fault that has been told already.
  [[noreturn]] void give_up();

  // A faulty definition is half read, so whatever would judge by its values must give up.
  void mark_faulty(const auto& definition) { faulty_.insert(&definition); }
  bool is_faulty(const auto& definition) const { return faulty_.contains(&definition); }
  void rely_on(const auto& definition) {
    if (is_faulty(definition)) give_up();
  }

  // A file that can't be parsed may well define any id that occurs in its text.
  void mark_unparsed(std::string_view text);
  bool may_be_unparsed(std::string_view id) const;

  int count() const { return count_; }

  // Faults and warnings, a line each, by file and line.
  std::vector<std::string> remarks() const;
  // A ContentError of all those lines, if there is a fault.
  void throw_any() const;

 private:
  void add_unknown(const UnknownId& error);

  Shape* survey_ = nullptr;
  int count_ = 0;  // With those left untold.
  std::set<std::tuple<std::string, int, std::string>> remarks_;
  std::vector<Mention> mentions_;
  std::set<const void*> faulty_;
  std::string unparsed_;
};

}  // namespace othismos
