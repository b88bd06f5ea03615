#include "client/app/notices.h"

#include <fmt/core.h>

#include "client/modules/common/chat.h"
#include "client/modules/common/money.h"
#include "client/modules/common/words.h"
#include "client/paint/geometry.h"

namespace othismos {
namespace {

std::optional<Notice> notice_of_ending(const wire::Update& update, const Feed& feed,
                                       const Attention& attention) {
  if (!update.over() || update.snapshot() || !feed.table.has_your_seat() ||
      attention.match == update.match())
    return std::nullopt;
  return Notice{feed.table.title() + " is over. Its result waits among your matches."};
}

std::optional<Notice> notice_of_table(const Feed& feed) {
  const wire::Table& table = feed.table;
  if (table.status() == wire::Table::OVER && !table.abandoned() && !feed.dice_kept_faith())
    return Notice{"Beware: this server's dice were not the ones that it promised.", Tone::trouble};
  if (table.delay_seconds() == 0 || feed.view.sequence() > 0) return std::nullopt;
  return Notice{fmt::format("This view is {} behind the match, and may take that long to start.",
                            counted(static_cast<int>(table.delay_seconds()), "second"))};
}

}  // namespace

void NoticeLine::post(Notice notice) {
  constexpr float least_seconds = 3;
  constexpr int letters_a_second = 25;
  seconds_left_ = least_seconds + ratio(notice.words.size(), letters_a_second);
  notice_ = std::move(notice);
}

std::optional<Notice> notice_of(const wire::ServerFrame& frame, const Client& client,
                                const Attention& attention) {
  if (frame.has_refused())
    return Notice{spell_coins(frame.refused().refusal().reason()), Tone::trouble};
  if (frame.has_whisper() && frame.whisper().account() != client.identity().account &&
      attention.confidant != frame.whisper().account())
    return Notice{isolated(frame.whisper().name()) +
                  " whispers: " + isolated(frame.whisper().text())};
  if (frame.has_notice() && !frame.notice().text().empty()) {
    const bool good = frame.notice().kind() == wire::Notice::PASSWORD_SET;
    return Notice{frame.notice().text(), good ? Tone::success : Tone::news};
  }
  if (frame.has_welcome() && client.identity().marked())
    return Notice{client.identity().why_marked(), Tone::trouble};
  if (frame.has_said() && !attention.reads_chat) return Notice{line_for(frame.said())};
  if (const Feed* feed = client.feed(frame.update().match()))
    return notice_of_ending(frame.update(), *feed, attention);
  const Feed* feed = client.feed(frame.table().match());
  return feed && !client.is_replay(frame.table().match()) ? notice_of_table(*feed) : std::nullopt;
}

}  // namespace othismos
