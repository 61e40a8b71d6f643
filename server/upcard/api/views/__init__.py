"""What the API answers, as plain dictionaries. `api/schemas` describes the same shapes."""

from typing import Any

View = dict[str, Any]
