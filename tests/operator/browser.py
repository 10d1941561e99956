"""The demo in Chromium, at a phone's width, for tests and for screenshots.

with demo("--language", "zh-TW") as running, chromium() as browser:
    chat = Chat.open(browser, running.url, scale=2)
    chat.type("/start")
    chat.screenshot("start.png")
"""

import contextlib
import re
import signal
import subprocess
import tempfile
from dataclasses import dataclass

from playwright.sync_api import Page, expect, sync_playwright
from playwright.sync_api import TimeoutError as NotInTime

from tests.operator.terminal import COMMAND, environment
from tests.suites import find_chromium

PHONE = {"width": 360, "height": 780}


@dataclass
class Demo:
    process: subprocess.Popen
    url: str

    def interrupt(self):
        """Press Ctrl-C, and return the exit code with whatever was written to stderr."""
        self.process.send_signal(signal.SIGINT)
        _, errors = self.process.communicate(timeout=30)
        return self.process.returncode, errors


@contextlib.contextmanager
def demo(*options, **settings):
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(
            [COMMAND, "demo", *options],
            cwd=folder,
            env=environment(TMPDIR=folder, **settings),
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        ) as process,
    ):
        try:
            url = next((line.strip() for line in process.stdout if "http://" in line), None)
            assert url, process.stderr.read()
            yield Demo(process, url)
        finally:
            process.kill()


@contextlib.contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium())


@dataclass
class Chat:
    """Each act waits for the page to show its outcome, and returns the last message's text."""

    page: Page

    @classmethod
    def open(cls, browser, url, viewport=PHONE, scale=1):
        page = browser.new_page(viewport=viewport, device_scale_factor=scale)
        page.goto(url)
        chat = cls(page)
        chat.messages.first.wait_for()
        return chat

    @property
    def messages(self):
        return self.page.locator(".channel-message")

    @property
    def last(self):
        return self.messages.last.inner_text()

    def type(self, line):
        box = self.page.locator("#channel-composer-input")
        box.fill(line)
        return self._act(lambda: box.press("Enter"))

    def press(self, label):
        """The newest button with this label."""
        name = re.compile(rf"^\W*{re.escape(label)}\W*$")
        return self._act(self.messages.get_by_role("button", name=name).last.click)

    def fill_form(self, text):
        """By the keyboard alone: the form opens with the cursor in its field."""
        expect(self.page.get_by_role("dialog").get_by_role("textbox").first).to_be_focused()
        self.page.keyboard.type(text)
        return self._act(lambda: self.page.keyboard.press("Enter"))

    def pick(self, command):
        """From the menu that a slash opens, and then press Send."""
        self.page.locator("#channel-composer-input").press_sequentially("/")
        self.page.locator(".command-entry").get_by_text(command, exact=True).click()
        send = self.page.locator("#send-message")
        expect(send).to_be_in_viewport(ratio=1)
        return self._act(send.click)

    def load_earlier(self):
        return self._act(self.page.get_by_role("button", name="Load earlier messages").click)

    def wait_for(self, text):
        """The newest message with this text, once a timer has put it there."""
        message = self.messages.filter(has_text=text).last
        message.wait_for()
        return message.inner_text()

    def view_as(self, player):
        picker = self.page.locator("#viewer-picker")
        if picker.locator("option:checked").text_content() == player:
            return self.last
        return self._act(lambda: picker.select_option(label=player))

    def board_wraps(self):
        """Whether the last message's board would be shorter on a wider screen."""
        return self.messages.last.locator(".embed-description").evaluate("""board => {
            const height = board.offsetHeight;
            board.style.width = "max-content";
            const unwrapped = board.offsetHeight;
            board.style.width = "";
            return height > unwrapped;
        }""")

    def screenshot(self, path):
        self.page.locator("#preview-app").screenshot(path=path)

    def _act(self, act):
        """The page ignores whatever is done while it refreshes, so that is done again."""
        for tries_left in reversed(range(5)):
            try:
                with self.page.expect_request("**/api/action", timeout=6000) as sent:
                    act()
                break
            except NotInTime:
                if not tries_left:
                    raise
        sent.value.response()
        self.page.wait_for_function("() => window.simcordPreview.ready")
        return self.last
