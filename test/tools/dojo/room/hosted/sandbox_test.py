"""What a pair's C++ cannot do, tried on files and a listener that these tests set up."""
import os
import shutil
import socket
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .host import ROOT, Host, until

HEADERS = "".join(f"#include <{name}>\n" for name in (
    "gtest/gtest.h", "arpa/inet.h", "fcntl.h", "signal.h", "sys/mman.h", "sys/stat.h", "unistd.h",
    "cstring", "fstream", "string"))
TESTS = "tests/life_test.cpp"


class TheSandbox(unittest.TestCase):
    @classmethod
    def host_for_this_user(cls):
        return Host(environment={"HOSTS_VARIABLE": "private"})

    @classmethod
    def setUpClass(cls):
        cls.host = cls.enterClassContext(cls.host_for_this_user())
        cls.secret = cls.host.folder / "secret.hpp"
        cls.secret.write_text("#error the_hosts_secret\n")

    def setUp(self):
        self.pair = self.host.join()

    def verdict_on(self, body):
        return self.pair.save({TESTS: f"{HEADERS}TEST(The, Code) {{ {body} }}\n"}, "session")

    def assert_verdict(self, body, words):
        self.assertRegex(self.verdict_on(body)["text"], words)

    def test_hides_files_variables_and_the_network(self):
        planted = self.host.folder / "planted"
        hidden = (self.secret, self.host.folder / "room", ROOT / "katas", "/usr/share", "/home")
        with socket.create_server(("127.0.0.1", 0)) as listener:
            self.assert_verdict("".join(f'EXPECT_NE(access("{path}", F_OK), 0);' for path in hidden) + f"""
                EXPECT_EQ(getenv("HOSTS_VARIABLE"), nullptr);
                for (int inherited = 4; inherited < 64; ++inherited) EXPECT_LT(fcntl(inherited, F_GETFD), 0);
                symlink("{self.secret}", "{planted}");
                sockaddr_in to{{AF_INET, htons({listener.getsockname()[1]}), {{htonl(INADDR_LOOPBACK)}}, {{}}}};
                EXPECT_NE(connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr*)&to, sizeof to), 0);
                """, "done: 1 test passed")
            listener.setblocking(False)
            self.assertRaises(BlockingIOError, listener.accept)
        self.assertFalse(planted.is_symlink())

    def test_lets_no_include_out_of_the_seat(self):
        for path in (self.secret, "../../../../secret.hpp", "../../../../../secret.hpp"):
            verdict = self.pair.save({"src/reach.cpp": f'#include "{path}"\n'}, "no-else")
            self.assertEqual(verdict["verdict"], "compile error")
            self.assertNotIn("the_hosts_secret", verdict["text"])

    def test_limits_processes_disk_and_memory_that_no_process_owns(self):
        self.assert_verdict("""
            const std::string megabyte(1 << 20, 'x');
            std::ofstream file{"big"};
            for (int count = 0; count < 17; ++count) file << megabyte << std::flush;
            EXPECT_FALSE(file.good());
            for (const char* path : {"/more", "/dev/shm/more", "/tests"}) EXPECT_FALSE(std::ofstream{path}.good());
            EXPECT_LT(memfd_create("more", 0), 0);
            EXPECT_EQ(mmap(nullptr, 4096, PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0), MAP_FAILED);
            int children = 0;
            for (pid_t child = 0; children < 50 && (child = fork()) >= 0; ++children) if (child == 0) pause();
            EXPECT_LT(children, 32);
            EXPECT_GT(children, 16);
            """, "done: 1 test passed")

    def test_limits_the_number_of_files(self):
        self.assert_verdict("for (int n = 0; n < 2000; ++n) std::ofstream{std::to_string(n)}; pause();",
                            "endless output: .* too much to disk")

    def test_limits_memory_in_a_child_that_the_monitor_cannot_see(self):
        self.assert_verdict("""
            if (fork() == 0) for (int n = 0; n < 1200; ++n) std::memset(new char[1 << 20], 1, 1 << 20);
            for (;;) usleep(10);""", "runaway memory: .* 768 MB")

    def test_limits_output(self):
        self.assert_verdict("for (;;) puts(std::string(999, 'x').c_str());", "endless output")

    def test_stops_an_endless_child_and_serves_others_meanwhile(self):
        other = self.host.join()
        with ThreadPoolExecutor() as pool:
            endless = pool.submit(self.verdict_on, """
                kill(1, SIGKILL);
                if (fork() == 0) for (volatile int n = 0;; n = 1) (void)n;
                raise(SIGSTOP);""")
            until(lambda: self.pair.get("state")["is_judging"])
            self.assertEqual(other.save({})["verdict"], "failing test")
            self.assertRegex(endless.result()["text"], "time-out: .* 7 seconds")

    def test_limits_the_compilers_memory(self):
        verdict = self.pair.save({TESTS: 'asm(".incbin \\"/dev/zero\\"");\n'}, "session")
        self.assertRegex(verdict["text"], "runaway memory: the compiler")

    def test_limits_what_the_compiler_writes(self):
        verdict = self.pair.save({TESTS: 'asm(".data; .fill 70000000, 1, 1");\n'}, "session")
        self.assertRegex(verdict["text"], "the compiler wrote too much")

    def test_lets_the_sanitizers_find_a_crash(self):
        self.assert_verdict("int* volatile none = nullptr; *none = 1;", "(?s)life_test.cpp:11.*crash")


@unittest.skipUnless(os.geteuid() == 0, "the other tests ran for an ordinary user already")
class TheSandboxOfAnOrdinaryUser(TheSandbox):
    """With copies of the programs and the exercises, since that user may not reach the checkout."""

    @classmethod
    def host_for_this_user(cls):
        home = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        home.chmod(0o777)
        shutil.copytree(ROOT / "katas", home / "katas")
        for program in ("dojo", "dojo-room", "dojo-warden", "calisthenics"):
            shutil.copy(Host.dojo.with_name(program), home)
        user = ["setpriv", "--reuid=60001", "--regid=60001", "--clear-groups", home / "dojo"]
        return Host(user, {"DOJO_KATAS": home / "katas", "XDG_CACHE_HOME": home / "cache",
                           "HOSTS_VARIABLE": "private"})

    test_lets_the_sanitizers_find_a_crash = None  # It would precompile a second header.
