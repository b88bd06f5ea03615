// Rated play, and the requests about other players, on a server with no sockets.
#pragma once

#include "client/link/club_frames.h"
#include "client/link/seats.h"
#include "tests/support/cluster.h"
#include "tests/support/pair.h"

namespace othismos {

inline const std::string& id_of(const TestClient& client) { return client.welcome.account(); }

// The last of that kind that it has heard. It throws if there is none.
inline const wire::ServerFrame& last_heard(const TestClient& client,
                                           bool (wire::ServerFrame::*kind)() const) {
  const auto found = std::find_if(client.heard.rbegin(), client.heard.rend(), std::mem_fn(kind));
  if (found == client.heard.rend()) throw std::runtime_error("it has heard no such frame");
  return *found;
}

// It throws if the request is refused.
inline wire::ServerFrame answer_to(TestClient& client, wire::ClientFrame frame) {
  frame.set_request(client.heard.size() + 1);
  if (const std::string refusal = client.ask(frame); !refusal.empty())
    throw std::runtime_error(refusal);
  for (const wire::ServerFrame& heard : client.heard) {
    if (heard.request() == frame.request()) return heard;
  }
  throw std::runtime_error("it had no answer");
}

inline wire::Circle circle_seen_by(TestClient& client) {
  return answer_to(client, circle_frame()).circle();
}

inline wire::Profile profile_seen_by(TestClient& viewer, const TestClient& subject) {
  return answer_to(viewer, profile_frame(id_of(subject))).profile();
}

inline std::string words_in(const wire::Talk& talk) {
  std::string words;
  for (const wire::Said& said : talk.lines()) words += said.text() + ";";
  return words;
}

// All that it has heard said or whispered, as it happened.
inline std::string words_heard_by(const TestClient& client) {
  std::string words;
  for (const wire::ServerFrame& frame : client.heard) {
    if (frame.has_said() || frame.has_whisper())
      words += frame.said().text() + frame.whisper().text() + ";";
  }
  return words;
}

inline std::string call_off(TestClient& client) {
  wire::ClientFrame frame;
  frame.mutable_call_off()->set_match(client.match());
  return client.ask(frame);
}

inline wire::Hello bot_called(const std::string& name) {
  wire::Hello hello = hello_of(name);
  hello.set_bot(true);
  return hello;
}

// The first makes it, and they sit in that order, the first half on side 0.
inline void begin_among(const std::vector<TestClient*>& players, const std::string& mode,
                        const wire::Terms& terms) {
  const std::vector side(players.size() / 2, wire::PERSON);
  wire::ClientFrame plan = plan_match(options_for(mode), {{side, side}}, true);
  *plan.mutable_create_match()->mutable_terms() = terms;
  answer_to(*players.front(), plan);
  for (TestClient* player : std::span(players).subspan(1)) {
    answer_to(*player, join_frame(players.front()->match()));
    answer_to(*player, ready_frame(player->match(), true));
  }
}

// To each that the server has made for it. Returns how many there were.
inline int answer_summonses(TestClient& client) {
  const wire::Circle circle = circle_seen_by(client);
  for (const wire::Table& table : circle.summonses()) {
    answer_to(client, join_frame(table.match()));
    answer_to(client, ready_frame(table.match(), true));
  }
  return circle.summonses_size();
}

}  // namespace othismos
