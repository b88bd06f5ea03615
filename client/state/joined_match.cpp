#include "client/state/joined_match.h"

#include "client/link/seats.h"

namespace othismos {

void JoinedMatch::hear(const wire::ServerFrame& frame) {
  if (frame.has_recap()) recap_ = frame.recap();
  if (!recap_ || !frame.has_update()) return take(frame);
  after_recap_.push_back(frame.update());
  tell_recap();
}

void JoinedMatch::take(const wire::ServerFrame& frame) {
  const wire::Update& update = frame.update();
  if (frame.has_table() && feed() && feed()->view.sequence() == 0) lens_.reset();
  if (frame.has_table()) {
    // The server's may be behind, if a page was turned while the link was down.
    told_step_ = static_cast<int>(frame.table().lesson_step());
    progress_.turn_to(std::max(progress_.step(), told_step_));
  }
  // A snapshot may be the first word of another room, which has yet to be asked.
  if (update.snapshot() && watching() && feed()->table.duel()) {
    wire::ClientFrame asking;
    asking.mutable_get_tide()->set_match(match_);
    client_.club().send_unasked(asking);
  }
  const bool news = in_campaign() && frame.has_update();
  if (news && (update.snapshot() || !update.removed().empty() ||
               std::ranges::count(update.entities(), 0U, &wire::Entity::scope) > 0))
    world_ = WorldView(feed()->view);
  listener_(frame);
  if (!news) return;

  if (lens_) pass_on(update);
  const bool passed_over = (past_ || rushing()) && lens_ && lens_->feed().over;
  if (lens_ && (lens_->cut_short() || passed_over)) lens_.reset();
  // The result of the player's last battle stays up until it has been read.
  const std::uint32_t own = battle_to_follow();
  if (own != 0 && engagement_in(feed()->view, own) &&
      (!lens_ || (lens_->battle() != own && !lens_->feed().over)))
    open_lens(own, update);
}

void JoinedMatch::follow() {
  tell_recap();
  if (!feed()) lens_.reset();
  if (lens_) lens_->follow(*feed());
  if (!lesson()) return;
  progress_.follow(*lesson(), *feed());
  turn_lesson_to(progress_.step());
}

bool JoinedMatch::awaited() const {
  return feed() && feed()->table.has_your_seat() &&
         feed()->table.status() == wire::Table::PLAYING && !feed()->table.paused() &&
         std::ranges::count(feed()->awaited, feed()->table.your_seat()) > 0 &&
         !own_seat(feed()->table).autoplay();
}

const Feed* JoinedMatch::bout() const {
  if (in_campaign()) return lens_ ? &lens_->feed() : nullptr;
  return feed() && !feed()->table.options().has_cards() ? feed() : nullptr;
}

std::optional<int> JoinedMatch::company() const {
  const bool seated = feed() && feed()->table.has_your_seat();
  const wire::Force* own = seated ? world_.company_of(feed()->table.your_seat()) : nullptr;
  return own ? std::optional(own->id()) : std::nullopt;
}

const wire::Stay* JoinedMatch::town_stay() const {
  for (const auto& [its_company, stay] : world_.stays) {
    if (its_company == company().value_or(its_company) &&
        !world_.place(stay.place()).town().empty())
      return &stay;
  }
  return nullptr;
}

const wire::Delve* JoinedMatch::delve() const {
  const wire::Force* own = entry_in(world_.forces, company());
  if (!own) return world_.delves.empty() ? nullptr : &world_.delves.begin()->second;
  return own->spot().length() == 0 ? entry_in(world_.delves, own->spot().to()) : nullptr;
}

void JoinedMatch::look_in_on(std::uint32_t battle) {
  if (in_campaign() && engagement_in(feed()->view, battle) && (!lens_ || lens_->battle() != battle))
    open_lens(battle, {});
}

void JoinedMatch::leave_battle() {
  lens_.reset();
  if (in_campaign()) look_in_on(battle_to_follow());
}

const wire::Lesson* JoinedMatch::lesson() const {
  if (!lore()) return nullptr;
  const auto found =
      std::ranges::find(lore()->lessons(), feed()->table.lesson(), &wire::Lesson::id);
  return found == lore()->lessons().end() ? nullptr : &*found;
}

void JoinedMatch::turn_lesson_to(int step) {
  progress_.turn_to(step);
  if (std::exchange(told_step_, step) == step || !feed()->table.has_your_seat()) return;
  wire::ClientFrame frame;
  frame.mutable_set_lesson_step()->set_match(match_);
  frame.mutable_set_lesson_step()->set_step(step);
  client_.send(frame);
}

void JoinedMatch::command(const wire::Command& command) {
  if (lesson()) progress_.note(*lesson(), *feed(), command);
  client_.command(match_, command);
}

void JoinedMatch::command(const wire::CampaignCommand& command) {
  wire::Command wrapped;
  *wrapped.mutable_campaign() = command;
  this->command(wrapped);
}

void JoinedMatch::command(const wire::TownCommand& command) {
  wire::CampaignCommand wrapped;
  *wrapped.mutable_town() = command;
  this->command(wrapped);
}

void JoinedMatch::set_autoplay(bool on) {
  // The AI will deploy in the player's place, and the guide must not wait for that.
  const bool deploys = feed()->prompt && feed()->prompt->skirmish().has_deploy();
  if (on && deploys && lesson()) progress_.pass_deployment(*lesson());
  client_.send(autoplay_.turn(*feed(), on));
}

void JoinedMatch::pace_autoplay(Autoplay::Viewing viewing, float seconds) {
  if (projector()) return;
  if (const auto request = autoplay_.pace(*feed(), viewing, seconds)) client_.send(*request);
}

void JoinedMatch::leave() {
  lens_.reset();
  client_.leave(match_);
}

void JoinedMatch::tell_recap() {
  if (!recap_ || after_recap_.empty() || !lore()) return;
  const wire::Recap recap = std::move(*recap_);
  recap_.reset();
  past_ = Feed{.table = feed()->table};
  retelling_seen_ = true;
  for (const wire::Update& update : recap.earlier()) retell(update);
  retelling_seen_ = false;
  for (const wire::Update& update : recap.updates()) retell(update);
  // The last brings the screens up to the live feed.
  const std::vector<wire::Update> since = std::exchange(after_recap_, {});
  for (std::size_t index = 0; index + 1 < since.size(); ++index) retell(since[index]);
  past_.reset();
  wire::ServerFrame frame;
  *frame.mutable_update() = since.back();
  take(frame);
}

void JoinedMatch::retell(const wire::Update& update) {
  past_.value().view.patch(update);
  past_->over = update.over();
  wire::ServerFrame frame;
  *frame.mutable_update() = update;
  take(frame);
}

// The player's own; or in a replay, the first that is being fought.
std::uint32_t JoinedMatch::battle_to_follow() const {
  if (!projector()) return own_battle(*feed());
  const std::vector<std::uint32_t> battles = unfinished_battles(feed()->view);
  return battles.empty() ? 0 : battles.front();
}

void JoinedMatch::open_lens(std::uint32_t battle, const wire::Update& cause) {
  wire::ServerFrame frame;
  *frame.mutable_table() = lens_.emplace(*feed(), battle).feed().table;
  listener_(frame);
  pass_on(cause);
}

void JoinedMatch::pass_on(const wire::Update& update) {
  wire::ServerFrame frame;
  const auto part = lens_.value().filter(*feed(), update);
  if (!part) return;
  aftermath_.clear();
  for (const wire::Cue& cue : update.cues()) {
    const wire::CampaignCue& told = cue.campaign();
    // The step that ends a battle may go on to begin the next.
    if (told.kind() == wire::CampaignCue::MET && told.has_force()) break;
    if (told.has_force() &&
        (told.kind() == wire::CampaignCue::NEWS || told.kind() == wire::CampaignCue::BEATEN))
      aftermath_.push_back(told.text());
  }
  *frame.mutable_update() = *part;
  listener_(frame);
}

}  // namespace othismos
