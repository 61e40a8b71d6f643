"""Starting and stopping Upcard, and telling its owner where to find it."""
