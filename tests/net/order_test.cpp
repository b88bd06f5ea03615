// Reports, moderators, the operator's house rules, and a player's own data.

#include <nlohmann/json.hpp>

#include "tests/support/catch.h"
#include "tests/support/club.h"

namespace othismos {
namespace {

using wire::Moderate;

wire::ClientFrame docket_request() {
  wire::ClientFrame frame;
  frame.mutable_get_docket();
  return frame;
}

wire::ClientFrame moderating(Moderate::Deed deed, const std::string& account, int seconds = 0,
                             const std::string& network = "") {
  wire::ClientFrame frame;
  Moderate& order = *frame.mutable_moderate();
  order.set_deed(deed);
  order.set_account(account);
  order.set_network(network);
  order.set_seconds(seconds);
  order.set_reason("Spam {}");
  return frame;
}

wire::ClientFrame reporting(const wire::Said& said) {
  wire::ClientFrame frame;
  frame.mutable_file_report()->set_account(said.account());
  frame.mutable_file_report()->set_line(said.id());
  frame.mutable_file_report()->set_match(said.match());
  frame.mutable_file_report()->set_whispered(!said.to().empty());
  frame.mutable_file_report()->set_reason("Abuse");
  return frame;
}

wire::ClientFrame deleting(const std::string& password) {
  wire::ClientFrame frame;
  frame.mutable_delete_account()->set_password(password);
  return frame;
}

// Its database's clock is wound with the rest.
struct Watched : Cluster {
  Watched() {
    set_password(solon, "know thyself");
    server.order({"appoint", "Solon"});
  }

  wire::Docket docket() { return answer_to(solon, docket_request()).docket(); }

