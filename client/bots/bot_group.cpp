#include "client/bots/bot_group.h"

#include <fmt/format.h>

#include "client/bots/policy.h"
#include "client/bots/testimony.h"
#include "client/link/plans.h"

namespace othismos {
namespace {

constexpr std::uint64_t updates_between_audits = 32;

std::array<std::vector<wire::Player>, 2> two_of(wire::Player player,
                                                const wire::MatchOptions& options) {
  if (wire::is_coop_campaign(options)) return {{{player, player}, {}}};
  return {{{player}, {player}}};
}

}  // namespace

BotGroup::Bot::Bot(EventLoop& loop, Link::Settings settings, BotGroup& group)
    : link(loop, std::move(settings), [this, &group](auto& frame) { group.hear(*this, frame); }),
      thought(loop) {}

BotGroup::BotGroup(EventLoop& loop, const BotSettings& settings, int number, Score& score, Job done)
    : settings_(settings),
      options_(settings.mix[(number - 1) % settings.mix.size()]),
      score_(score),
      done_(std::move(done)),
      chance_(number),
      mishap_(loop) {
  for (int index = 0; index < settings.bots_a_match(); ++index) {
    const int bots_before = (number - 1) * settings.bots_a_match() + index;
    bots_.emplace_back(loop, settings.link_of(bots_before, fmt::format("Bot {}.{}", number, index)),
                       *this);
  }
  for (int index = 0; index < settings.slow_readers; ++index)
    slow_readers_.emplace_back(loop, settings, score);
  if (settings.drop_every > 0) drop_later();
}

Link::Counts BotGroup::counts() const {
  Link::Counts sum;
  for (const Bot& bot : bots_) sum += bot.link.counts();
  return sum;
}

std::string BotGroup::trouble() const {
  for (const Bot& bot : bots_) {
    if (!bot.link.trouble().empty()) return bot.link.trouble();
  }
  return "";
}

bool BotGroup::hopeless() const {
  return std::ranges::any_of(bots_, [](const Bot& bot) { return bot.link.given_up(); });
}

bool BotGroup::arrived() const {
  return std::ranges::none_of(
      bots_, [](const Bot& bot) { return bot.link.status() == Link::Status::connecting; });
}

void BotGroup::retire() {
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

void BotGroup::hear(Bot& bot, const wire::ServerFrame& frame) {
  if (retired_ || frame.has_pong()) return;
  score_.last_news = Clock::now();
  const bool maker = &bot == &bots_.front();
  if (frame.has_welcome()) {
    score_.ever_welcomed = true;
    bot.asked = bot.readied = bot.table_is_fresh = false;
    // The match was made, but the answer was lost in the outage.
    if (maker && match_.empty() && !frame.welcome().matches().empty())
      match_ = frame.welcome().matches(0);
  }
  if (frame.has_table()) {
    if (maker && match_.empty()) match_ = frame.table().match();
    if (frame.table().match() != match_) return;
    bot.table_is_fresh = true;
    if (!std::exchange(bot.seated, true)) ++seated_;
  }
  if (frame.table().abandoned() || frame.table().status() == wire::Table::HALTED)
    score_.fault("The server stopped match " + match_);
  if (frame.table().abandoned() || frame.table().status() == wire::Table::HALTED ||
      (frame.has_refused() && !bears(bot, frame.refused()))) {
    retire();
    return done_();
  }
  if (frame.has_refused() && bot.sent && frame.refused().command() == bot.sent->id())
    bot.sent.reset();
  if (frame.has_details()) return answer_in_detail(bot, frame.details());
  if (!frame.has_update()) return gather(bot);
  count(frame);
  if (settings_.testimony) testify(bot);
  follow(bot, frame.update());
}

// With a command it can try another; any other refusal leaves the match beyond hope.
bool BotGroup::bears(const Bot& bot, const wire::Refused& refused) {
  if (refused.match() != match_ && !match_.empty()) return true;
  // Details were asked of a prompt that has been answered since.
  if (refused.command() == 0 && refused.refusal().code() == wire::Refusal::NOT_YOUR_TURN)
    return true;
  // In a campaign, another player can overtake a command that is on its way: by buying the last of
  // a ware, raising an event, or ending it all.
  const Feed* feed = bot.link.feed(refused.match());
  if (refused.command() != 0 &&
      (!feed || feed->over || (options_.has_campaign() && feed->view.sequence() > bot.answered)))
    return true;
  const bool limited = refused.refusal().code() == wire::Refusal::TOO_FAST;
  score_.fault(bot.link.settings().name + " was refused: " + refused.refusal().reason() +
               (limited ? " --load-test lifts the server's limits." : ""));
  return refused.command() != 0 || (limited && feed);
}

void BotGroup::count(const wire::ServerFrame& frame) {
  const wire::Update& update = frame.update();
  const auto size = static_cast<std::int64_t>(frame.ByteSizeLong());
  const std::int64_t bare = size - (update.has_prompt() ? update.prompt().GetCachedSize() : 0);
  (update.snapshot() ? score_.work.snapshot_bytes : score_.work.delta_bytes).add(bare);
  if (update.snapshot()) return;
  ++score_.work.deliveries;
  score_.work.bytes += size;
}

void BotGroup::follow(Bot& bot, const wire::Update& update) {
  const Feed& feed = *bot.link.feed(update.match());
  if (bot.due && !feed.pending && !settings_.lockstep)
    score_.note_latency(Clock::now() - *std::exchange(bot.due, std::nullopt));
  const bool audit_due = update.over() || update.sequence() % updates_between_audits == 0;
  if (audit_due && !update.snapshot() && !settings_.unchecked) bot.link.request_snapshot(match_);
  if (settings_.lockstep) {
    keep_step(update);
  } else if (feed.prompt) {
    ponder(bot);
  } else if (feed.ahead && !feed.ahead->skirmish().turn().has_planned() && !bot.thinking) {
    bot.answered = feed.view.sequence();
    command(bot, choose_plan(feed.view, *feed.ahead));
  }
  if (!update.over() || (!update.snapshot() && !settings_.unchecked) ||
      std::exchange(bot.finished, true))
    return;
  if (++finished_ == std::ssize(bots_)) end_match();
}

void BotGroup::testify(Bot& bot) const {
  const Feed* feed = bot.link.feed(match_);
  if (!feed) return;
  note_view(*settings_.testimony, *feed);
  if (bot.sent && bot.sent->match() == match_ && feed->last_command >= bot.sent->id())
    note_acknowledgement(*settings_.testimony, *feed,
                         std::exchange(bot.sent, std::nullopt).value());
}

void BotGroup::command(Bot& bot, wire::Command chosen) {
  bot.link.command(match_, std::move(chosen));
  if (settings_.testimony) bot.sent = bot.link.feed(match_)->pending;
}

void BotGroup::keep_step(const wire::Update& update) {
  if (unheard_ > 0 && !update.snapshot() && --unheard_ == 0)
    score_.note_latency(Clock::now() - sent_);
  for (auto bot = bots_.begin(); unheard_ == 0 && bot != std::next(bots_.begin(), 2); ++bot) {
    const Feed* feed = bot->link.feed(match_);
    if (!feed || !feed->prompt) continue;
    unheard_ = static_cast<int>(bots_.size());
    answer(*bot, std::nullopt);
    sent_ = bot->due.value();
  }
}

// Each step is safe to repeat, so after an outage this picks up wherever things stand.
void BotGroup::gather(Bot& stirred) {
  ask(stirred);
  if (match_.empty()) return;
  if (&stirred == &bots_.front()) {
    for (Bot& bot : bots_) ask(bot);
    for (SlowReader& reader : slow_readers_) reader.watch(match_);
  }
  // The guest waits for the spectators, so that they see the whole match.
  if (seated_ < std::ssize(bots_) || settings_.ai != wire::PERSON) return;
  Bot& guest = *std::next(bots_.begin());
  const Feed* feed = guest.link.feed(match_);
  if (feed && guest.table_is_fresh && feed->table.has_your_seat() &&
      !feed->table.seats(feed->table.your_seat()).ready() && !std::exchange(guest.readied, true))
    guest.link.send(ready_frame(match_, true));
}

void BotGroup::ask(Bot& bot) {
  if (!bot.link.online() || bot.asked || (match_.empty() && &bot != &bots_.front())) return;
  bot.asked = true;
  if (match_.empty()) {
    bot.link.send(
        with_mods(plan_match(options_, two_of(settings_.ai, options_), true), settings_.mods));
  } else if (settings_.ai == wire::PERSON && &bot == &*std::next(bots_.begin())) {
    bot.link.send(join_frame(match_));
  } else if (!bot.link.feed(match_)) {
    bot.link.watch(match_);
  }
}

void BotGroup::ponder(Bot& bot) {
  if (settings_.think_ms == 0 && settings_.every_ms == 0) return answer(bot, std::nullopt);
  if (std::exchange(bot.thinking, true)) return;
  if (settings_.every_ms == 0)
    return bot.thought.start(Milliseconds(settings_.think_ms),
                             [this, &bot] { answer(bot, std::nullopt); });
  // The schedule takes no notice of how late the last answer was, so a stall counts against every
  // command that fell due during it.
  const Clock::time_point due =
      next_due_.value_or(Clock::now() + Milliseconds(chance_() % settings_.every_ms));
  next_due_ = due + Milliseconds(settings_.every_ms);
  bot.thought.start(std::chrono::ceil<Milliseconds>(due - Clock::now()),
                    [this, &bot, due] { answer(bot, due); });
}

void BotGroup::answer(Bot& bot, std::optional<Clock::time_point> due) {
  bot.thinking = false;
  const Feed* feed = bot.link.feed(match_);
  if (retired_ || !feed || !feed->prompt) return;
  bot.due = due.value_or(Clock::now());
  bot.answered = feed->view.sequence();
  const auto part = settings_.brief ? choose_details(*feed->prompt, chance_) : std::nullopt;
  if (!part) return command(bot, choose_answer(feed->view, *feed->prompt, chance_));
  wire::ClientFrame frame;
  frame.mutable_get_details()->set_match(match_);
  frame.mutable_get_details()->set_part(*part);
  bot.link.send(frame);
}

void BotGroup::answer_in_detail(Bot& bot, const wire::Details& details) {
  const Feed* feed = bot.link.feed(details.match());
  // If it is out of date, a later update has set the bot thinking again.
  if (feed && feed->prompt && feed->view.sequence() == details.sequence())
    command(bot, any_answer(details.prompt(), chance_));
}

void BotGroup::end_match() {
  ++score_.work.matches_finished;
  for (Bot& bot : bots_) {
    bot.link.leave(match_);
    bot.asked = bot.seated = bot.readied = bot.finished = false;
    bot.due.reset();
  }
  match_.clear();
  seated_ = finished_ = unheard_ = 0;
  if (settings_.seconds > 0) return ask(bots_.front());
  retired_ = true;
  done_();
}

void BotGroup::drop_later() {
  const std::chrono::duration<double> wait(
      std::exponential_distribution(1 / settings_.drop_every)(chance_));
  mishap_.start(std::chrono::ceil<Milliseconds>(wait), [this] {
    Link& link = std::next(bots_.begin(), static_cast<int>(chance_() % bots_.size()))->link;
    if (retired_) return;
    if (link.online()) link.drop();
    drop_later();
  });
}

}  // namespace othismos
