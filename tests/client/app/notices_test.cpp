#include "client/app/notices.h"

#include "tests/harness/files.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

struct OfflineClient {
  ScratchFolder folder;
  Preferences preferences;
  std::string copied;
  Client client{Keyring(folder.path() / "keyring.json"), preferences, [](const auto&) {},
                [this](const std::string& words) { copied = words; }};
};

TEST_CASE("Notices: one stays three seconds and a second more for each 25 letters") {
  NoticeLine line;
  CHECK_FALSE(line.shown());
  line.post({std::string(50, 'a'), Tone::trouble});
  line.pass(4.9F);
  CHECK(line.shown().value().tone == Tone::trouble);
  line.pass(0.2F);
  CHECK_FALSE(line.shown());
}

TEST_CASE_METHOD(OfflineClient, "Notices: a refusal is trouble and a password set is a success") {
  wire::ServerFrame frame;
  frame.mutable_refused()->mutable_refusal()->set_reason("No.");
  CHECK(notice_of(frame, client, {}) == Notice{"No.", Tone::trouble});
  frame.mutable_notice()->set_text("Hear this.");
  CHECK(notice_of(frame, client, {}) == Notice{"Hear this.", Tone::news});
  frame.mutable_notice()->set_kind(wire::Notice::PASSWORD_SET);
  CHECK(notice_of(frame, client, {}).value().tone == Tone::success);
  frame.mutable_pong();
  CHECK_FALSE(notice_of(frame, client, {}));
}

TEST_CASE_METHOD(OfflineClient, "Notices: talk is told only where there is no chat to read") {
  wire::ServerFrame frame;
  frame.mutable_said()->set_name("Ann");
  frame.mutable_said()->set_text("Hail");
  CHECK(notice_of(frame, client, {}) == Notice{"Ann: Hail"});
  CHECK_FALSE(notice_of(frame, client, {.reads_chat = true}));
}

TEST_CASE_METHOD(OfflineClient, "Notices: a copied invite does not look like an error") {
  client.copy_invite({}, GENERATE(false, true));
  CHECK(copied.starts_with("othismos://"));
  CHECK(client.take_told().at(0).tone == Tone::success);
  client.open_replay(folder.path() / "missing");
  CHECK(client.take_told().at(0).tone == Tone::trouble);
}

}  // namespace
}  // namespace othismos
