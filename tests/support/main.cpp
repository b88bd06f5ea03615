#define CATCH_CONFIG_RUNNER
#include <sodium.h>

#include <catch2/catch.hpp>
#include <csignal>

int main(int argc, char** argv) {
  std::signal(SIGPIPE, SIG_IGN);
  return sodium_init() < 0 ? 1 : Catch::Session().run(argc, argv);
}
