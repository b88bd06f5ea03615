// What a player changes in their own account.
#include <spdlog/spdlog.h>

#include "server/net/handlers/handlers.h"
#include "server/net/secrets.h"
#include "server/net/sessions.h"
#include "server/net/typed_text.h"

namespace othismos {
namespace {

Verdict claim_name(Session& session, const stored::Account& before, const std::string& hash) {
  Accounts& accounts = session.shard().accounts();
  const SignIn& who = session.who();
  if (auto refusal = accounts.set_password(who.account, who.name, hash)) return refusal;
  spdlog::info("account {} {:?} set its password from {}", who.account.text, who.name,
               session.origin().address);
  accounts.revoke_tokens(who.account, who.token_hash);
  session.sessions().dismiss(
      refuse(Refusal::BAD_PASSWORD, "Your password has been changed. Log in with the new one."),
      [&](const Session& other) {
        return other.account() == who.account && other.who().token_hash != who.token_hash;
      });
  session.sessions().check_names_like(before.login());
  session.sessions().check_names_like(who.name);
  wire::ServerFrame frame;
  frame.mutable_notice()->set_kind(wire::Notice::PASSWORD_SET);
  frame.mutable_notice()->set_text(before.password_hash().empty()
                                       ? "You can now log in elsewhere as " + who.name + "."
                                       : "Your password is changed.");
  session.reply(frame);
  return {};
}

Verdict tidy_given_name(std::string& name) {
  if (auto refusal = check_line("name", trimmed(name), longest_name)) return refusal;
  name = tidy_name(name);
  return check_visible(name);
}

}  // namespace

Verdict handle_set_password(const Request& request) {
  constexpr int shortest = 8;
  const wire::SetPassword& order = request.frame.set_password();
  if (auto refusal = check_line("password", order.password(), 128)) return refusal;
  if (!fault_in_line(order.password(), shortest - 1))
    return refuse(Refusal::BAD_TEXT, "A password needs {} characters.", shortest);
  Session& session = request.session;
  const stored::Account before = request.shard.accounts().find(session.account()).value();
  if (!before.password_hash().empty() && order.old_password().empty()) {
    return refuse(Refusal::BAD_PASSWORD,
                  "Give your old password too. If the game does not ask for it, update the game.");
  }
  const auto hash = std::make_shared<std::optional<std::string>>();
  const auto work = [hash, order, old = before.password_hash()] {
    if (old.empty() || password_fits(old, order.old_password()))
      *hash = hash_password(order.password());
  };
  return session.answer_later(
      request.frame, request.shard.passwords(), work, [&session, before, hash]() -> Verdict {
        // Another of its connections may have changed it meanwhile.
        const auto account = session.shard().accounts().find(session.account());
        if (!*hash || account.value().password_hash() != before.password_hash()) {
          spdlog::info("account {} gave a wrong old password from {}", before.id(),
                       session.origin().address);
          return refuse(Refusal::BAD_PASSWORD, "That is not your old password.");
        }
        return claim_name(session, before, **hash);
      });
}

Verdict handle_party(const Request& request) {
  wire::PartyCommand command = request.frame.party();
  Shard& shard = request.shard;
  const AccountId& account = request.session.account();
  const PartyKind kind = command.party();
  const bool changes = command.change_case() != wire::PartyCommand::CHANGE_NOT_SET;
  if (!wire::PartyKind_IsValid(kind)) return refuse(Refusal::NOT_FOUND, "There is no such party.");
  if (changes && kind == wire::COOP_PARTY && shard.heroes_are_away(account)) {
    return refuse(Refusal::WRONG_TIME,
                  "The party is away in a battle. Finish or concede it first.");
  }
  if (command.has_create()) {
    if (auto refusal = tidy_given_name(*command.mutable_create()->mutable_name())) return refusal;
  }
  const Content& content = shard.editions().present()->content;
  Party party = shard.accounts().party(account, kind, content);
  SecretDice dice = fresh_dice();
  if (auto refusal = change_party(content, party, command, dice)) return refusal;
  if (changes) shard.accounts().save_party(account, kind, party);
  wire::ServerFrame frame;
  *frame.mutable_party() = view_party(content, kind, party);
  request.session.reply(frame);
  return {};
}

Verdict handle_levy(const Request& request) {
  wire::LevyCommand command = request.frame.levy();
  if (command.has_rename()) {
    if (auto refusal = tidy_given_name(*command.mutable_rename())) return refusal;
  }
  Accounts& accounts = request.shard.accounts();
  const AccountId& account = request.session.account();
  const Content& content = request.shard.editions().present()->content;
  levies::Book book = accounts.levies_of(account);
  if (auto refusal = change_book(content, book, command)) return refusal;
  if (command.change_case() != wire::LevyCommand::CHANGE_NOT_SET)
    accounts.save_levies(account, book);
  wire::ServerFrame frame;
  *frame.mutable_levies() = view_book(content, book);
  if (command.has_raise()) frame.mutable_levies()->set_raised(book.last_id);
  request.session.reply(frame);
  return {};
}

}  // namespace othismos
