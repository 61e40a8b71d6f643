"""The static pages of Upcard, packaged so that the server can find them."""
