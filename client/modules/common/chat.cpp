#include "client/modules/common/chat.h"

#include <utf8proc.h>

#include "shared/text.h"

namespace othismos {
namespace {

constexpr const char* left_to_right_mark = "\xE2\x80\x8E";
// NOLINTNEXTLINE(misc-misleading-bidirectional)
constexpr const char* begin_isolate = "\xE2\x81\xA8";
constexpr const char* end_isolate = "\xE2\x81\xA9";

}  // namespace

std::string isolated(const std::string& words) {
  std::string kept;
  bool reorders = false;
  for (std::string_view rest = words; !rest.empty();) {
    utf8proc_int32_t character = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(rest.data()),
                                         std::ssize(rest), &character);
    if (length <= 0) return words;
    const int kind = utf8proc_get_property(character)->bidi_class;
    reorders |= kind == UTF8PROC_BIDI_CLASS_R || kind == UTF8PROC_BIDI_CLASS_AL ||
                kind == UTF8PROC_BIDI_CLASS_AN || kind == UTF8PROC_BIDI_CLASS_RLE ||
                kind == UTF8PROC_BIDI_CLASS_RLO;
    // An isolate of the user's own could close ours early, or leave it open.
    if (kind < UTF8PROC_BIDI_CLASS_LRI) kept += rest.substr(0, length);
    rest.remove_prefix(length);
  }
  // Pango takes a line's direction from its first letter, even one inside an isolate.
  return reorders ? std::string(left_to_right_mark) + begin_isolate + kept + end_isolate : kept;
}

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
