"""Uses the site through Selenium, by the words that a reader sees."""

from base64 import b64decode

from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

NOTE_ERRORS = """
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(`${event.reason}`));
"""
# Notes what would be downloaded, since each browser has its own way of saving a file.
NOTE_DOWNLOADS = """const address = URL.createObjectURL;
window.downloaded = undefined;
URL.createObjectURL = (blob) => { window.lastBlob = blob; return address(blob); };
HTMLAnchorElement.prototype.click = () => {
  const reader = new FileReader();
  reader.onload = () => { window.downloaded = reader.result; };
  reader.readAsDataURL(lastBlob);
};"""
TAKE = 'button[aria-label^="Take card"]'


class Reader:
    def __init__(self, driver, root):
        self.driver, self.root = driver, root

    def open(self, path):
        self.driver.get(self.root + path)
        self.driver.execute_script(NOTE_ERRORS)

    def reload(self):
        assert self.errors() == []
        self.driver.refresh()
        self.driver.execute_script(NOTE_ERRORS)

    def errors(self):
        return self.driver.execute_script("return errors")

    def until(self, condition, seconds=20):
        wait = WebDriverWait(self.driver, seconds, 0.1, [StaleElementReferenceException])
        return wait.until(lambda _: condition())

    def shown(self, selector, words=""):
        """The elements that are on show now, and have these words in them."""
        return self.driver.execute_script(
            """const [selector, words] = arguments;
            return [...document.querySelectorAll(selector)].filter(
              (each) => each.getClientRects().length && each.textContent.includes(words))""",
            selector,
            words,
        )

    def find(self, selector, words=""):
        return self.until(lambda: self.shown(selector, words))[0]

    def tap(self, element):
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()

    def press(self, words):
        """By keyboard, since presses this quick on one spot would count as a double click."""
        self.find("button", words).send_keys(Keys.ENTER)

    def downloaded(self, words):
        self.driver.execute_script(NOTE_DOWNLOADS)
        self.press(words)
        address = self.until(lambda: self.driver.execute_script("return window.downloaded"))
        return b64decode(address.partition(",")[2])

    def phase(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector).get_attribute("data-phase")

    def play_to_the_end(self, selector):
        for _ in range(500):
            self.until(lambda: self.phase(selector) == "over" or self.shown(TAKE))
            if self.phase(selector) == "over":
                return
            self.find(TAKE).send_keys(Keys.ENTER)
        raise AssertionError("The game never ended.")
