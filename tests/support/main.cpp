#define CATCH_CONFIG_RUNNER
#include <sodium.h>

#include "shared/system/process.h"
#include "tests/support/catch.h"

int main(int argc, char** argv) {
  othismos::survive_failed_writes();
  return sodium_init() < 0 ? 1 : Catch::Session().run(argc, argv);
}
