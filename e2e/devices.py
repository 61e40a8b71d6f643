"""Browsers that outlive a test. A tab that has run Upcard before opens it again for a third of the work."""

from contextlib import ExitStack
from urllib.parse import urlsplit

STORAGE = "cookies,local_storage,indexeddb"
# With no service worker, each page would ask for the list of all the app's files, and then for every one.
KEEP_NOTHING = """{
    const reallyFetch = fetch;
    const never = new Promise(() => {});
    window.fetch = (path, options) => (path === "/release.json" ? never : reallyFetch(path, options));
}"""


class Device:
    """One tab in a browser of its own."""

    def __init__(self, browser, options):
        self.options, self.errors, self._origins = options, [], set()
        self.context = browser.new_context(**options)
        self.page = self.context.new_page()
        self.context.on("weberror", lambda error: self.errors.append(error.error))
        self.page.on("framenavigated", self._note_origin)
        self._devtools = self.context.new_cdp_session(self.page)

        self._additions, self._is_altered = ExitStack(), False
        for owner in (self.page, self.context):
            owner.add_init_script = self._until_wiped(owner.add_init_script)
            owner.route = self._until_wiped(owner.route)
            owner.on = self._listening_until_wiped(owner)
        clock = self.context.clock
        for name in (name for name in vars(type(clock)) if not name.startswith("_")):
            setattr(clock, name, self._altering(getattr(clock, name)))

    @property
    def can_be_wiped(self):
        return not self._is_altered and not self.page.is_closed()

    def wipe(self):
        """Leaves nothing of the last test but the files in its cache."""
        self._additions.close()
        for other in set(self.context.pages) - {self.page}:
            other.close()
        self.page.goto("about:blank")
        while self._origins:
            origin = self._origins.pop()
            self._devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": STORAGE})
        self._devtools.send("Page.resetNavigationHistory")
        self.context.clear_cookies()
        self.page.set_viewport_size(self.options["viewport"])
        self.page.emulate_media(color_scheme="light", reduced_motion=self.options["reduced_motion"])

    def _note_origin(self, frame):
        if frame.url.startswith("http"):
            self._origins.add("{}://{}".format(*urlsplit(frame.url)))

    def _until_wiped(self, add):
        return lambda *arguments, **options: self._additions.enter_context(add(*arguments, **options))

    def _listening_until_wiped(self, owner):
        listen = owner.on

        def listening(event, listener):
            listen(event, listener)
            self._additions.callback(owner.remove_listener, event, listener)

        return listening

    def _altering(self, alter):
        """For what Playwright cannot take back."""

        def altering(*arguments, **options):
            self._is_altered = True
            return alter(*arguments, **options)

        return altering


class Devices:
    def __init__(self, browser):
        self.browser, self._spare, self._lent = browser, [], []

    def lend(self, unused=False, **options):
        """A page. One that is `unused`, or allows a service worker, is new to Upcard and will keep it."""
        is_own = unused or options["service_workers"] == "allow"
        device = next((each for each in self._spare if each.options == options and not is_own), None)
        if device:
            self._spare.remove(device)
        device = device or Device(self.browser, options)
        if not is_own:
            device.context.add_init_script(KEEP_NOTHING)
        self._lent.append((device, is_own))
        return device.page

    def take_back(self):
        """Gives the uncaught errors of the pages that were lent."""
        lent, self._lent, errors = self._lent, [], []
        for device, is_own in reversed(lent):
            if device.can_be_wiped and not is_own:
                device.wipe()
                self._spare.insert(0, device)
            else:
                device.context.close()
            errors += device.errors
            device.errors.clear()
        return errors
