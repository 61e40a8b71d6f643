"""Finding things on a page as a person does."""


def press(page, name):
    """The last of that name, which is the one in a dialog."""
    page.get_by_role("button", name=name, exact=True).last.click()


def heading(page, name):
    return page.get_by_role("heading", name=name, exact=True)
