"""`python -m upcard.api` prints the OpenAPI document."""

import json

from . import document

print(json.dumps(document()))
