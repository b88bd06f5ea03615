#include "client/modules/levy/levy_model.h"

#include <algorithm>
#include <utility>

namespace othismos {

void LevyModel::hear(const wire::ServerFrame& frame) {
  const wire::LevyChoice brought = levies.book().brought();
  const bool knew = levies.known();
  levies.hear(frame);
  if (!frame.has_levies()) return;
  // Only now, so that a name that is refused is still there to be mended.
  if (dialog == Dialog::rename) dialog = Dialog::none;
  const bool by_lot = choice_.kind_case() == wire::LevyChoice::KIND_NOT_SET;
  // As from the lobby, whence this screen should open at that levy.
  const bool chosen_elsewhere = knew ? !levies.brings(brought) && !levies.brings(choice_) : by_lot;
  if (frame.levies().raised() != 0) {
    wire::LevyChoice raised;
    raised.set_kept(frame.levies().raised());
    show(raised);
  } else if (chosen_elsewhere || (!shown() && !by_lot)) {
    show(levies.book().brought());
  }
}

void LevyModel::show(const wire::LevyChoice& choice) {
  choice_ = choice;
  man_ = 0;
  dialog = Dialog::none;
  pane = levy_part;
}

void LevyModel::choose_man(int place) {
  man_ = place;
  pane = man_part;
}

void LevyModel::step_man(int way) {
  const std::optional<int> place = man();
  if (place) man_ = (*place + way + shown()->men_size()) % shown()->men_size();
}

void LevyModel::raise(const wire::LevyChoice& like, bool empty) const {
  wire::LevyCommand command;
  *command.mutable_raise()->mutable_like() = like;
  command.mutable_raise()->set_empty(empty);
  levies.send(command);
}

void LevyModel::disband(int id) const {
  wire::LevyCommand command;
  command.set_levy(id);
  command.mutable_disband();
  levies.send(command);
}

void LevyModel::begin_renaming() {
  new_name.clear();
  dialog = Dialog::rename;
}

void LevyModel::rename() const {
  wire::LevyCommand command;
  command.set_rename(new_name);
  change(command);
}

void LevyModel::choose_city(const std::string& city) {
  if (std::exchange(dialog, Dialog::none) == Dialog::raise) {
    wire::LevyChoice like;
    like.set_city(city);
    return raise(like, true);
  }
  wire::LevyCommand command;
  command.set_city(city);
  change(command);
}

void LevyModel::enlist(const std::string& grade) {
  wire::LevyCommand command;
  command.set_enlist(grade);
  change(command);
  man_ = shown() ? shown()->men_size() : 0;
}

void LevyModel::copy_man() {
  wire::LevyCommand command;
  command.mutable_copy();
  change(command);
  man_ = man().value_or(0) + 1;
}

void LevyModel::dismiss_man() const {
  wire::LevyCommand command;
  command.mutable_dismiss();
  change(command);
}

void LevyModel::promote_man() {
  wire::LevyCommand command;
  command.mutable_lead();
  change(command);
  man_ = 0;
}

void LevyModel::fit(const std::string& id) const {
  wire::LevyCommand command;
  switch (shelf) {
    case Shelf::grade: command.set_grade(id); break;
    case Shelf::trait: command.set_trait(id); break;
    case Shelf::ancillary: command.set_ancillary(id); break;
  }
  change(command);
}

std::optional<int> LevyModel::man() const {
  const int men = shown() ? std::min(shown()->men_size(), shown()->levy().men_size()) : 0;
  return men == 0 ? std::nullopt : std::optional(std::min(man_, men - 1));
}

void LevyModel::change(wire::LevyCommand command) const {
  command.set_levy(choice_.kept());
  command.set_man(man().value_or(0));
  levies.send(command);
}

}  // namespace othismos
