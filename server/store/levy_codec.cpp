#include "server/store/levy_codec.h"

namespace othismos {

stored::Levies encode(const levies::Book& book) {
  const auto& [kept, brought, last_id] = book;
  stored::Levies out;
  for (const auto& [id, levy] : kept) {
    stored::Levies::Kept& one = *out.add_kept();
    one.set_id(id);
    *one.mutable_levy() = levy;
  }
  *out.mutable_brought() = brought;
  out.set_last_id(last_id);
  return out;
}

levies::Book decode(const stored::Levies& in) {
  levies::Book book{.brought = in.brought(), .last_id = in.last_id()};
  for (const stored::Levies::Kept& one : in.kept()) book.kept[one.id()] = one.levy();
  return book;
}

}  // namespace othismos
