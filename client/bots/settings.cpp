#include "client/bots/settings.h"

namespace othismos {

Link::Settings BotSettings::link_of(int bot, std::string name) const {
  std::vector<Address> own = addresses;
  std::ranges::rotate(own, own.begin() + bot % std::ssize(own));
  return {.address = own.front(),
          .plaintext = plaintext,
          .name = std::move(name),
          .patient = true,
          .server_password = server_password,
          .brief_prompts = brief,
          .bot = true,
          .other_addresses = {own.begin() + 1, own.end()}};
}

}  // namespace othismos
