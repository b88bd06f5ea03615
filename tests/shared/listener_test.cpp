#include <openssl/x509v3.h>
#include <sys/resource.h>

#include "server/net/identity.h"
#include "tests/shared/loopback.h"
#include "tests/support/catch.h"
#include "tests/support/certificates.h"

namespace othismos {
namespace {

// While it lasts, this process can open nothing more.
class NoDescriptors {
 public:
  NoDescriptors() {
    getrlimit(RLIMIT_NOFILE, &former_);
    const rlimit none{0, former_.rlim_max};
    setrlimit(RLIMIT_NOFILE, &none);
  }
  NoDescriptors(const NoDescriptors&) = delete;
  NoDescriptors& operator=(const NoDescriptors&) = delete;
  ~NoDescriptors() { setrlimit(RLIMIT_NOFILE, &former_); }

 private:
  rlimit former_{};
};

TEST_CASE("Transport: a new identity is for new connections, and the old ones go on") {
  Loopback net(make_identity());
  const End& early = net.connect();
  net.listener.set_identity(make_identity());
  CHECK(net.connect().certificate->key_pin != early.certificate->key_pin);
  net.accepted.front().connection->send("still here");
  run_until(net.loop, [&] { return !early.frames.empty(); });
  CHECK(early.frames.front() == "still here");
}

TEST_CASE("Transport: a bad identity is refused with its cause, and changes nothing") {
  const std::string good = make_identity();
  const std::string misfit = "the private key does not fit the certificate";
  const std::vector<std::pair<std::string, std::string>> cases{
      {certificate_in(good) + new_key(), misfit},
      {certificate_in(good) + new_key(false), misfit},
      {certificate_in(good), "the private key is missing"},
      {key_in(good), "the certificate is missing"},
      {"", "the private key is missing"}};
  Loopback net(good);
  const std::string pin = net.connect().certificate->whole_pin;
  for (const auto& one : cases) {
    CHECK_THROWS_WITH(Loopback(one.first), StartsWith(one.second));
    CHECK_THROWS_WITH(net.listener.set_identity(one.first), StartsWith(one.second));
    CHECK(net.connect().certificate->whole_pin == pin);
  }
  CHECK_THROWS_WITH(Loopback(std::nullopt).listener.set_identity(good), Contains("plaintext"));
}

TEST_CASE("Transport: out of descriptors, a listener says so, and then recovers by itself") {
  Loopback net(std::nullopt);
  CHECK_FALSE(net.listener.failure());
  End client;
  client.connection = dial(net.loop, net.listener.address(), true, client.handlers());
  client.connection->send("patient");
  {
    const NoDescriptors shortage;
    run_until(net.loop, [&] { return net.listener.failure().has_value(); });
    // This returns only if the listener is not spinning.
    net.loop.poll();
  }
  CHECK(net.listener.failure() == "can't accept connections: Too many open files");
  run_until(net.loop, [&] { return !net.accepted.empty() && !net.accepted.back().frames.empty(); });
  CHECK(net.accepted.back().frames.front() == "patient");
  CHECK_FALSE(net.listener.failure());
}

TEST_CASE("Transport: a new certificate is X.509 version 3, and a stored one is never reissued") {
  const ScratchFolder data;
  const std::string made = identity_in(data.path());
  CHECK(identity_in(data.path()) == made);
  Loopback net(made);
  X509* const shown = sk_X509_value(net.connect().certificate->chain.get(), 0);
  CHECK(X509_get_version(shown) == X509_VERSION_3);
  CHECK(X509_check_purpose(shown, X509_PURPOSE_SSL_SERVER, 0) == 1);

  const std::string stored = self_signed(new_key());
  data.write("identity.pem", stored);
  CHECK(identity_in(data.path()) == stored);
}

}  // namespace
}  // namespace othismos
