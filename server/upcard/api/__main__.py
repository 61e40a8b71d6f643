"""`python -m upcard.api` prints the OpenAPI document."""

import json

from . import document

if __name__ == "__main__":
    print(json.dumps(document()))
