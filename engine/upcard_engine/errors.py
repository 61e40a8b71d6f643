"""What the rules refuse. Each message is a sentence for a person; anything else raised is a bug."""


class RuleError(ValueError):
    """The rules do not allow this."""


class NotNow(RuleError):
    """The rules allow this, but not as things stand."""
