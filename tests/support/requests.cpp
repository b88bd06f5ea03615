#include "tests/support/requests.h"

namespace othismos {

wire::Hello hello_of(const std::string& name, const std::string& password) {
  wire::Hello hello;
  hello.set_name(name);
  hello.set_password(password);
  return hello;
}

std::string farewell_to(const TestClient& client) {
  return client.heard.empty() ? "" : client.heard.back().farewell().reason();
}

std::string set_password(TestClient& client, const std::string& password, const std::string& old) {
  wire::ClientFrame frame;
  frame.mutable_set_password()->set_password(password);
  frame.mutable_set_password()->set_old_password(old);
  return client.ask(frame);
}

std::string speak(TestClient& client, const std::string& text, const std::string& match) {
  wire::ClientFrame frame;
  frame.mutable_say()->set_text(text);
  frame.mutable_say()->set_match(match);
  return client.ask(frame);
}

std::string look_in(TestClient& client, const std::string& match, const std::string& invite,
                    std::optional<int> side) {
  wire::ClientFrame frame = watch_frame(match);
  frame.mutable_watch_match()->set_invite(invite);
  if (side) frame.mutable_watch_match()->set_side(*side);
  return client.ask(frame);
}

std::vector<wire::Table> tables_listed_to(TestClient& client, bool finished) {
  client.ask(listing_frame(finished));
  if (!client.heard.back().has_listing()) throw std::logic_error("no Listing came");
  const auto& tables = client.heard.back().listing().tables();
  return {tables.begin(), tables.end()};
}

std::string leave(TestClient& client) {
  wire::ClientFrame frame;
  frame.mutable_leave_match()->set_match(client.match());
  return client.ask(frame);
}

std::string set_pause(TestClient& client, bool wanted) {
  wire::ClientFrame frame;
  frame.mutable_set_pause()->set_match(client.match());
  frame.mutable_set_pause()->set_wanted(wanted);
  return client.ask(frame);
}

std::string set_player(TestClient& client, int seat, wire::Player player) {
  wire::ClientFrame frame;
  frame.mutable_set_player()->set_match(client.match());
  frame.mutable_set_player()->set_seat(seat);
  frame.mutable_set_player()->set_player(player);
  return client.ask(frame);
}

std::string set_autoplay(TestClient& client, bool on, std::optional<std::uint64_t> shown) {
  wire::ClientFrame frame;
  frame.mutable_set_autoplay()->set_match(client.match());
  frame.mutable_set_autoplay()->set_on(on);
  if (shown) frame.mutable_set_autoplay()->set_shown(*shown);
  return client.ask(frame);
}

std::string remove_player(TestClient& client, int seat) {
  wire::ClientFrame frame;
  frame.mutable_remove_player()->set_match(client.match());
  frame.mutable_remove_player()->set_seat(seat);
  return client.ask(frame);
}

std::string set_invite_only(TestClient& client, bool invite_only) {
  wire::ClientFrame frame;
  frame.mutable_set_invite_only()->set_match(client.match());
  frame.mutable_set_invite_only()->set_invite_only(invite_only);
  return client.ask(frame);
}

std::string ask_rematch(TestClient& client, const std::string& match) {
  wire::ClientFrame frame;
  frame.mutable_rematch()->set_match(match);
  return client.ask(frame);
}

std::optional<stored::Account> account_of(TestServer& server, const TestClient& client) {
  return server.store().fetch(
      [&](Tables& tables) { return tables.accounts.find({client.welcome.account()}); });
}

std::vector<stored::Entry> journal_of(TestServer& server, const std::string& match) {
  std::vector<stored::Entry> entries;
  server.store().read([&](Tables& tables) {
    tables.journal.read_through({match},
                                [&](const stored::Entry& entry) { entries.push_back(entry); });
  });
  return entries;
}

}  // namespace othismos
