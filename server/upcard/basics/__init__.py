"""What every layer needs: limits, refusals, settings, the time and wording."""
