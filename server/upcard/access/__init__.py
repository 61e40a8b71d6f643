"""Who may do what: the owner, organizers and passes."""
