// The account's levies, as the server last told them.
#pragma once

#include <functional>

#include "proto/wire.h"

namespace othismos {

wire::LevyChoice choice_of(const wire::LevyView& levy);
inline bool same_choice(const wire::LevyChoice& one, const wire::LevyChoice& another) {
  return one.kept() == another.kept() && one.city() == another.city();
}

class LevyBookModel {
 public:
  using Send = std::function<void(const wire::ClientFrame&)>;

  explicit LevyBookModel(Send send) : send_(std::move(send)) {}

  void hear(const wire::ServerFrame& frame);
  // Another window on the account may have changed it.
  void refresh_soon();
  // While it is on show. It asks until it has an answer.
  void update(float seconds);

  void send(const wire::LevyCommand& command) const;
  void bring(const wire::LevyChoice& choice) const;
  // Brings the next of the lot, the kept levies and the ready-made ones, going round.
  void step_brought(int way) const;

  bool known() const { return book_.most_men() > 0; }
  const wire::LevyBook& book() const { return book_; }
  bool brings(const wire::LevyChoice& choice) const { return same_choice(choice, book_.brought()); }
  // Null for the lot, and for one that is gone.
  const wire::LevyView* find(const wire::LevyChoice& choice) const;
  const wire::LevyView* brought() const { return find(book_.brought()); }

 private:
  std::vector<const wire::LevyView*> all() const;

  Send send_;
  wire::LevyBook book_;
  bool fresh_ = false;
  float seconds_to_ask_ = 0;
};

}  // namespace othismos
