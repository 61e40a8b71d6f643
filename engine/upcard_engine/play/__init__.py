"""The cards themselves. A hand moves through immutable stages, and an illegal move raises `RuleError`.

deal() -> Bidding -> Discarding (if the upcard is ordered) -> Playing -> a scorecard's Hand line
                  -> ThrownIn (if all pass twice, and the dealer is not stuck)
"""
