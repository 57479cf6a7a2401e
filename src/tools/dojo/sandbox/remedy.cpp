#include <fstream>

#include "dojo/sandbox/sandbox.hpp"

namespace sandbox {
namespace {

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
