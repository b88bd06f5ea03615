// How a connection becomes an account.
#include <spdlog/spdlog.h>

#include "server/match/seats.h"
#include "server/net/handlers/handlers.h"
#include "server/net/secrets.h"
#include "server/net/sessions.h"
#include "server/net/typed_text.h"

namespace othismos {
namespace {

Refusal too_many_logins() {
  return refuse(Refusal::TOO_FAST,
                "There have been too many logins from your address. Try again in a minute.");
}

Verdict check_server_password(const Shard& shard, Origin& origin, const std::string& given) {
  const Policy& policy = shard.policy();
  if (policy.password.empty()) return {};
  const Rate rate = guessing_rate(policy.limits);
  // Before the comparison, or a guesser who is being refused could still tell a right guess.
  if (!origin.guesses.covers(1, rate, shard.now())) return too_many_logins();
  if (hash_of(composed(policy.password)) == hash_of(composed(given))) return {};
  origin.guesses.charge(1, rate, shard.now());
  spdlog::info("a greeting from {} lacked the server's password", origin.address);
  return refuse(
      Refusal::BAD_PASSWORD, "{}",
      given.empty() ? "This server needs its password." : "That is not this server's password.");
}

Verdict check_origin(Shard& shard, const Origin& origin) {
  const int most = shard.policy().limits.connections_per_address;
  if (origin.connections > most)
    return refuse(Refusal::FULL, "This server takes {} connections from one address.", most);
  if (shard.bans().cover(origin.address))
    return refuse(Refusal::BANNED, "Your address is banned from this server.");
  return {};
}

Verdict check_greeting(Shard& shard, Origin& origin, const wire::Hello& hello) {
  if (hello.protocol() != wire::protocol_version) {
    return refuse(Refusal::WRONG_VERSION,
                  "The server speaks protocol {} and the client {}: update the {}.",
                  wire::protocol_version, hello.protocol(),
                  hello.protocol() < wire::protocol_version ? "client" : "server");
  }
  if (auto refusal = check_origin(shard, origin)) return refusal;
  if (auto refusal = check_server_password(shard, origin, hello.server_password())) return refusal;
  return check_line("name", trimmed(hello.name()), longest_name);
}

// An empty token calls for a new one. `proof` is for the log.
Verdict welcome(Session& session, const stored::Account& account, const std::string& typed_name,
                std::string token, const char* proof) {
  Shard& shard = session.shard();
  const AccountId id{account.id()};
  // An account that has such a name already is not shut out for it.
  const std::string name = is_blank(typed_name) ? "Nameless" : tidy_name(typed_name);
  spdlog::info("{} account {} {:?} from {}, {}", account.banned() ? "turned away" : "welcomed",
               id.text, name, session.origin().address, proof);
  if (account.banned()) return refuse(Refusal::BANNED, "You are banned from this server.");
  shard.accounts().note_visit(account, name);
  if (token.empty()) {
    token = shard.accounts().issue_token(id);
  } else if (!account.password_hash().empty()) {
    // Only a password brings an account more tokens.
    shard.accounts().renew_token(id, token);
  }
  session.sign_in({id, name, hash_of(token)});

  wire::ServerFrame frame;
  wire::Welcome& welcome = *frame.mutable_welcome();
  welcome.set_protocol(wire::protocol_version);
  welcome.set_name(name);
  welcome.set_shown_name(session.name());
  welcome.set_account(id.text);
  welcome.set_token(token);
  welcome.set_content(shard.editions().present()->digest);
  welcome.set_has_password(!account.password_hash().empty());
  for (const RoomPointer& room : shard.rooms().of(id)) {
    if (seat_of(room->record(), id)) welcome.add_matches(room->record().id());
  }
  session.reply(frame);
  return {};
}

Verdict log_in(const Request& request, const std::string& name) {
  Session& session = request.session;
  const auto wrong = [&session, name] {
    spdlog::info("a login as {:?} from {} failed", name, session.origin().address);
    return refuse(Refusal::BAD_PASSWORD, "No account here has that name and password.");
  };
  const auto claimed = request.shard.accounts().with_login(name);
  if (!claimed) return wrong();
  const auto fits = std::make_shared<bool>();
  const auto compare = [fits, hash = claimed->password_hash(),
                        password = request.frame.hello().password()] {
    *fits = password_fits(hash, password);
  };
  return session.answer_later(
      request.frame, request.shard.passwords(), compare, [=, &session]() -> Verdict {
        // It may have been deleted or reset meanwhile.
        const auto account = session.shard().accounts().find({claimed->id()});
        if (!*fits || !account || account->password_hash() != claimed->password_hash())
          return wrong();
        return welcome(session, *account, name, "", "by its password");
      });
}

}  // namespace

Verdict handle_hello(const Request& request) {
  constexpr int cost_of_a_password = 3;
  const wire::Hello& hello = request.frame.hello();
  Shard& shard = request.shard;
  Origin& origin = request.session.origin();
  if (auto refusal = check_greeting(shard, origin, hello)) return refusal;
  if (hello.brief_prompts()) request.session.keep_prompts_brief();
  const std::string name = trimmed(hello.name());
  const bool by_password = !hello.password().empty();
  // One who comes back with a token, as everyone does after an outage, is never kept waiting.
  if (const auto known = by_password ? std::nullopt : shard.accounts().with_token(hello.token()))
    return welcome(request.session, *known, name, hello.token(), "by its token");
  if (!origin.logins.spend(by_password ? cost_of_a_password : 1, login_rate(shard.policy().limits),
                           shard.now()))
    return too_many_logins();
  if (by_password) return log_in(request, name);
  if (auto refusal = check_visible(name)) return refusal;
  stored::Account account;
  account.set_id(random_id());
  return welcome(request.session, account, name, "", "which is new");
}

Verdict handle_get_status(const Request& request) {
  Shard& shard = request.shard;
  Origin& origin = request.session.origin();
  if (auto refusal = check_origin(shard, origin)) return refusal;
  if (!origin.inquiries.spend(1, login_rate(shard.policy().limits), shard.now()))
    return refuse(Refusal::TOO_FAST, "Your address has asked too often. Try again in a minute.");
  wire::ServerFrame frame;
  wire::ServerStatus& status = *frame.mutable_status();
  status.set_protocol(wire::protocol_version);
  status.set_needs_password(!shard.policy().password.empty());
  if (!status.needs_password()) status.set_players(count(request.session.sessions().people()));
  request.session.end_with(std::move(frame), request.frame.request());
  return {};
}

Verdict handle_ping(const Request& request) {
  wire::ServerFrame frame;
  frame.mutable_pong();
  request.session.reply(frame);
  return {};
}

}  // namespace othismos
