#include "server/net/session.h"

#include <google/protobuf/io/coded_stream.h>

#include "server/names/names.h"
#include "server/net/accounts.h"
#include "server/net/requests.h"

namespace othismos {
namespace {

constexpr int longest_silence = 14;
constexpr int time_to_greet = 10;

// About what it takes in memory.
std::size_t weight_of(const wire::ClientFrame& frame) { return 200 + frame.ByteSizeLong(); }

// Far less deeply than protobuf would allow, since it must still parse within a letter or an entry.
bool parse_shallowly(std::string_view body, wire::ClientFrame& frame) {
  constexpr int deepest = 32;
  google::protobuf::io::CodedInputStream input(reinterpret_cast<const std::uint8_t*>(body.data()),
                                               count(body));
  input.SetRecursionLimit(deepest);
  return frame.ParseFromCodedStream(&input) && input.ConsumedEntireMessage();
}

bool applies_to(const cluster::Edict::Dismissal& dismissal, const Session& session) {
  if (dismissal.network().empty()) {
    return dismissal.account() == session.account().text &&
           dismissal.spared_token() != session.who().token_hash;
  }
  const auto banned = Network::parse(dismissal.network());
  const auto own = Network::parse(session.address());
  return banned && own && banned->contains(*own);
}

}  // namespace

Session::Session(Shard& shard, std::shared_ptr<Connection> connection, std::int64_t number)
    : shard_(shard),
      connection_(std::move(connection)),
      number_(number),
      address_(connection_->origin()) {}

wire::Person Session::person() const {
  wire::Person person;
  person.set_account(account().text);
  person.set_name(name());
  person.set_bot(who_.bot);
  return person;
}

void Session::receive(std::string_view body) {
  constexpr std::size_t most_waiting = 256 << 10;
  if (ended_) return;
  silence_ = 0;
  wire::ClientFrame frame;
  if (!parse_shallowly(body, frame)) {
    return dismiss(refuse(Refusal::MALFORMED,
                          "That frame is not a ClientFrame, or has text that is not UTF-8."));
  }
  if (!busy_) return start(std::move(frame));
  if (bytes_waiting_ > most_waiting) {
    return Request(shared_from_this(), std::move(frame))
        .turn_down(refuse(Refusal::TOO_FAST, "Too many of your requests are waiting their turn."));
  }
  bytes_waiting_ += weight_of(frame);
  waiting_.push_back(std::move(frame));
}

void Session::take_next_request() {
  busy_ = false;
  // A request that is answered at once comes back here.
  if (std::exchange(taking_, true)) return;
  while (!busy_ && !ended_ && !waiting_.empty()) {
    wire::ClientFrame frame = std::move(waiting_.front());
    waiting_.pop_front();
    bytes_waiting_ -= weight_of(frame);
    start(std::move(frame));
  }
  taking_ = false;
}

void Session::send(std::string_view common, std::string_view own, Pace pace) {
  connection_->send(common, own, pace);
}

void Session::sign_in(SignIn who) {
  who_ = std::move(who);
  note_presence();
  for (const cluster::Edict& edict : std::exchange(missed_edicts_, {})) obey(edict);
}

void Session::welcome() {
  welcomed_ = true;
  ++shard_.node().census().players;
}

void Session::obey(const cluster::Edict& edict) {
  if (account().empty()) return missed_edicts_.push_back(edict);
  if (ended_ || edict.serial() <= who_.last_edict) return;
  if (edict.has_dismissal() && applies_to(edict.dismissal(), *this))
    dismiss(edict.dismissal().reason());
  if (edict.has_claimed_name() && look_alike(who_.name, edict.claimed_name())) check_name();
  if (edict.has_tidings() && is_meant_by(edict.tidings()))
    send(edict.tidings().frame().SerializeAsString());
  if (edict.has_announcement() && welcomed_) {
    wire::ServerFrame frame;
    frame.mutable_notice()->set_text(edict.announcement());
    send(frame.SerializeAsString(), {}, Pace::batched);
  }
}

bool Session::is_meant_by(const cluster::Chat& chat) const {
  return welcomed_ && !has(chat.kept_from(), account().text) &&
         (chat.only_to().empty() || has(chat.only_to(), account().text));
}

std::shared_ptr<Stay> Session::stay_at(const MatchId& match) {
  if (const auto known = stays_.find(match); known != stays_.end() && !known->second.expired())
    return known->second.lock();
  std::erase_if(stays_, [](const auto& entry) { return entry.second.expired(); });
  auto stay = std::make_shared<Stay>(shard_, match, this);
  stays_[match] = stay;
  return stay;
}

bool Session::is_in(const MatchId& match) const {
  const auto known = stays_.find(match);
  const auto stay = known == stays_.end() ? nullptr : known->second.lock();
  return stay && stay->inside();
}

void Session::note_stay(const MatchId& match, bool inside) {
  shard_.outbox().write([=, node = shard_.node().id(), session = number_](Tables& tables) {
    inside ? tables.presences.enter(node, session, match)
           : tables.presences.leave(node, session, match);
  });
}

void Session::note_presence() {
  if (ended_) return;
  cluster::Presence presence;
  presence.set_account(account().text);
  presence.set_address(address_);
  presence.set_name(who_.name);
  presence.set_shown_name(name());
  presence.set_bot(who_.bot);
  shard_.outbox().write([node = shard_.node().id(), session = number_, presence](Tables& tables) {
    tables.presences.save(node, session, presence);
  });
}

void Session::dismiss(const Refusal& reason, std::uint64_t request) {
  wire::ServerFrame frame;
  *frame.mutable_farewell() = reason;
  end_with(std::move(frame), request);
}

void Session::suspend(const std::string& reason) {
  wire::ServerFrame frame;
  frame.mutable_notice()->set_kind(wire::Notice::STOPPING);
  frame.mutable_notice()->set_text(reason);
  end_with(std::move(frame), 0);
}

void Session::end_with(wire::ServerFrame frame, std::uint64_t request) {
  frame.set_request(request);
  send(frame.SerializeAsString());
  end();
}

void Session::end() {
  if (std::exchange(ended_, true)) return;
  connection_->close();
  Node& node = shard_.node();
  node.ledger().add_connections(address_, -1);
  --node.census().connections;
  if (welcomed_) --node.census().players;
  for (const auto& [match, known] : std::exchange(stays_, {})) {
    if (const auto stay = known.lock()) stay->end();
  }
  if (account().empty()) return;
  shard_.outbox().write(
      [id = node.id(), session = number_](Tables& tables) { tables.presences.erase(id, session); });
}

void Session::tick() {
  if (ended_) return;
  if (!greeted_ && ++age_ >= time_to_greet)
    return dismiss(
        refuse(Refusal::WRONG_TIME, "Hello must come within {} seconds.", time_to_greet));
  if (busy_ && ++busy_for_ > 1) answer_pings();
  if (++silence_ >= longest_silence) end();
}

void Session::start(wire::ClientFrame frame) {
  const bool opens = frame.has_hello() || frame.has_get_status();
  if (opens == std::exchange(greeted_, true)) {
    return dismiss(refuse(Refusal::MALFORMED, "{} must come first, and only once.",
                          frame.has_get_status() ? "GetStatus" : "Hello"),
                   frame.request());
  }
  busy_ = true;
  busy_for_ = 0;
  const auto request = std::make_shared<Request>(shared_from_this(), std::move(frame));
  request->step([&] { return serve_request(*request); });
}

void Session::check_name() {
  shard_.read([id = account(),
               name = who_.name](Tables& tables) { return is_unproved(tables.accounts, id, name); },
              [self = shared_from_this()](Attempt<bool>& unproved) {
                safely(self->account().text, [&]() -> Verdict {
                  self->who_.unproved = unproved.get();
                  self->note_presence();
                  return {};
                });
              });
}

// Or a client whose request waits for the database, or for a takeover, would think the server dead.
void Session::answer_pings() {
  std::erase_if(waiting_, [&](const wire::ClientFrame& frame) {
    if (!frame.has_ping()) return false;
    bytes_waiting_ -= weight_of(frame);
    wire::ServerFrame pong;
    pong.mutable_pong();
    pong.set_request(frame.request());
    send(pong.SerializeAsString());
    return true;
  });
}

}  // namespace othismos