  TestClient& solon = guest_at(0, "Solon");
  TestClient& ann = guest_at(1, "Ann");
  TestClient& lout = (server.door = 2, server.greet(hello_of("Lout"), "198.51.100.7"));
};

TEST_CASE_METHOD(Watched, "A report brings the line and its context as the server has them") {
  speak(ann, "Good game");
  speak(lout, "\"Rude\" %s");
  const wire::Said rude = last_heard(ann, &wire::ServerFrame::has_said).said();
  speak(lout, "Sorry");
  wire::Said forged = rude;
  forged.set_account(id_of(solon));
  CHECK_THAT(ann.ask(reporting(forged)), Contains("no longer has that line"));
  CHECK_THAT(ann.ask(reporting(rude)), Equals(""));
  CHECK_THAT(ann.ask(reporting(rude)), Contains("already"));
  CHECK_THAT(ann.ask(docket_request()), Contains("for moderators"));
  CHECK(circle_seen_by(solon).open_reports() == 1);
  const wire::Complaint report = docket().reports(0);
  CHECK(report.accused().name() == "Lout");
  REQUIRE(report.context_size() == 3);
  CHECK(report.context(1).id() == report.line());
  CHECK_THAT(server.order({"reports"}).text, Contains(R"(> "Lout": "\"Rude\" %s")"));

  wire::ClientFrame mute = moderating(Moderate::MUTE, id_of(lout), 600);
  mute.mutable_moderate()->set_report(report.id());
  CHECK(answer_to(solon, mute).docket().reports().empty());
  const std::string logged =
      fmt::format(R"("Solon" ({}) muted account {} "Lout" for 10 minutes: "Spam {{}}", and closed)",
                  id_of(solon), id_of(lout));
  CHECK_THAT(server.order({"log"}).text, Contains(logged));
  CHECK_THAT(server.log(), Contains(logged));
}

TEST_CASE_METHOD(Watched, "Nobody reads by a report what they could not hear") {
  lout.ask(whisper_frame(id_of(ann), "secret"));
  const wire::Said whispered = last_heard(ann, &wire::ServerFrame::has_whisper).whisper();
  CHECK_THAT(solon.ask(reporting(whispered)), Contains("no longer has that line"));

  TestClient& watcher = guest_at(1, "Watcher");
  begin_among({&solon, &ann}, "cards", {});
  for (TestClient* spectator : {&watcher, &lout}) look_in(*spectator, ann.match());
  for (const std::string& where : {ann.match(), std::string()}) {
    speak(lout, "Ann holds the Hydra", where);
    const wire::Said said = last_heard(watcher, &wire::ServerFrame::has_said).said();
    CHECK_THAT(ann.ask(reporting(said)), Contains("no longer has that line"));
    CHECK_THAT(watcher.ask(reporting(said)), Equals(""));
  }
  CHECK(docket().reports().empty());
  ann.play(concession());
  CHECK(docket().reports_size() == 2);
}

TEST_CASE_METHOD(Watched, "A mute tells its reason, covers every way of speaking, and runs out") {
  CHECK_THAT(ann.ask(moderating(Moderate::MUTE, id_of(lout))), Contains("for moderators"));
  solon.ask(moderating(Moderate::MUTE, id_of(lout), 180));
  server.wait(1);
  CHECK(notices_to(lout) == "You are muted for 3 minutes. The reason: Spam {}");
  CHECK(profile_seen_by(solon, lout).muted());
  CHECK(profile_seen_by(solon, lout).address() == "198.51.100.7");
  CHECK_THAT(profile_seen_by(ann, lout).address(), Equals(""));
  for (const auto& frame :
       {whisper_frame(id_of(ann), "hi"),
        founding_frame("Hi", wire::Tournament::KNOCKOUT, options_for("cards"), 2, 60)})
    CHECK_THAT(lout.ask(frame), Contains("You are muted"));
  server.wait(178);
  CHECK_THAT(speak(lout, "hi"), Contains("for 1 second."));
  server.wait(1);
  CHECK_THAT(speak(lout, "hi"), Equals(""));
  CHECK(docket().sanctions().empty());
}

TEST_CASE_METHOD(Watched, "A ban of an account or a range throws out at once, and runs out") {
  const bool by_range = GENERATE(false, true);
  solon.ask(by_range ? moderating(Moderate::BAN, "", 30, " 198.51.100.9/24 ")
                     : moderating(Moderate::BAN, id_of(lout), 30));
  server.wait(1);
  CHECK_THAT(farewell_to(lout),
             Contains("banned from this server for 30 seconds. The reason: Spam {}"));
  CHECK_FALSE(ann.closed);
  CHECK_THAT(server.order({"bans"}).text,
             Contains(by_range ? "banned 198.51.100.0/24 for 29" : R"("Lout" for 29)"));
  wire::Hello again = hello_of("Lout");
  again.set_token(lout.welcome.token());
  CHECK(server.greet(again, "198.51.100.7").closed);
  server.wait(29);
  CHECK_FALSE(server.greet(again, "198.51.100.7").closed);
}

TEST_CASE_METHOD(
    Watched,
    "A moderator kicks, but touches no moderator, and is one only at the operator's word") {
  solon.ask(moderating(Moderate::KICK, id_of(lout)));
  server.wait(1);
  CHECK(farewell_to(lout) == "A moderator has disconnected you. The reason: Spam {}");
  CHECK_THAT(server.order({"appoint", "Ann"}).text, Contains("must set a password"));
  set_password(ann, "open sesame");
  server.order({"appoint", "Ann"});
  CHECK_THAT(solon.ask(moderating(Moderate::BAN, id_of(ann))), Contains("Only the operator"));
  CHECK_THAT(solon.ask(moderating(Moderate::BAN, "", 0, "192.0.0.0/16")),
             Contains("A moderator is online"));
  server.order({"unappoint", "Solon"});
  CHECK_THAT(solon.ask(moderating(Moderate::KICK, id_of(ann))), Contains("for moderators"));
  CHECK_THAT(server.order({"mute", "Ann", "--for=2 weeks"}).text, Contains("as 45s"));
  CHECK(server.order({"mute", "Ann", "--for=2d", "--reason=Rest"}).done);
  CHECK(speak(ann, "hi") == "You are muted for 2 days. The reason: Rest");
}

TEST_CASE_METHOD(
    Watched, "The message of the day and closed sign-ups hold on every node, and after a restart") {
  server.order({"motd", "Games at", "eight"});
  server.order({"sign-ups", "closed"});
  server.wait(1);
  CHECK(notices_to(ann) == "Games at eight");
  server.restart();
  CHECK_THAT(farewell_to(guest_at(1, "New")), Contains("takes no new players"));
  CHECK(notices_to(back_at(0, ann)) == "Games at eight");
  const std::string added = server.order({"add-account", "New"}).text;
  server.order({"motd"});
  const TestClient& member = server.greet(hello_of("New", added.substr(added.rfind(' ') + 1)));
  CHECK_FALSE(member.closed);
  CHECK_THAT(notices_to(member), Equals(""));
  server.order({"sign-ups", "open"});
  CHECK_FALSE(guest_at(2, "Newer").closed);
}

TEST_CASE_METHOD(Watched,
                 "A player downloads their data, and then deletes it with their password") {
  set_password(ann, "open sesame");
  begin_among({&ann, &lout}, "cards", rated_terms(60, 0));
  lout.play(concession());
  speak(ann, "Mine \"own\"");
  lout.ask(whisper_frame(id_of(ann), "Not hers"));
  for (TestClient* asker : {&ann, &solon})
    asker->ask(bond_frame(id_of(asker == &ann ? solon : ann), wire::SetBond::FRIEND));
  server.wait(10);
  wire::ClientFrame download;
  download.mutable_get_own_data();
  const std::string text = answer_to(ann, download).own_data().json();
  const auto data = nlohmann::json::parse(text);
  CHECK(data["account"]["login"] == "Ann");
  CHECK(data["results"][0]["points"] == 1579);
  CHECK(data["lines"][0]["text"] == "Mine \"own\"");
  CHECK(data["friends"][0]["name"] == "Solon");
  CHECK(data["matches"][0]["match"] == ann.match());
  CHECK_THAT(text, !Contains("argon") && !Contains("Not hers"));

  CHECK(ann.ask(deleting("wrong")) == "That is not your password.");
  ann.ask(deleting("open sesame"));
  server.wait(1);
  CHECK(farewell_to(ann) == "Your account is deleted.");
  CHECK(circle_seen_by(solon).friends().empty());
  CHECK(profile_seen_by(solon, lout).matches(0).seats(0).name() == "Someone");
  CHECK(answer_to(solon, ladder_frame("cards")).ladder().rungs_size() == 1);
  CHECK_THAT(words_in(answer_to(solon, talk_frame("")).talk()), Equals(""));
  CHECK(server.order({"check-database"}).text == "ok");
}

TEST_CASE("A deletion that a crash cuts short is finished") {
  Pair pair({}, "cards");
  auto& [server, ann, bea] = pair;
  server.held = {Thread::committer};
  ann.ask(deleting(""));
  const auto is_shut_out = [&](Tables& tables) {
    return tables.sanctions.on(Moderate::BAN, {id_of(pair.ann)}).has_value();
  };
  while (!server.store().fetch(is_shut_out)) REQUIRE(server.advance(Thread::committer));
  server.held.clear();
  server.restart();
  CHECK(server.bring_back(ann).closed);
  server.wait(6 * 60);
  CHECK_FALSE(account_of(server, ann));
  CHECK(server.bring_back(bea).table.seats(0).name() == "Someone");
}

TEST_CASE_METHOD(Watched,
                 "A table that is made while its maker's account is being deleted goes too") {
  server.held = {Thread::committer};
  ann.ask(deleting(""));
  ann.ask(table_for_two());
  server.held.clear();
  server.wait(1);
  CHECK_FALSE(account_of(server, ann));
  CHECK(server.rooms().empty());
}

}  // namespace
}  // namespace othismos
