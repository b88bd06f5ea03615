#include "server/net/relay/stay.h"

#include "server/match/terms.h"
#include "server/net/requests.h"

namespace othismos {

Stay::Stay(Shard& shard, MatchId match, Session* session)
    : shard_(shard), match_(std::move(match)), session_(session) {
  way_in_.set_match(match_.text);
}

void Stay::send(cluster::Visit visit, Done done) {
  errands_.emplace_back(std::move(visit), std::move(done));
  go_on();
}

void Stay::take(const cluster::Receipt& receipt) {
  const auto self = shared_from_this();
  if (receipt.moved()) return start_over();
  fresh_starts_ = 0;
  waiting_ = false;
  if (std::exchange(must_rejoin_, false) && !receipt.inside() && !errand_out_) tell_of_exclusion();
  if (!receipt.inside()) host_.reset();
  const bool changed = std::exchange(inside_, receipt.inside()) != receipt.inside();
  if (changed && session_) session_->note_stay(match_, inside_);
  if (std::exchange(errand_out_, false)) {
    const auto [visit, done] = std::move(errands_.front());
    errands_.pop_front();
    if (!receipt.has_refusal() && visit.frame().has_watch_match())
      way_in_ = visit.frame().watch_match();
    done(receipt);
  }
  go_on();
}

void Stay::turn_down(const Refusal& refusal) {
  cluster::Receipt receipt;
  *receipt.mutable_refusal() = refusal;
  errand_out_ = !errands_.empty();
  take(receipt);
}

void Stay::start_over() {
  // Another node may be in the midst of taking the match, which is over in a few commits.
  constexpr int most_at_once = 20;
  const auto self = shared_from_this();
  give_up_ticket();
  must_rejoin_ = inside_;
  waiting_ = ++fresh_starts_ > most_at_once;
  if (!waiting_) return go_on();
  shard_.at_next_tick([self] {
    self->waiting_ = false;
    self->go_on();
  });
}

void Stay::end() {
  const auto self = shared_from_this();
  give_up_ticket();
  session_ = nullptr;
  inside_ = must_rejoin_ = false;
  errands_.clear();
}

void Stay::go_on() {
  if (waiting_) return;
  if (errands_.empty() && !must_rejoin_) {
    if (!inside_) give_up_ticket();
    return;
  }
  waiting_ = true;
  if (ticket_ == 0) ticket_ = shard_.stays().issue_ticket(shared_from_this());
  if (!host_ && shard_.rooms().holds(match_)) host_ = shard_.mail().to_self();
  host_ ? send_next() : look_for_host();
}

void Stay::look_for_host() {
  shard_.read([match = match_](Tables& tables) { return tables.matches.find(match); },
              [self = shared_from_this(), ticket = ticket_](auto& found) {
                if (self->ticket_ != ticket) return;
                const Verdict refusal = self->choose_host(found);
                refusal ? self->turn_down(*refusal) : self->send_next();
              });
}

Verdict Stay::choose_host(Attempt<std::optional<Whereabouts>>& found) try {
  const std::optional<Whereabouts>& where = found.get();
  if (!where) return no_such_match();
  // A stranger's request must not wake it.
  const std::string invite =
      must_rejoin_ ? way_in_.invite() : std::string(kind_of(errands_.front().first.frame()).invite);
  if (auto refusal = session_ ? check_entry(where->record, session_->account(), invite) : Verdict())
    return refusal;
  const NodeAddress node = where->owner.value_or(shard_.node_to_wake_on());
  host_ = shard_.mail().route_to(node.id, shard_for(match_, node.shards), node.address);
  return {};
} catch (const std::runtime_error& error) {
  shard_.rooms().report_damage(match_, error.what());
  return no_such_match();
}

void Stay::send_next() {
  cluster::Visit& visit = *shard_.mail().add(host_).mutable_visit();
  errand_out_ = !errands_.empty();
  if (errand_out_) visit = errands_.front().first;
  visit.set_ticket(ticket_);
  visit.set_match(match_.text);
  if (must_rejoin_) *visit.mutable_rejoin() = way_in_;
  if (!session_) return;
  visit.set_account(session_->account().text);
  visit.set_name(session_->name());
  visit.set_bot(session_->who().bot);
  visit.set_brief_prompts(session_->brief_prompts());
}

// As it would be told if it had come back by itself: a match may have closed its doors meanwhile.
void Stay::tell_of_exclusion() const {
  wire::ServerFrame frame;
  *frame.mutable_refused()->mutable_refusal() = no_such_match();
  frame.mutable_refused()->set_match(match_.text);
  session_->send(frame.SerializeAsString());
}

void Stay::give_up_ticket() {
  if (host_) {
    cluster::Visit& departure = *shard_.mail().add(host_).mutable_visit();
    departure.set_ticket(ticket_);
    departure.set_match(match_.text);
    departure.set_depart(true);
  }
  host_.reset();
  errand_out_ = false;
  shard_.stays().revoke(std::exchange(ticket_, 0));
}

std::uint64_t Stays::issue_ticket(std::shared_ptr<Stay> stay) {
  by_ticket_[++issued_] = std::move(stay);
  return issued_;
}

std::shared_ptr<Stay> Stays::find(std::uint64_t ticket) const {
  const auto found = by_ticket_.find(ticket);
  return found == by_ticket_.end() ? nullptr : found->second;
}

std::vector<std::shared_ptr<Stay>> Stays::at(const RoutePointer& host) const {
  std::vector<std::shared_ptr<Stay>> found;
  for (const auto& [ticket, stay] : by_ticket_) {
    if (stay->host() == host) found.push_back(stay);
  }
  return found;
}

}  // namespace othismos
