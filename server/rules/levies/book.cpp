#include "server/rules/levies/book.h"

#include "server/rules/levies/fitness.h"

namespace othismos::levies {
namespace {

using LevyOrder = wire::LevyCommand;

Refusal no_such(const char* kind) {
  return refuse(Refusal::NOT_FOUND, "There is no such {}.", kind);
}

template <typename Extra>
Verdict check_on_sale(const ById<Extra>& all, const char* kind, const std::string& id) {
  if (id.empty()) return {};
  const Extra* extra = find(all, id);
  if (!extra) return no_such(kind);
  if (extra->cost) return {};
  return refuse(Refusal::NOT_ALLOWED, "{} is not for sale.", extra->name);
}

Verdict check_choice(const Content& content, const Book& book, const wire::LevyChoice& choice) {
  if (choice.has_kept() && !book.kept.contains(choice.kept())) return no_such("levy");
  if (choice.has_city() && !find(content.cities, choice.city())) return no_such("city");
  return {};
}

std::string given_name(const phalanx::City& city, int number) {
  return "Levy of " + city.name + (number == 1 ? "" : fmt::format(" {}", number));
}

std::string unused_name(const Book& book, const phalanx::City& city) {
  for (int number = 1;; ++number) {
    const auto bears_it = [&](const auto& one) {
      return one.second.name() == given_name(city, number);
    };
    if (std::ranges::none_of(book.kept, bears_it)) return given_name(city, number);
  }
}

bool has_given_name(const Content& content, const wire::Levy& levy) {
  const phalanx::City* city = find(content.cities, levy.city());
  for (int number = 1; city && number <= most_kept; ++number) {
    if (levy.name() == given_name(*city, number)) return true;
  }
  return false;
}

Verdict raise_levy(const Content& content, Book& book, const LevyOrder::Raise& order) {
  if (auto refusal = check_room(book)) return refusal;
  const wire::LevyChoice& like = order.like();
  if (!like.has_kept() && !like.has_city())
    return refuse(Refusal::NOT_ALLOWED, "Say which city or levy a new one is to be like.");
  if (auto refusal = check_choice(content, book, like)) return refusal;
  wire::Levy levy = like.has_kept() ? book.kept.at(like.kept())
                                    : ids_of(phalanx::ready_made(content.cities.at(like.city())));
  if (const phalanx::City* city = find(content.cities, levy.city()))
    levy.set_name(unused_name(book, *city));
  if (order.empty()) levy.clear_men();
  book.kept[++book.last_id] = std::move(levy);
  return {};
}

// A name that the player has not chosen follows the city.
Verdict move_to_city(const Content& content, const Book& book, wire::Levy& levy,
                     const std::string& id) {
  const phalanx::City* city = find(content.cities, id);
  if (!city) return no_such("city");
  if (id != levy.city() && has_given_name(content, levy)) levy.set_name(unused_name(book, *city));
  levy.set_city(id);
  return {};
}

Verdict enlist_man(const Content& content, wire::Levy& levy, const std::string& grade) {
  if (!find(content.grades, grade)) return no_such("grade");
  if (auto refusal = check_room(content, levy)) return refusal;
  levy.add_men()->set_grade(grade);
  return {};
}

Verdict refit_man(const Content& content, wire::Levy::Man& man, const LevyOrder& order) {
  if (order.has_grade()) {
    if (!find(content.grades, order.grade())) return no_such("grade");
    man.set_grade(order.grade());
  } else if (order.has_trait()) {
    if (auto refusal = check_on_sale(content.traits, "trait", order.trait())) return refusal;
    man.set_trait(order.trait());
  } else {
    if (auto refusal = check_on_sale(content.ancillaries, "ancillary", order.ancillary()))
      return refusal;
    man.set_ancillary(order.ancillary());
  }
  return {};
}

Verdict change_man(const Content& content, wire::Levy& levy, const LevyOrder& order) {
  auto& men = *levy.mutable_men();
  const int place = order.man();
  if (place < 0 || place >= men.size()) return no_such("man in that levy");
  if (order.has_copy()) {
    if (auto refusal = check_room(content, levy)) return refusal;
    men.Add(wire::Levy::Man(men[place]));
    std::rotate(men.begin() + place + 1, men.end() - 1, men.end());
  } else if (order.has_dismiss()) {
    men.erase(men.begin() + place);
  } else if (order.has_lead()) {
    std::rotate(men.begin(), men.begin() + place, men.begin() + place + 1);
  } else {
    return refit_man(content, men[place], order);
  }
  return {};
}

Verdict change_levy(const Content& content, Book& book, const LevyOrder& order) {
  const auto found = book.kept.find(order.levy());
  if (found == book.kept.end()) return no_such("levy");
  wire::Levy& levy = found->second;
  if (order.has_city()) return move_to_city(content, book, levy, order.city());
  if (order.has_enlist()) return enlist_man(content, levy, order.enlist());
  if (order.has_rename()) {
    levy.set_name(order.rename());
  } else if (order.has_disband()) {
    if (book.brought.kept() == order.levy()) book.brought.Clear();
    book.kept.erase(found);
  } else {
    return change_man(content, levy, order);
  }
  return {};
}

}  // namespace

Verdict check_room(const Book& book) {
  if (count(book.kept) < most_kept) return {};
  return refuse(Refusal::FULL, "You can keep {} levies. Disband one first.", most_kept);
}

Verdict check_room(const Content& content, const wire::Levy& levy) {
  const int most = content.phalanx.full_levy();
  if (levy.men_size() < most) return {};
  return refuse(Refusal::FULL, "A levy has {} men at most. Dismiss one first.", most);
}

Verdict change_book(const Content& content, Book& book, const wire::LevyCommand& command) {
  if (command.change_case() == LevyOrder::CHANGE_NOT_SET) return {};
  if (command.has_raise()) return raise_levy(content, book, command.raise());
  if (!command.has_bring()) return change_levy(content, book, command);
  if (auto refusal = check_choice(content, book, command.bring())) return refusal;
  book.brought = command.bring();
  // Or a sender could have anything stored in them.
  book.brought.DiscardUnknownFields();
  return {};
}

}  // namespace othismos::levies
