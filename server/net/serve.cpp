#include "server/net/serve.h"

#include <spdlog/spdlog.h>
#include <thread>

#include <iostream>
#include <list>

#include "server/net/secrets.h"
#include "server/net/session.h"
#include "shared/framing.h"

namespace othismos {
namespace {

std::optional<std::string> identity_for(const ServerSettings& settings) {
  if (settings.plaintext) return std::nullopt;
  return settings.memory ? make_identity() : identity_in(settings.data);
}

int thinking_threads() {
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()) - 1);
}

Offload offload_to(Workers& workers) {
  return [&workers](Job work, Job then) { workers.run(std::move(work), std::move(then)); };
}

class Server {
 public:
  Server(const ServerSettings& settings, Match::EditionPointer edition)
      : store_(settings.memory ? open_memory_store() : open_sqlite_store(settings.data)),
        scribe_(loop_, 1),
        thinkers_(loop_, thinking_threads()),
        listener_(loop_, settings.listen, identity_for(settings),
                  [this](auto connection) { return accept(std::move(connection)); }),
        lobby_(*store_, std::move(edition),
               settings.load_test ? Limits{INT_MAX, INT_MAX} : Limits{}, offload_to(scribe_),
               offload_to(thinkers_)),
        clock_(loop_) {}

  void run() {
    loop_.stop_on_signal();
    tick();
    std::cout << "listening on " << listener_.address().text() << '\n' << std::flush;
    loop_.run();
    spdlog::info("stopping");
  }

 private:
  Connection::Handlers accept(std::shared_ptr<Connection> connection) {
    const auto owned = std::make_shared<Session>(lobby_, std::move(connection));
    sessions_.push_back(owned);
    // A session closes its connection before it goes, so no handler outlives it.
    Session* const session = owned.get();
    return {.frame = [=, this](auto body) { attend(*session, [&] { session->receive(body); }); },
            .oversized = [=, this] { attend(*session, [&] { session->dismiss(too_large()); }); },
            .lost = [=, this](auto&) { attend(*session, [&] { session->end(); }); }};
  }

  static Refusal too_large() {
    return refuse(Refusal::MALFORMED, "A frame may be {} bytes.", largest_client_frame);
  }

  // Whatever goes wrong with one connection costs only that connection.
  void attend(Session& session, const Job& event) {
    try {
      event();
    } catch (const std::exception& fault) {
      spdlog::error("dropping account {}: {}", session.account(), fault.what());
      session.dismiss(refuse(Refusal::SERVER_FAULT, "The server met a fault; its log says why."));
    }
    lobby_.outbox().flush();
  }

  void tick() {
    for (const auto& session : sessions_) session->tick();
    sessions_.remove_if([](const auto& session) { return session->ended(); });
    lobby_.outbox().flush();
    clock_.start(Milliseconds(1000), [this] { tick(); });
  }

  EventLoop loop_;
  std::unique_ptr<Store> store_;
  Workers scribe_;
  Workers thinkers_;
  Listener listener_;
  Lobby lobby_;
  Timer clock_;
  std::list<std::shared_ptr<Session>> sessions_;
};

}  // namespace

void serve(const ServerSettings& settings) {
  raise_open_file_limit();
  Server(settings, load_edition(read_bundle(settings.content))).run();
}

}  // namespace othismos
