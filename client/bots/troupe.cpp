#include "client/bots/troupe.h"

#include <fmt/core.h>

#include <iostream>

#include "client/bots/policy.h"
#include "client/link/plans.h"

namespace othismos {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::uint64_t updates_between_audits = 32;
constexpr int faults_worth_printing = 10;

std::array<std::vector<wire::Player>, 2> two_people(const wire::MatchOptions& options) {
  if (wire::is_coop_campaign(options)) return {{{wire::PERSON, wire::PERSON}, {}}};
  return {{{wire::PERSON}, {wire::PERSON}}};
}

}  // namespace

void Score::fault(const std::string& cause) {
  if (++errors <= faults_worth_printing) std::cerr << cause << '\n';
}

Troupe::Bot::Bot(EventLoop& loop, Link::Settings settings, Troupe& troupe)
    : link(loop, std::move(settings), [this, &troupe](auto& frame) { troupe.hear(*this, frame); }),
      thought(loop) {}

Troupe::Troupe(EventLoop& loop, const BotSettings& settings, int number, Score& score, Job done)
    : settings_(settings), score_(score), done_(std::move(done)), chance_(number) {
  for (int index = 0; index < 2 + settings.spectators; ++index) {
    const Link::Settings link{.address = settings.address,
                              .plaintext = settings.plaintext,
                              .name = fmt::format("Bot {}.{}", number, index),
                              .patient = true};
    bots_.emplace_back(loop, link, *this);
  }
}

Link::Counts Troupe::counts() const {
  Link::Counts sum;
  for (const Bot& bot : bots_) sum += bot.link.counts();
  return sum;
}

std::string Troupe::trouble() const {
  for (const Bot& bot : bots_) {
    if (!bot.link.trouble().empty()) return bot.link.trouble();
  }
  return "";
}

bool Troupe::hopeless() const {
  return std::ranges::any_of(bots_, [](const Bot& bot) { return bot.link.given_up(); });
}

void Troupe::retire() {
  retired_ = true;
  for (Bot& bot : bots_) {
    const Feed* feed = bot.link.feed(match_);
    if (!feed || !feed->table.has_your_seat() || feed->over) continue;
    wire::ClientFrame frame;
    *frame.mutable_command() = concession();
    frame.mutable_command()->set_match(match_);
    frame.mutable_command()->set_id(feed->last_command + 2);  // Past one that may be pending.
    bot.link.send(frame);
    bot.link.leave(match_);
  }
}

void Troupe::hear(Bot& bot, const wire::ServerFrame& frame) {
  if (retired_ || frame.has_pong()) return;
  score_.last_news = Clock::now();
  const bool host = &bot == &bots_.front();
  if (frame.has_welcome()) {
    score_.ever_welcomed = true;
    bot.asked = bot.readied = bot.table_is_fresh = false;
    // The match was made, but the answer was lost in the outage.
    if (host && match_.empty() && !frame.welcome().matches().empty()) {
      match_ = frame.welcome().matches(0);
    }
  }
  if (frame.has_table()) {
    if (host && match_.empty()) match_ = frame.table().match();
    bot.table_is_fresh = true;
  }
  // In a campaign, another player can overtake a command that is on its way: by buying the last of
  // a
  // ware, raising an event, or ending it all.
  const Feed* feed = bot.link.feed(frame.refused().match());
  const bool too_late =
      frame.refused().command() != 0 &&
      (!feed || feed->over ||
       (settings_.options.has_campaign() && feed->view.sequence() > bot.answered));
  if (frame.has_refused() && !too_late && (frame.refused().match() == match_ || match_.empty())) {
    score_.fault(bot.link.settings().name + " was refused: " + frame.refused().refusal().reason());
    // With a command it can try another; anything else leaves the match beyond hope.
    if (frame.refused().command() == 0) {
      retire();
      return done_();
    }
  }
  if (frame.has_update()) {
    if (!frame.update().snapshot()) {
      ++score_.deliveries;
      score_.bytes += static_cast<std::int64_t>(frame.ByteSizeLong());
    }
    follow(bot, frame.update());
  } else {
    gather();
  }
}

void Troupe::follow(Bot& bot, const wire::Update& update) {
  const Feed& feed = *bot.link.feed(update.match());
  if (bot.sent_at && !feed.pending) {
    const auto taken = Clock::now() - *std::exchange(bot.sent_at, std::nullopt);
    score_.latencies_us.push_back(taken / std::chrono::microseconds(1));
  }
  const bool audit_due = update.over() || update.sequence() % updates_between_audits == 0;
  if (audit_due && !update.snapshot()) bot.link.request_snapshot(match_);
  if (update.over() && update.snapshot()) {
    bot.finished = true;
    if (std::ranges::all_of(bots_, &Bot::finished)) end_match();
  } else if (feed.prompt && settings_.think_ms == 0) {
    answer(bot);
  } else if (feed.prompt && !std::exchange(bot.thinking, true)) {
    bot.thought.start(Milliseconds(settings_.think_ms), [this, &bot] { answer(bot); });
  }
}

// Each step is safe to repeat, so after an outage this picks up wherever things stand.
void Troupe::gather() {
  Bot& host = bots_.front();
  Bot& guest = *std::next(bots_.begin());
  for (Bot& bot : bots_) {
    if (!bot.link.online() || bot.asked || (match_.empty() && &bot != &host)) continue;
    bot.asked = true;
    if (match_.empty()) {
      bot.link.send(plan_match(settings_.options, two_people(settings_.options), true));
    } else if (&bot == &guest) {
      bot.link.send(join_frame(match_));
    } else if (!bot.link.feed(match_)) {
      bot.link.watch(match_);
    }
  }
  // The guest waits for the spectators, so that they see the whole match.
  if (!std::ranges::all_of(bots_, [&](Bot& bot) { return bot.link.feed(match_); })) return;
  const wire::Table& table = guest.link.feed(match_)->table;
  if (guest.table_is_fresh && table.has_your_seat() && !table.seats(table.your_seat()).ready() &&
      !std::exchange(guest.readied, true)) {
    guest.link.send(ready_frame(match_, true));
  }
}

void Troupe::answer(Bot& bot) {
  bot.thinking = false;
  const Feed* feed = bot.link.feed(match_);
  if (retired_ || !feed || !feed->prompt) return;
  wire::Command command = choose_answer(feed->view, *feed->prompt, chance_);
  bot.sent_at = Clock::now();
  bot.answered = feed->view.sequence();
  bot.link.command(match_, std::move(command));
}

void Troupe::end_match() {
  ++score_.matches_finished;
  for (Bot& bot : bots_) {
    bot.link.leave(match_);
    bot.asked = bot.readied = bot.finished = false;
  }
  match_.clear();
  if (settings_.seconds > 0) return gather();
  retired_ = true;
  done_();
}

}  // namespace othismos
