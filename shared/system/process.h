// What this process has, and may have, of the machine.
#pragma once

#include <chrono>
#include <cstdint>
#include <ctime>
#include <optional>

namespace othismos {

struct Usage {
  double cpu_seconds = 0;
  std::int64_t resident_kib = 0;
};

// Of a process on this machine; 0 is this one. All zeros if it has gone.
Usage usage_of(int process = 0);
std::int64_t peak_resident_kib();
std::chrono::microseconds thread_cpu_time();

void lower_this_threads_priority();
int cores_available();
long files_open();
// Lets a process hold as many sockets as the system allows it. Returns how many that is.
long raise_open_file_limit();

// A write to a closed connection, or past a limit on a file's size, then fails as any other does.
void survive_failed_writes();
bool errors_go_to_a_terminal();
// Nothing for a moment that the calendar has no year for.
std::optional<std::tm> local_time(std::time_t moment);

}  // namespace othismos
