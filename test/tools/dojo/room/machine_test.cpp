#include <gmock/gmock.h>

#include "dojo/room/addresses.hpp"
#include "dojo/sandbox/sandbox.hpp"
#include "support/files.hpp"

namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

room::Networks laptop_with_a_vpn() {
  return {{"tun0", "10.8.0.2"}, {"wlp2s0", "192.168.1.7"}};
}

TEST(AHostsAddress, IsItsWifiBeforeItsVpnAndBothAreNamed) {
  const auto candidates = room::candidates_for("0.0.0.0", laptop_with_a_vpn());
  EXPECT_THAT(
      room::advice_on(candidates, 80, false),
      testing::EndsWith("http://192.168.1.7:80  (wlp2s0)\n    http://10.8.0.2:80  (tun0)\n"));
}

TEST(AHostsAddress, IsTheOneThatItListensOnIfThatIsNotAll) {
  const auto candidates = room::candidates_for("::1", laptop_with_a_vpn());
  EXPECT_EQ(candidates.front().address, "[::1]");
  EXPECT_EQ(room::advice_on(candidates, 80, false), "");
}

TEST(AHostsAddress, IsTheLoopbackWithoutANetwork) {
  EXPECT_EQ(room::candidates_for("::", {}).front().address, "127.0.0.1");
}

TEST(AHostsAddress, MustBeForwardedFromWindowsUnderWsl) {
  EXPECT_THAT(room::advice_on({{"eth0", "172.20.0.5"}}, 8023, true),
              HasSubstr("listenport=8023 connectport=8023 connectaddress=172.20.0.5\n"));
}

class ARefusedSandbox : public testing::Test {
 protected:
  void restrict_namespaces(const char* setting) const {
    support::write_file(root_ / "proc/sys/kernel/apparmor_restrict_unprivileged_userns", setting);
  }
  void enter_a_container() const { support::write_file(root_ / ".dockerenv", ""); }
  std::string remedy(const char* errors = "bwrap: setting up uid map: Permission denied") const {
    return sandbox::remedy_for(errors, "/my tools/bwrap", root_.path());
  }

 private:
  support::TemporaryFolder root_;
};

TEST_F(ARefusedSandbox, IsBlamedOnAppArmorOnlyIfThatRestrictsIt) {
  restrict_namespaces("0\n");
  EXPECT_THAT(remedy(), AllOf(HasSubstr("Linux 5.14"), Not(HasSubstr("AppArmor"))));
  restrict_namespaces("1\n");
  EXPECT_THAT(remedy(), HasSubstr(R"("/my tools/bwrap" flags=(unconfined) { userns, })"));
  EXPECT_THAT(remedy("seccomp: Invalid argument"), Not(HasSubstr("AppArmor")));
}

TEST_F(ARefusedSandbox, IsBlamedOnDockerInAContainer) {
  enter_a_container();
  EXPECT_THAT(remedy(), AllOf(HasSubstr("seccomp=unconfined"), Not(HasSubstr("Ubuntu"))));
}

TEST_F(ARefusedSandbox, IsBlamedOnABubblewrapThatIsOldOrMissing) {
  enter_a_container();
  EXPECT_THAT(remedy("bwrap: Unknown option --disable-userns"), HasSubstr("older than 0.8"));
  EXPECT_THAT(sandbox::remedy_for("", std::nullopt), HasSubstr("not installed"));
}

}  // namespace
