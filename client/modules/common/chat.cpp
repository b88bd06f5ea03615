#include "client/modules/common/chat.h"

#include "shared/text.h"

namespace othismos {

std::string line_for(const wire::Said& said) {
  const char* manner = said.spectator() ? " (watching): " : said.team() ? " (to the team): " : ": ";
  return isolated(said.name()) + manner + isolated(said.text());
}

Element say_field(std::string& draft, Client& client, const Conversation& where, bool to_team,
                  Callback said) {
  const auto say = [&draft, &client, where, to_team, said = std::move(said)] {
    const std::string words = trimmed(std::exchange(draft, ""));
    wire::ClientFrame frame = whisper_frame(where.account, words);
    if (where.account.empty()) {
      wire::Say& order = to_team ? *frame.mutable_say_to_team() : *frame.mutable_say();
      order.set_match(where.match);
      order.set_text(words);
    }
    if (!words.empty()) client.send(frame);
    if (said) said();
  };
  const char* hint = to_team                 ? "Say something to your team"
                     : where.account.empty() ? "Say something"
                                             : "Whisper";
  const Field options{.hint = hint, .longest = longest_chat, .on_enter = say};
  return field(where.account.empty() ? "say" : "whisper:" + where.account, draft, options);
}

Element Chat::shown(const View& view, Client& client, const Conversation& where) {
  const Identity& own = client.identity();
  const auto& lines = client.club().talk().of(where);
  Element log = column().gap(Space::hair);
  for (const auto& [said, arrival] : lines) {
    const bool hails = said.account() != own.account && mentions(said.text(), own.name);
    log.add(text(line_for(said), {.colour = hails ? palette::gold : palette::cream}));
  }
  if (lines.empty()) log.add(text("Nobody has spoken yet.", style::faint));
  Element typed = say_field(drafts_[where], client, where).grow();
  // Or the first letters of a whisper would be taken for keys, one of which talks to everyone. For
  // a gamepad it would bring up the keyboard, over the other things to do.
  if (!where.account.empty() && view.device != Device::gamepad) typed.takes_focus();
  const Element saying = row({typed, report_button(report_, client, where)});
  return column({scroll("chat", log, ScrollFrom::bottom).grow(), Element(saying).gap(Space::tight),
                 report_.layer(client)})
      .gap(Space::tight);
}

}  // namespace othismos
