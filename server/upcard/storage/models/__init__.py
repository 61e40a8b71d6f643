"""The tables. They hold what people did; scores, standings and the bracket are derived on reading.

Assign JSON columns a new value: a change made in place is not saved.
"""

from .access import Appointment, Guess, Install, Link, Organizer, Pass, Token
from .activity import Activity
from .conduct import Complaint, Disqualification
from .league import DrawnCards, League
from .night import Game, Round, Week
from .prizes import Handover
from .roster import Seat, Team
from .scorecards import Scorecard, ScorecardVersion
