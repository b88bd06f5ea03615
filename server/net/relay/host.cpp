#include "server/net/relay/host.h"

#include "server/match/seats.h"
#include "server/match/terms.h"
#include "server/net/muster.h"
#include "server/net/requests.h"

namespace othismos {

Room& Host::open(RoomPast past, Berth berth) {
  berth_ = std::move(berth);
  room_ = std::make_shared<Room>(shard_, std::move(past));
  return *room_;
}

void Host::take(const RoutePointer& from, cluster::Visit& visit) {
  if (room() && waiting_.empty()) return serve(from, visit);
  waiting_.emplace_back(from, std::move(visit));
}

void Host::drop_visitors_from(const RoutePointer& route) {
  std::vector<std::uint64_t> tickets;
  for (const auto& [key, visitor] : visitors_) {
    if (key.first == route) tickets.push_back(key.second);
  }
  std::erase_if(waiting_, [&](const auto& one) { return one.first == route; });
  for (const std::uint64_t ticket : tickets) {
    cluster::Visit departure;
    departure.set_ticket(ticket);
    departure.set_depart(true);
    take(route, departure);
  }
}

void Host::carry_on() {
  if (room() && room_->ready_to_begin()) muster([](const Job& begin) { begin(); });
  while (room() && !waiting_.empty()) {
    const auto [from, visit] = std::move(waiting_.front());
    waiting_.pop_front();
    serve(from, visit);
  }
  if (room()) post();
}

void Host::excuse(Moment lost) {
  if (room()) room_->excuse(lost);
}

void Host::refuse_all(const Refusal& refusal) {
  for (const auto& [from, visit] : std::exchange(waiting_, {})) {
    if (!visit.depart()) Visitor(shard_.mail(), from, visit).send_receipt(refusal, false);
  }
}

void Host::close() {
  Outbox& outbox = shard_.outbox();
  for (const auto& [key, visitor] : visitors_) {
    // One who is outside may be waiting for the match to begin.
    if (mustering_ || room_->company().holds(*visitor))
      outbox.then([one = visitor] { one->evict(); });
  }
  for (const auto& [from, visit] : std::exchange(waiting_, {})) {
    if (!visit.depart()) shard_.rooms().turn_away(from, visit);
  }
  visitors_.clear();
  if (room_) room_->retire();
  room_.reset();
  berth_.reset();
}

void Host::serve(const RoutePointer& from, const cluster::Visit& visit) {
  const std::pair key(from, visit.ticket());
  if (visit.depart()) {
    const auto gone = visitors_.extract(key);
    if (gone && room_->company().holds(*gone.mapped())) room_->hear(gone.mapped(), Drop{});
    return post();
  }
  VisitorPointer& known = visitors_[key];
  if (!known) known = std::make_shared<Visitor>(shard_.mail(), from, visit);
  const VisitorPointer visitor = known;
  visitor->rename(visit.name());
  const Verdict verdict = obey(visitor, visit);
  const auto finish = [this, key, visitor, verdict] {
    const bool inside = room_->company().holds(*visitor);
    if (!inside) visitors_.erase(key);
    shard_.outbox().then([visitor, verdict, inside] { visitor->send_receipt(verdict, inside); });
  };
  if (room_->ready_to_begin()) {
    return muster([this, visitor, finish, request = visit.request()](const Job& begin) {
      answering(visitor, request, begin);
      finish();
    });
  }
  // A command seldom changes what the lobby shows, and then the next tick is soon enough.
  if (!visit.frame().has_command() || visit.has_rejoin() || room_->over()) post();
  finish();
}

Verdict Host::obey(const VisitorPointer& visitor, const cluster::Visit& visit) {
  using Visit = cluster::Visit;
  const auto errand = [&]() -> Verdict {
    switch (visit.errand_case()) {
      case Visit::kFrame: return hear(visitor, visit.frame());
      case Visit::kSitDownReady: return seat(visitor, visit.sit_down_ready());
      case Visit::kSay:
        if (auto refusal = check_entry(room_->record(), visitor->account(), "",
                                       room_->company().holds(*visitor)))
          return refusal;
        return room_->hear(visitor, visit.say());
      case Visit::kEnd:
        if (room_->over()) return no_such_match();
        room_->abandon();
        break;
      case Visit::kForgetAccount: room_->forget({visit.forget_account()}); break;
      case Visit::kOfferRematch: room_->offer_rematch({visit.offer_rematch()}); break;
      case Visit::kWithdrawRematch:
        if (room_->record().rematch() == visit.withdraw_rematch()) room_->offer_rematch({});
        break;
      case Visit::kDepart:
      case Visit::ERRAND_NOT_SET: break;
    }
    return {};
  };
  if (visit.has_rejoin()) {
    wire::ClientFrame frame;
    *frame.mutable_watch_match() = visit.rejoin();
    safely(visit.account(), [&] { return hear(visitor, frame); });
  }
  Verdict verdict;
  answering(visitor, visit.request(), [&] { verdict = safely(visit.account(), errand); });
  return verdict;
}

Verdict Host::hear(const VisitorPointer& visitor, const wire::ClientFrame& frame) {
  const RequestKind kind = kind_of(frame);
  // A newer node may have relayed it.
  if (!kind.in_room) return unknown_request();
  if (auto refusal = check_entry(room_->record(), visitor->account(), std::string(kind.invite),
                                 room_->company().holds(*visitor)))
    return refusal;
  return kind.in_room(*room_, visitor, frame);
}

Verdict Host::seat(const VisitorPointer& visitor, bool ready) {
  const stored::Match& record = room_->record();
  if (auto refusal = check_entry(record, visitor->account(), "")) return refusal;
  const bool belongs =
      record.creator() == visitor->account().text || seat_of(record, visitor->account());
  // The visit is a repeat, and the match has begun since the first.
  if (belongs && record.status() != wire::Table::OPEN)
    return room_->hear(visitor, wire::WatchMatch());
  if (!belongs && std::ranges::none_of(record.seats(), is_open))
    return refuse(Refusal::FULL, "No seat is open.");
  return room_->hear(visitor, SitDown{ready});
}

void Host::answering(const VisitorPointer& visitor, std::uint64_t request, const Job& work) {
  if (request == 0) return work();
  shard_.outbox().then([visitor, request] { visitor->answer_to(request); });
  work();
  shard_.outbox().then([visitor] { visitor->answer_to(0); });
}

void Host::muster(const std::function<void(const Job&)>& begin) {
  mustering_ = true;
  const auto gather = [record = room_->record(), edition = room_->edition()](Tables& tables) {
    return muster_for(tables, edition, record);
  };
  shard_.outbox().change(gather, [self = shared_from_this(), begin](Attempt<Muster>& mustered) {
    self->mustering_ = false;
    if (!self->room_) return;
    Muster& brought = mustered.get();
    begin([&] {
      self->room_->begin(std::move(brought.record), std::move(brought.parties), brought.position);
    });
    self->carry_on();
  });
}

void Host::post() {
  if (room_->over() || room_->halted()) berth_.reset();
  Poster poster = room_->poster();
  const wire::Table::Status status = room_->record().status();
  std::string summary =
      poster.attendance.SerializeAsString() + poster.sought + std::to_string(poster.merit);
  summary += {static_cast<char>(status), static_cast<char>(poster.listed),
              static_cast<char>(poster.vacancies)};
  // Nothing shows who is at a match that is over.
  if (room_->over()) summary = "over";
  // Someone who was promised a seat may never have come.
  const bool stale = poster.vacancies > 0 && shard_.now() - posted_at_ >= std::chrono::seconds(10);
  if (summary == posted_ && !stale) return;
  posted_at_ = shard_.now();
  posted_ = std::move(summary);
  shard_.outbox().write([id = room_->id(), status, kept = std::move(poster)](Tables& tables) {
    tables.matches.post(id, status, kept);
  });
}

}  // namespace othismos
