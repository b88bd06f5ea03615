#include "client/modules/chat.h"

#include "client/ui/ornament.h"
#include "shared/text.h"

namespace othismos {

void Chat::hear(const wire::ServerFrame& frame) {
  constexpr std::size_t kept = 100;
  if (frame.has_said()) said_.push_front(frame.said());
  if (said_.size() > kept) said_.pop_back();
}

void Chat::draw(Ui& ui, Box box, Client& client, const std::string& match) {
  const Box room = titled_panel(ui.canvas, box, match.empty() ? "Agora" : "Table talk");
  const Type type{.size = 16, .fit = room.width};
  float y = room.bottom() - 48;
  for (const wire::Said& said : said_) {
    if (said.match() != match) continue;
    auto lines = ui.canvas.wrap(line_for(said), room.width, type);
    for (; !lines.empty() && y > room.y + 6; lines.pop_back(), y -= line_height(type)) {
      ui.canvas.text(lines.back(), {room.x, y}, type);
    }
  }
  say_field(ui, room.part(0, room.height - 32, room.width, 32), draft_, client, match);
}

std::string line_for(const wire::Said& said) {
  return said.name() + (said.spectator() ? " (watching): " : ": ") + said.text();
}

bool say_field(Ui& ui, Box box, std::string& draft, Client& client, const std::string& match) {
  if (!ui.field(box, draft, "Say something", longest_chat)) return false;
  wire::ClientFrame frame;
  frame.mutable_say()->set_match(match);
  frame.mutable_say()->set_text(trimmed(std::exchange(draft, "")));
  if (!frame.say().text().empty()) client.send(frame);
  return true;
}

}  // namespace othismos
