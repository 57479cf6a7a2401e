// The first process in each sandbox: `dojo-warden tests|tool SECONDS MEGABYTES PROGRAM...`.
// bubblewrap hides the host, and this sets the limits. The first process of a namespace takes no
// signal from the others, and they all end when it does.
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "dojo/sandbox/limits.hpp"

namespace {

namespace fs = std::filesystem;
namespace limits = sandbox::limits;
using sandbox::Status;

#ifdef __aarch64__
constexpr std::uint32_t architecture = AUDIT_ARCH_AARCH64;
#else
constexpr std::uint32_t architecture = AUDIT_ARCH_X86_64;
#endif

void require(bool has_worked, const char* what) {
  if (!has_worked) {
    std::perror(what);
    _exit(static_cast<int>(Status::broken));
  }
}

std::vector<fs::path> numbered_in(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code gone;
  for (fs::directory_iterator entry{folder, gone}, end; !gone && entry != end;
       entry.increment(gone)) {
    if (entry->path().filename().string().find_first_not_of("0123456789") == std::string::npos) {
      entries.push_back(entry->path());
    }
  }
  return entries;
}

// The host's other threads have files and connections open, which we may have inherited.
void close_all_above(int last) {
  for (const auto& entry : numbered_in("/proc/self/fd")) {
    if (const int descriptor = std::stoi(entry.filename()); descriptor > last) {
      close(descriptor);
    }
  }
}

void limit(decltype(RLIMIT_CORE) resource, rlim_t most) {
  const rlimit both{most, most};
  require(setrlimit(resource, &both) == 0, "setrlimit");
}

// These calls would reach past the namespaces, or take memory that no process is charged for.
void forbid_calls() {
  constexpr std::uint32_t first_foreign_call = 0x40000000;
  constexpr sock_filter refuse = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM);
  std::vector<sock_filter> filter{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, arch)),
                                  BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, architecture, 1, 0),
                                  refuse,
                                  BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                                  BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, first_foreign_call, 0, 1),
                                  refuse};
  for (const auto call : {SYS_socket, SYS_socketpair, SYS_memfd_create, SYS_shmget, SYS_msgget,
                          SYS_semget, SYS_mq_open, SYS_keyctl, SYS_add_key, SYS_request_key,
                          SYS_io_uring_setup, SYS_bpf, SYS_perf_event_open, SYS_vmsplice}) {
    filter.insert(
        filter.end(),
        {BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, static_cast<std::uint32_t>(call), 0, 1), refuse});
  }
  filter.insert(filter.end(), {BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_mmap, 0, 3),
                               BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args[3])),
                               BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, MAP_SHARED, 0, 1), refuse,
                               BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)});
  const sock_fprog program{static_cast<unsigned short>(filter.size()), filter.data()};
  require(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0, "seccomp");
}

[[noreturn]] void become(char** words, bool are_tests) {
  limit(RLIMIT_CORE, 0);
  limit(RLIMIT_FSIZE, limits::object_bytes);
  std::signal(SIGXFSZ, SIG_IGN);  // So that the compiler names the cause, and does not crash.
  if (are_tests) {
    limit(RLIMIT_NPROC, limits::processes);
    limit(RLIMIT_NOFILE, 64);
    forbid_calls();
  }
  // The host's pages, and this warden, come before the code.
  setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 5);
  execvp(words[0], words);
  std::perror(words[0]);
  _exit(static_cast<int>(Status::broken));
}

std::string text_of(const fs::path& file) {
  std::ostringstream text;
  text << std::ifstream{file}.rdbuf();
  return text.str();
}

// With those of its children that have ended. The name before them may hold anything.
double seconds_of(const fs::path& process) {
  const auto stat = text_of(process / "stat");
  std::istringstream fields{stat.substr(stat.rfind(')') + 1)};
  double ticks = 0;
  std::string field;
  for (int number = 3; number <= 17 && fields >> field; ++number) {
    ticks += number >= 14 ? std::strtod(field.c_str(), nullptr) : 0;
  }
  return ticks / static_cast<double>(sysconf(_SC_CLK_TCK));
}

// The threads share one figure, but one that has ended shows none.
double megabytes_of(const fs::path& process) {
  double most = 0;
  for (const auto& thread : numbered_in(process / "task")) {
    const auto status = text_of(thread / "status");
    double kilobytes = 0;
    for (const std::string_view name : {"\nVmRSS:", "\nVmPTE:", "\nVmSwap:"}) {
      const auto at = status.find(name);
      kilobytes += at == std::string::npos ? 0 : std::strtod(&status[at + name.size()], nullptr);
    }
    most = std::max(most, kilobytes / limits::kilobyte);
  }
  return most;
}

void stop_if(bool is_over, Status status) {
  if (is_over) {
    _exit(static_cast<int>(status));
  }
}

void inspect(double seconds, double megabytes) {
  for (const auto& process : numbered_in("/proc")) {
    seconds -= seconds_of(process);
    megabytes -= megabytes_of(process);
  }
  struct statvfs scratch{};
  statvfs("/tmp", &scratch);
  stop_if(seconds < 0, Status::too_slow);
  stop_if(megabytes < 0, Status::too_much_memory);
  stop_if(scratch.f_files - scratch.f_ffree > limits::scratch_files, Status::too_much_disk);
}

// A program that only waits uses no processor, so we count our own naps too.
int watch(pid_t child, double seconds, double megabytes) {
  constexpr int naps_a_second = 40;
  constexpr int patience = 5;
  constexpr timespec nap{0, 1'000'000'000 / naps_a_second};
  sigset_t endings{};
  sigaddset(&endings, SIGCHLD);
  sigprocmask(SIG_BLOCK, &endings, nullptr);
  for (int naps = 0; naps < seconds * patience * naps_a_second;) {
    int status = 0;
    for (pid_t ended = 0; (ended = waitpid(-1, &status, WNOHANG)) > 0;) {
      if (ended == child) {
        return WIFSIGNALED(status) ? sandbox::signalled + WTERMSIG(status) : WEXITSTATUS(status);
      }
    }
    inspect(seconds, megabytes);
    naps += sigtimedwait(&endings, nullptr, &nap) < 0 ? 1 : 0;
  }
  return static_cast<int>(Status::too_slow);
}

// Run as a test program, this shows whether the kernel holds us to the limit on processes.
int probe() {
  int children = 0;
  for (pid_t child = 0; children < limits::processes && (child = fork()) >= 0; ++children) {
    if (child == 0) {
      _exit(pause());
    }
  }
  std::fprintf(stderr, "a limit of %d processes let a program start %d\n", limits::processes,
               children);
  return children > limits::processes / 2 && children < limits::processes ? 0 : 1;
}

}  // namespace

int main(int argc, char** argv) try {
  if (getppid() == 1 && argc == 2 && std::string_view{argv[1]} == "probe") {
    return probe();
  }
  if (getpid() != 1 || argc < 5) {
    std::fputs("Only 'dojo host' runs this program.\n", stderr);
    return 2;
  }
  const bool are_tests = std::string_view{argv[1]} == "tests";
  close_all_above(are_tests ? 3 : 2);
  std::ofstream{"/proc/self/oom_score_adj"} << 1000;
  require(prctl(PR_SET_DUMPABLE, 0) == 0, "prctl");  // So that nothing can trace us.
  const pid_t child = fork();
  require(child >= 0, "fork");
  if (child == 0) {
    become(argv + 4, are_tests);
  }
  return watch(child, std::strtod(argv[2], nullptr), std::strtod(argv[3], nullptr));
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return static_cast<int>(Status::broken);
}
