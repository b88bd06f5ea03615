// The levies that an account keeps, and which one it brings. They outlive the content that they
// were made with, so they hold ids, and are judged afresh whenever they are shown or brought.
#pragma once

#include "server/rules/phalanx/levy.h"

namespace othismos::levies {

constexpr int most_kept = 12;

struct Book {
  std::map<int, wire::Levy> kept;
  wire::LevyChoice brought;
  int last_id = 0;
};

// A refusal changes nothing. A new name must have passed the checks on typed text.
Verdict change_book(const Content& content, Book& book, const wire::LevyCommand& command);
wire::LevyBook view_book(const Content& content, const Book& book);

// Why nothing can be added, if that is so.
Verdict check_room(const Book& book);
Verdict check_room(const Content& content, const wire::Levy& levy);

}  // namespace othismos::levies
