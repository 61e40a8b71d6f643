"""`python -m upcard.api` prints the OpenAPI document."""

import json

from .openapi import document

print(json.dumps(document()))
