"""A server that stops or hangs."""
import signal

from .page import PageTest
from .programs import serving


class Outage(PageTest):
    def test_ctrl_c_stops_the_server_and_the_page_says_so(self):
        with serving(self.life, "blinker") as (server, address):
            self.open(address)
            server.send_signal(signal.SIGINT)
            self.assertEqual(server.wait(20), 128 + signal.SIGINT)
        self.press("n")
        self.expect_part("message", "The server does not answer")
        self.assertEqual(self.text("amount"), "3")

    def test_says_that_it_waits_for_a_hung_server_and_then_carries_on(self):
        with serving(self.life, "blinker") as (server, address):
            self.open(address)
            server.send_signal(signal.SIGSTOP)
            self.press("n")
            self.until(self.find("waiting").is_displayed, bool)
            server.send_signal(signal.SIGCONT)
            self.expect("generation", "1")
            self.assertFalse(self.find("waiting").is_displayed())
