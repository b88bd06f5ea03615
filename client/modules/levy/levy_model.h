// Which levy is on show, which of its men, and what is being asked about it.
#pragma once

#include <optional>

#include "client/modules/levy/levy_book_model.h"

namespace othismos {

class LevyModel {
 public:
  enum class Shelf : std::uint8_t { grade, trait, ancillary };
  enum class Dialog : std::uint8_t { none, raise, city, rename };
  enum Part : std::uint8_t { list_part, levy_part, man_part };

  explicit LevyModel(LevyBookModel::Send send) : levies(std::move(send)) {}

  void hear(const wire::ServerFrame& frame);

  void show(const wire::LevyChoice& choice);
  void choose_man(int place);
  void step_man(int way);

  // A new levy, which is then shown.
  void raise(const wire::LevyChoice& like, bool empty) const;
  void disband(int id) const;

  // These are about the levy on show, and its chosen man.
  void begin_renaming();
  void rename() const;
  void choose_city(const std::string& city);
  void enlist(const std::string& grade);
  void copy_man();
  void dismiss_man() const;
  void promote_man();
  // From the open shelf. Empty for none.
  void fit(const std::string& id) const;

  const wire::LevyChoice& choice() const { return choice_; }
  // Null while the lot is on show.
  const wire::LevyView* shown() const { return levies.find(choice()); }
  // Nothing if there are no men.
  std::optional<int> man() const;

  LevyBookModel levies;
  Shelf shelf = Shelf::trait;
  Dialog dialog = Dialog::none;
  std::string new_name;
  int pane = levy_part;  // Where there is room for one at a time.

 private:
  void change(wire::LevyCommand command) const;

  wire::LevyChoice choice_;
  int man_ = 0;  // It may be one who has yet to arrive.
};

}  // namespace othismos
