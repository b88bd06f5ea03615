#include "client/bots/contestant.h"

#include <fmt/format.h>

#include "client/link/seats.h"

namespace othismos {
namespace {

std::string contestant_name(int number, BotSkill skill) {
  constexpr std::array names{"Easy", "Normal", "Hard"};
  return fmt::format("{} bot {}", names.at(static_cast<std::size_t>(skill)), number + 1);
}

}  // namespace

Contestant::Contestant(EventLoop& loop, const BotSettings& settings, int number, Score& score,
                       Link::Listener listener)
    : settings_(settings),
      score_(score),
      listener_(std::move(listener)),
      skill_(static_cast<BotSkill>(number % 3)),
      chance_(number),
      link_(loop, settings.link_of(number, contestant_name(number, skill_)),
            [this](auto& frame) { hear(frame); }),
      thought_(loop) {}

void Contestant::hear(const wire::ServerFrame& frame) {
  if (frame.has_pong()) return;
  score_.last_news = Clock::now();
  if (frame.has_welcome()) {
    score_.ever_welcomed = true;
    account_ = frame.welcome().account();
    for (const std::string& match : frame.welcome().matches()) {
      if (!link_.feed(match)) link_.send(join_frame(match));
    }
  }
  if (frame.has_nudge()) link_.send(circle_frame());
  for (const wire::Table& summons : frame.circle().summonses()) {
    if (!link_.feed(summons.match())) link_.send(join_frame(summons.match()));
  }
  // A match may end, or a table close, while a request about it is on its way.
  const wire::Refusal& refusal = frame.refused().refusal();
  if (frame.has_refused() &&
      (frame.refused().match().empty() || refusal.code() == wire::Refusal::TOO_FAST)) {
    score_.fault(link_.settings().name + " was refused: " + refusal.reason() +
                 (refusal.code() == wire::Refusal::TOO_FAST
                      ? " --load-test lifts the server's limits."
                      : ""));
  }
  if (frame.has_table()) follow(frame.table());
  if (frame.update().has_prompt() && !std::exchange(thinking_, true))
    thought_.start(Milliseconds(settings_.think_ms), [this] { answer(); });
  listener_(frame);
}

void Contestant::follow(const wire::Table& table) {
  if (table.status() == wire::Table::OPEN && !own_seat(table).ready())
    link_.send(ready_frame(table.match(), true));
  if (table.status() == wire::Table::HALTED)
    score_.fault("The server stopped match " + table.match());
  if (table.status() != wire::Table::OVER) return;
  if (!table.abandoned()) finished_.insert(table.match());
  link_.leave(table.match());
}

void Contestant::answer() {
  thinking_ = false;
  for (const auto& [match, feed] : link_.feeds()) {
    if (feed.prompt)
      link_.command(match, answer_with_skill(feed.view, *feed.prompt, skill_, chance_));
  }
}

}  // namespace othismos
