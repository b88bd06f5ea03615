#include "client/modules/levy/levy_book_model.h"

#include <algorithm>

namespace othismos {

wire::LevyChoice choice_of(const wire::LevyView& levy) {
  wire::LevyChoice choice;
  levy.id() == 0 ? choice.set_city(levy.levy().city()) : choice.set_kept(levy.id());
  return choice;
}

void LevyBookModel::hear(const wire::ServerFrame& frame) {
  // It may be another server's welcome, or another account's.
  if (frame.has_welcome()) {
    book_.Clear();
    refresh_soon();
  }
  if (!frame.has_levies()) return;
  book_ = frame.levies();
  fresh_ = true;
}

void LevyBookModel::refresh_soon() {
  fresh_ = false;
  seconds_to_ask_ = 0;
}

void LevyBookModel::update(float seconds) {
  constexpr float patience = 3;
  if (fresh_) return;
  seconds_to_ask_ -= seconds;
  if (seconds_to_ask_ > 0) return;
  seconds_to_ask_ = patience;
  send({});
}

void LevyBookModel::send(const wire::LevyCommand& command) const {
  wire::ClientFrame frame;
  *frame.mutable_levy() = command;
  send_(frame);
}

void LevyBookModel::bring(const wire::LevyChoice& choice) const {
  wire::LevyCommand command;
  *command.mutable_bring() = choice;
  send(command);
}

void LevyBookModel::step_brought(int way) const {
  std::vector<const wire::LevyView*> levies = all();
  levies.insert(levies.begin(), nullptr);
  const auto place = std::ranges::find(levies, brought()) - levies.begin();
  const wire::LevyView* next = levies[(place + way + std::ssize(levies)) % std::ssize(levies)];
  bring(next ? choice_of(*next) : wire::LevyChoice());
}

const wire::LevyView* LevyBookModel::find(const wire::LevyChoice& choice) const {
  for (const wire::LevyView* levy : all()) {
    if (same_choice(choice_of(*levy), choice)) return levy;
  }
  return nullptr;
}

std::vector<const wire::LevyView*> LevyBookModel::all() const {
  std::vector<const wire::LevyView*> levies;
  for (const auto* list : {&book_.kept(), &book_.ready_made()}) {
    for (const wire::LevyView& levy : *list) levies.push_back(&levy);
  }
  return levies;
}

}  // namespace othismos
