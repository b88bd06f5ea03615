#include "server/net/session.h"

#include <spdlog/spdlog.h>

#include "server/net/secrets.h"
#include "shared/text.h"

namespace othismos {
namespace {

constexpr int longest_silence = 14;
constexpr int time_to_greet = 10;
// Of the logins that an address is allowed.
constexpr int cost_of_a_password = 3;

Refusal too_many_logins() {
  return refuse(Refusal::TOO_FAST,
                "There have been too many logins from your address. Try again in a minute.");
}

// In ordinary requests.
int cost_of(const wire::ClientFrame& frame) {
  switch (frame.kind_case()) {
    case wire::ClientFrame::kGetReplay:
    case wire::ClientFrame::kSetPassword: return 60;
    case wire::ClientFrame::kGetLibrary: return 40;
    case wire::ClientFrame::kCreateMatch:
    case wire::ClientFrame::kJoinMatch:
    case wire::ClientFrame::kRematch: return 5;
    default: return 1;
  }
}

}  // namespace

Verdict check_line(const char* what, const std::string& text, int longest) {
  const auto fault = fault_in_line(text, longest);
  return fault ? Verdict(refuse(Refusal::BAD_TEXT, "The {} {}.", what, *fault)) : std::nullopt;
}

Session::Session(Lobby& lobby, std::shared_ptr<Connection> connection,
                 std::shared_ptr<Origin> origin)
    : lobby_(lobby), connection_(std::move(connection)), origin_(std::move(origin)) {
  ++origin_->connections;
}

void Session::receive(std::string_view body) {
  if (ended_) return;
  silence_ = 0;
  try {
    wire::ClientFrame frame;
    if (frame.ParseFromArray(body.data(), count(body))) {
      hear(frame);
    } else {
      dismiss(refuse(Refusal::MALFORMED,
                     "That frame is not a ClientFrame, or has text that is not UTF-8."));
    }
  } catch (const std::exception& fault) {
    spdlog::error("dropping account {}: {}", account_, fault.what());
    dismiss(refuse(Refusal::SERVER_FAULT, "The server met a fault; its log says why."));
  }
  lobby_.outbox().flush();
}

void Session::dismiss(const Refusal& reason) {
  wire::ServerFrame frame;
  *frame.mutable_farewell() = reason;
  connection_->send(frame.SerializeAsString());
  end();
}

void Session::adjourn(const std::string& reason) {
  wire::ServerFrame frame;
  frame.mutable_notice()->set_kind(wire::Notice::STOPPING);
  frame.mutable_notice()->set_text(reason);
  connection_->send(frame.SerializeAsString());
  connection_->close();
  ended_ = true;
}

void Session::end() {
  if (std::exchange(ended_, true)) return;
  --origin_->connections;
  connection_->close();
  lobby_.depart(shared_from_this());
  for (const auto& [id, weak] : std::exchange(rooms_, {})) {
    if (const auto room = weak.lock()) room->drop(shared_from_this());
  }
}

void Session::tick() {
  if (ended_) return;
  if (!greeted_ && ++age_ >= time_to_greet)
    return dismiss(
        refuse(Refusal::WRONG_TIME, "Hello must come within {} seconds.", time_to_greet));
  if (++silence_ >= longest_silence) end();
}

void Session::hear(const wire::ClientFrame& frame) {
  if (frame.has_hello() == greeted_)
    return dismiss(refuse(Refusal::MALFORMED, "Hello must come first, and only once."));
  if (frame.has_hello()) return greet(frame.hello());
  if (account_.empty())
    return dismiss(
        refuse(Refusal::MALFORMED, "After a Hello with a password, wait for the Welcome."));
  const bool free = frame.has_ping() || rooms_.contains(frame.leave_match().match());
  if (!free && !allowances_->requests.spend(cost_of(frame), lobby_.now())) {
    return turn_down(frame,
                     refuse(Refusal::TOO_FAST, "Slow down: this server takes {} requests a second.",
                            lobby_.customs().limits.requests_per_second));
  }
  try {
    if (const Verdict verdict = obey(frame)) turn_down(frame, *verdict);
  } catch (const std::runtime_error& error) {
    spdlog::error("a request of account {} failed: {}", account_, error.what());
    turn_down(frame, refuse(Refusal::SERVER_FAULT,
                            "The server can't read what it stored; its log says why."));
  }
}

Verdict Session::check_greeting(const wire::Hello& hello) {
  const Customs& customs = lobby_.customs();
  if (hello.protocol() != wire::protocol_version) {
    return refuse(Refusal::WRONG_VERSION,
                  "The server speaks protocol {} and the client {}: update the {}.",
                  wire::protocol_version, hello.protocol(),
                  hello.protocol() < wire::protocol_version ? "client" : "server");
  }
  if (origin_->connections > customs.limits.connections_per_address)
    return refuse(Refusal::FULL, "This server takes {} connections from one address.",
                  customs.limits.connections_per_address);
  if (lobby_.accounts().banned(origin()))
    return refuse(Refusal::BANNED, "Your address is banned from this server.");
  if (!customs.password.empty()) {
    // Before the comparison, or a guesser who is being refused could still tell a right guess.
    if (!origin_->guesses.covers(1, lobby_.now())) return too_many_logins();
    if (hash_of(composed(customs.password)) != hash_of(composed(hello.server_password()))) {
      origin_->guesses.spend(1, lobby_.now());
      return refuse(Refusal::BAD_PASSWORD, "{}",
                    hello.server_password().empty() ? "This server needs its password."
                                                    : "That is not this server's password.");
    }
  }
  return check_line("name", name_, longest_name);
}

void Session::greet(const wire::Hello& hello) {
  greeted_ = true;
  name_ = trimmed(hello.name());
  if (const auto refusal = check_greeting(hello)) return dismiss(*refusal);
  auto known =
      hello.password().empty() ? lobby_.accounts().with_token(hello.token()) : std::nullopt;
  // One who comes back with a token, as everyone does after an outage, is never kept waiting.
  const int cost = hello.password().empty() ? 1 : cost_of_a_password;
  if (!known && !origin_->logins.spend(cost, lobby_.now())) return dismiss(too_many_logins());
  if (!hello.password().empty()) return log_in(hello.password());
  if (known) return welcome(*known, hello.token());
  stored::Account account;
  account.set_id(random_id());
  welcome(account, "");
}

void Session::log_in(const std::string& password) {
  const auto refusal = refuse(Refusal::BAD_PASSWORD, "No account here has that name and password.");
  const auto claimed = lobby_.accounts().with_login(name_);
  if (!claimed) return dismiss(refusal);
  if (const auto busy = lobby_.check_chores()) return dismiss(*busy);
  const auto fits = std::make_shared<bool>();
  lobby_.chore(
      [fits, password, hash = claimed->password_hash()] { *fits = password_fits(hash, password); },
      [self = shared_from_this(), fits, claimed, refusal] {
        // It may have been deleted or reset meanwhile.
        const auto account = self->lobby_.accounts().find(claimed->id());
        if (self->ended_) return;
        if (!*fits || !account || account->password_hash() != claimed->password_hash())
          return self->dismiss(refusal);
        self->welcome(*account, "");
      });
}

void Session::welcome(stored::Account account, const std::string& token) {
  if (account.banned()) return dismiss(refuse(Refusal::BANNED, "You are banned from this server."));
  account_ = account.id();
  allowances_ = lobby_.allowances_of(account_);
  if (account.name() != name_) {
    account.set_name(name_);
    lobby_.accounts().save(account);
  }
  lobby_.arrive(shared_from_this());
  spdlog::debug("{:?} is here, as account {}", name_, account_);

  wire::ServerFrame frame;
  wire::Welcome& welcome = *frame.mutable_welcome();
  welcome.set_protocol(wire::protocol_version);
  welcome.set_name(name_);
  welcome.set_token(token.empty() ? lobby_.accounts().issue_token(account_) : token);
  welcome.set_content(lobby_.editions().present()->digest);
  welcome.set_has_password(!account.password_hash().empty());
  for (const std::string& match : lobby_.matches_of(account_)) welcome.add_matches(match);
  reply(frame);
}

void Session::turn_down(const wire::ClientFrame& frame, const Refusal& refusal) {
  ++lobby_.counters().refusals;
  wire::ServerFrame answer;
  *answer.mutable_refused()->mutable_refusal() = refusal;
  answer.mutable_refused()->set_match(match_named_in(frame));
  answer.mutable_refused()->set_command(frame.command().id());
  reply(answer);
}

void Session::reply(const wire::ServerFrame& frame) {
  lobby_.outbox().send(shared_from_this(), frame);
}

}  // namespace othismos
