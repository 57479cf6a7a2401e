#include "dojo/sandbox/sandbox.hpp"

#include <unistd.h>

#include <csignal>
#include <fstream>

#include "dojo/bench/toolchain.hpp"
#include "dojo/sandbox/limits.hpp"

namespace sandbox {
namespace {

using dojo::Overrun;
using dojo::Result;
using dojo::Words;
using dojo::operator+;  // NOLINT(misc-unused-using-decls): it joins the Words below.
using support::Command;
using support::Outcome;

fs::path warden() {
  return support::program_folder() / "dojo-warden";
}

Words visible(const fs::path& path) {
  return {"--ro-bind-try", path, path};
}

// clang looks for its headers from /lib/gcc/../.., so a link such as /lib must stay a link.
Words as_it_is(const fs::path& path) {
  return is_symlink(path) ? Words{"--symlink", read_symlink(path), path} : visible(path);
}

// Never a whole prefix: an installed dojo keeps the exercises' solutions in share/.
Words toolchain_mounts() {
  const auto compiler = dojo::Toolchain::chosen().compiler();
  std::set<fs::path> prefixes{"/", "/usr", fs::canonical(compiler.parent_path()).parent_path(),
                              fs::canonical(compiler).parent_path().parent_path()};
  if (const auto flags = dojo::googletest_flags(); !flags.empty()) {
    prefixes.insert(fs::path{flags.back()}.parent_path());
  }
  const std::set<std::string> parts{"bin", "include", "lib", "lib64", "libexec"};
  auto mounts = visible("/etc/ld.so.cache") + visible("/etc/alternatives");
  for (const auto& prefix : prefixes) {
    for (const auto& entry : fs::directory_iterator{prefix}) {
      const auto name = entry.path().filename().string();
      if (!prefix.string().starts_with("/usr/lib/") &&
          (parts.contains(name) || name.ends_with("-linux-gnu"))) {
        mounts = mounts + as_it_is(entry.path());
      }
    }
  }
  return mounts + Words{"--setenv", "PATH", compiler.parent_path().string() + ":/usr/bin:/bin"};
}

Words bubblewrap_for(const Command& command) {
  static const auto common =
      Words{"bwrap", "--unshare-all", "--unshare-user", "--disable-userns", "--die-with-parent"} +
      Words{"--new-session", "--as-pid-1", "--cap-drop", "ALL", "--clearenv"} +
      Words{"--hostname", "room", "--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev"} +
      Words{"--size", std::to_string(limits::scratch_bytes), "--tmpfs", "/tmp"} +
      Words{"--perms", "0555", "--file", "4", "/warden"} + toolchain_mounts();
  auto words = common;
  for (const auto& [name, value] : command.environment) {
    words = value.empty() ? words : words + Words{"--setenv", name, value};
  }
  return words;
}

Words warden_for(const char* role, int seconds, int megabytes) {
  return {"--remount-ro", "/", "/warden", role, std::to_string(seconds), std::to_string(megabytes)};
}

// The warden and the tests go in as open files, so that a user who cannot reach them can run them.
Outcome launch(Command command, const Words& words, const fs::path& tests, std::string* report) {
  command.words = Words{"sh", "-c", R"(exec 4<"$1" 5<"$2"; shift 2; exec "$@")", "sh"} +
                  Words{warden(), tests} + words;
  auto outcome = report == nullptr ? support::run(command) : support::run(command, *report);
  if (outcome.ending == support::Ending::exited && outcome.code > signalled &&
      outcome.code < signalled + NSIG) {
    outcome.ending = support::Ending::signalled;
    outcome.code -= signalled;
  }
  return outcome;
}

void throw_if_stopped(const Outcome& outcome, const char* what, int seconds, int megabytes) {
  const auto is = [&](Status status) { return outcome.code == static_cast<int>(status); };
  if (is(Status::too_slow)) {
    throw Overrun{Result::time_out, fmt::format("{} was stopped after {} seconds", what, seconds)};
  }
  if (is(Status::too_much_memory)) {
    throw Overrun{Result::runaway_memory,
                  fmt::format("{} was stopped after taking {} MB", what, megabytes)};
  }
  if (is(Status::too_much_disk) ||
      (!outcome.succeeded() && support::contains(outcome.errors, "File too large"))) {
    throw Overrun{Result::endless_output, fmt::format("{} wrote too much to disk", what)};
  }
}

// A test finds them in its scratch folder, and cannot change them.
Words data_mounts(const fs::path& folder) {
  const auto files = folder == "." ? std::vector<fs::path>{} : support::files_under(folder);
  Words mounts;
  if (!std::ranges::all_of(files, dojo::is_code)) {
    fs::permissions(folder, fs::perms::others_exec, fs::perm_options::add);  // For nobody.
    for (const auto& file : files) {
      mounts = mounts + Words{"--ro-bind-try", folder / file, "/tmp" / file};
    }
  }
  return mounts;
}

// The kernel does not count root's processes, so root runs tests as nobody. The warden's limits lie
// a little beyond the monitor's, which can name the test but lives inside the learner's program.
Outcome run_tests(const Command& command, std::string& report) {
  const int seconds = std::stoi(command.environment.at("DOJO_SECONDS")) + 2;
  const int megabytes = std::stoi(command.environment.at("DOJO_MEGABYTES")) + 256;
  const auto as_nobody = geteuid() == 0
                             ? Words{"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"}
                             : Words{};
  const auto words = as_nobody + bubblewrap_for(command) + data_mounts(command.folder) +
                     Words{"--perms", "0555", "--file", "5", "/tests", "--chdir", "/tmp"} +
                     warden_for("tests", seconds, megabytes) + Words{"/tests"} +
                     Words{command.words.begin() + 1, command.words.end()};
  auto outcome = launch(command, words, command.words.front(), &report);
  throw_if_stopped(outcome, "the test program", seconds, megabytes);
  return outcome;
}

// The host reads what a tool wrote, and must not be led elsewhere if the tool was subverted.
void require_plain_files(const fs::path& folder) {
  for (const auto& entry : fs::recursive_directory_iterator{folder}) {
    if (const auto kind = entry.symlink_status(); !is_regular_file(kind) && !is_directory(kind)) {
      throw support::Error{"the compiler left something that is not a plain file"};
    }
  }
}

Outcome run_tool(const Command& command) {
  static const auto preludes = support::cache_folder("preludes");
  const auto& program = command.words.front();
  const bool is_checker = program != dojo::Toolchain::chosen().compiler() && program != "sh" &&
                          !program.ends_with("/ld.lld");
  const auto words = bubblewrap_for(command) + visible(is_checker ? fs::path{program} : preludes) +
                     Words{"--bind", command.folder, command.folder, "--chdir", command.folder} +
                     warden_for("tool", limits::tool_seconds, limits::tool_megabytes) +
                     command.words;
  auto outcome = launch(command, words, "/dev/null", nullptr);
  require_plain_files(command.folder);
  throw_if_stopped(outcome, is_checker ? "the checker" : "the compiler", limits::tool_seconds,
                   limits::tool_megabytes);
  return outcome;
}

void require_success(const Outcome& outcome) {
  if (!outcome.succeeded()) {
    throw support::Error{
        "the sandbox does not work here, so nobody's code could be run safely:\n{}{}",
        dojo::excerpt(outcome.errors, 5),
        remedy_for(outcome.errors, support::find_program("bwrap"))};
  }
}

constexpr auto for_a_container =
    R"(This is a container, and Docker's default profiles forbid a sandbox inside one.
Host from outside it, or start it with these options (runArgs, for a dev container):
    --security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined
They weaken the container's own protection.
)";

constexpr auto for_apparmor =
    R"(AppArmor restricts user namespaces here, as on Ubuntu 24.04. To allow them for bubblewrap alone:
    echo 'abi <abi/4.0>, profile life-kata-bwrap "{}" flags=(unconfined) {{ userns, }}' |
      sudo tee /etc/apparmor.d/life-kata-bwrap
    sudo apparmor_parser --replace /etc/apparmor.d/life-kata-bwrap
)";

}  // namespace

