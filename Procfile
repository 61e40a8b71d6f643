web: upcard serve --host 0.0.0.0
