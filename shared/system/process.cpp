#include "shared/system/process.h"

#include <fmt/format.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <fstream>

namespace othismos {
namespace {

std::chrono::microseconds time_by(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return std::chrono::microseconds(time.tv_sec * 1'000'000 + time.tv_nsec / 1000);
}

}  // namespace

Usage usage_of(int process) {
  Usage usage;
  if (clockid_t clock = 0; clock_getcpuclockid(process, &clock) == 0)
    usage.cpu_seconds = std::chrono::duration<double>(time_by(clock)).count();
  std::ifstream(fmt::format("/proc/{}/statm", process == 0 ? getpid() : process)) >>
      usage.resident_kib >> usage.resident_kib;
  usage.resident_kib *= sysconf(_SC_PAGESIZE) / 1024;
  return usage;
}

std::int64_t peak_resident_kib() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss;
}

std::chrono::microseconds thread_cpu_time() { return time_by(CLOCK_THREAD_CPUTIME_ID); }

// On Linux, each thread has its own.
void lower_this_threads_priority() { setpriority(PRIO_PROCESS, 0, 15); }

int cores_available() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

long files_open() {
  return std::ranges::distance(std::filesystem::directory_iterator("/proc/self/fd"));
}

long raise_open_file_limit() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
  return static_cast<long>(limit.rlim_max);
}

void survive_failed_writes() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

bool errors_go_to_a_terminal() { return isatty(STDERR_FILENO) == 1; }

std::optional<std::tm> local_time(std::time_t moment) {
  std::tm local{};
  return localtime_r(&moment, &local) ? std::optional(local) : std::nullopt;
}

}  // namespace othismos