dojo::Bench sandboxed_bench() {
  if (!exists(warden())) {
    throw support::Error{
        "a seat's code runs only in the sandbox. On Linux, './dojo build' makes it"};
  }
  const support::TemporaryFolder scratch;
  std::string report;
  require_success(run_tests({.words = {warden(), "probe"},
                             .environment = {{"DOJO_SECONDS", "5"}, {"DOJO_MEGABYTES", "512"}}},
                            report));
  require_success(run_tool(
      {.words = {dojo::Toolchain::chosen().compiler(), "--version"}, .folder = scratch.path()}));
  return dojo::Bench::confined([](const Command& command, std::string* told) {
    return told == nullptr ? run_tool(command) : run_tests(command, *told);
  });
}

dojo::Bench bench_for(const fs::path& folder) {
  for (auto at = weakly_canonical(absolute(folder)); at != at.parent_path();
       at = at.parent_path()) {
    if (exists(at / "pair.json") && exists(at / "workspace/.dojo")) {
      static const auto bench = sandboxed_bench();
      return bench;
    }
  }
  return dojo::Bench::trusting();
}

std::string remedy_for(const std::string& errors, const std::optional<fs::path>& bubblewrap,
                       const fs::path& root) {
  if (!bubblewrap) {
    return "bubblewrap is not installed. './dojo setup' installs it.\n";
  }
  if (support::contains(errors, "Unknown option")) {
    return "This bubblewrap is older than 0.8. 'DOJO_PACKAGES=conda ./dojo host' gets a newer "
           "one.\n";
  }
  std::string remedy;
  if (support::contains(errors, "bwrap: ")) {
    remedy = exists(root / ".dockerenv") ? for_a_container : "";
    if (std::ifstream{root / "proc/sys/kernel/apparmor_restrict_unprivileged_userns"}.get() ==
        '1') {
      remedy += fmt::format(for_apparmor, weakly_canonical(*bubblewrap).string());
    }
  }
  return remedy.empty() ? "It needs Linux 5.14 and user namespaces: see docs/room.md.\n" : remedy;
}

}  // namespace sandbox
