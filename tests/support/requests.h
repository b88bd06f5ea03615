// Requests as a test sends them. Each returns the reason for any refusal.
#pragma once

#include "client/link/plans.h"
#include "tests/harness/test_server.h"

namespace othismos {

wire::Hello hello_of(const std::string& name, const std::string& password = "");
std::string farewell_to(const TestClient& client);

std::string set_password(TestClient& client, const std::string& password,
                         const std::string& old = "");
// To the whole server, unless a match is named.
std::string speak(TestClient& client, const std::string& text, const std::string& match = "");
std::string look_in(TestClient& client, const std::string& match, const std::string& invite = "",
                    std::optional<int> side = {});
std::vector<wire::Table> tables_listed_to(TestClient& client, bool finished = false);
std::string ask_rematch(TestClient& client, const std::string& match);

// These are about the client's latest match.
std::string leave(TestClient& client);
std::string set_pause(TestClient& client, bool wanted);
std::string set_player(TestClient& client, int seat, wire::Player player);
std::string set_autoplay(TestClient& client, bool on, std::optional<std::uint64_t> shown = {});
std::string remove_player(TestClient& client, int seat);
std::string set_invite_only(TestClient& client, bool invite_only);

// These two are as stored.
std::optional<stored::Account> account_of(TestServer& server, const TestClient& client);
std::vector<stored::Entry> journal_of(TestServer& server, const std::string& match);

}  // namespace othismos
