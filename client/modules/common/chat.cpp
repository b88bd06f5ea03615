#include "client/modules/common/chat.h"

#include "shared/text.h"

namespace othismos {

std::string line_for(const wire::Said& said) {
  return isolated(said.name()) + (said.spectator() ? " (watching): " : ": ") +
         isolated(said.text());
}

Element say_field(std::string& draft, Client& client, const std::string& match, Callback said) {
  const auto say = [&draft, &client, match, said = std::move(said)] {
    wire::ClientFrame frame;
    frame.mutable_say()->set_match(match);
    frame.mutable_say()->set_text(trimmed(std::exchange(draft, "")));
    if (!frame.say().text().empty()) client.send(frame);
    if (said) said();
  };
  return field("say", draft, {.hint = "Say something", .longest = longest_chat, .on_enter = say});
}

void Chat::hear(const wire::ServerFrame& frame) {
  constexpr std::size_t kept = 100;
  if (frame.has_said()) said_.push_back(frame.said());
  if (said_.size() > kept) said_.pop_front();
}

std::vector<std::string> Chat::lines(const std::string& match) const {
  std::vector<std::string> all;
  for (const wire::Said& said : said_) {
    if (said.match() == match) all.push_back(line_for(said));
  }
  return all;
}

Element Chat::shown(Client& client, const std::string& match) {
  const std::vector<std::string> all = lines(match);
  Element log = column().gap(Space::hair);
  for (const std::string& line : all) log.add(text(line));
  if (all.empty()) log.add(text("Nobody has spoken yet.", style::faint));
  return panel(
      match.empty() ? "Agora" : "Table talk",
      column({scroll("chat", log, ScrollFrom::bottom).grow(), say_field(draft_, client, match)})
          .gap(Space::tight));
}

}  // namespace othismos
