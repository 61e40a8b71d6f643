"""Who may do what: the status that each caller gets for a good request.

{L} is the league, {W} its week 2, and {G} that night's game between A and B. The team's pass is A's, and the
rival's is C's. tests/support/furnished.py has the other names, and bodies.py what each request sends.
"""

from typing import NamedTuple

TABLE = """
#                                                  stran- passes:          owner co-organizers:
#                                                  ger   team  rival other       this  other
# Pages
GET    /                                           200   200   200   200   200   200   200
GET    /table                                      200   200   200   200   200   200   200
GET    /table/games                                200   200   200   200   200   200   200
GET    /quick                                      200   200   200   200   200   200   200
GET    /guide                                      200   200   200   200   200   200   200
GET    /guide/referee                              200   200   200   200   200   200   200
GET    /organizer                                  200   200   200   200   200   200   200
GET    /organizer/{slug}                           200   200   200   200   200   200   200
GET    /l/{slug}                                   200   200   200   200   200   200   200
GET    /l/{slug}/season                            200   200   200   200   200   200   200
GET    /board/{slug}                               200   200   200   200   200   200   200
GET    /print/{slug}                               200   200   200   200   200   200   200
GET    /print/{slug}/passes                        200   200   200   200   200   200   200
GET    /offline                                    200   200   200   200   200   200   200
GET    /static/any/kit/base.css                    200   200   200   200   200   200   200
GET    /icons/192.png                              200   200   200   200   200   200   200
GET    /favicon.ico                                200   200   200   200   200   200   200
GET    /apple-touch-icon.png                       200   200   200   200   200   200   200
GET    /manifest.webmanifest                       200   200   200   200   200   200   200
GET    /service-worker.js                          200   200   200   200   200   200   200
GET    /release.json                               200   200   200   200   200   200   200

# The install
GET    /healthz                                    200   200   200   200   200   200   200
GET    /api/v1/openapi.json                        200   200   200   200   200   200   200
GET    /api/v1/session                             200   200   200   200   200   200   200
POST   /api/v1/session                             200   200   200   200   200   200   200
DELETE /api/v1/session                             200   200   200   200   200   200   200
POST   /api/v1/setup                               200   200   200   200   200   200   200
PUT    /api/v1/password                            401   403   403   403   200   200   200
POST   /api/v1/invitations/open                    200   200   200   200   200   200   200
POST   /api/v1/invitations/accept                  200   200   200   200   200   200   200
POST   /api/v1/passes/redeem                       200   200   200   200   200   200   200
GET    /api/v1/pass                                401   200   200   200   200   200   200
GET    /api/v1/tokens                              401   403   403   403   200   403   403
POST   /api/v1/tokens                              401   403   403   403   201   403   403
DELETE /api/v1/tokens/{token}                      401   403   403   403   200   403   403
GET    /api/v1/address                             401   403   403   403   200   403   403
PUT    /api/v1/address                             401   403   403   403   200   403   403
POST   /api/v1/address/accept                      401   403   403   403   200   403   403
PUT    /api/v1/address/machine                     401   403   403   403   422   403   403
POST   /api/v1/address/phones                      401   403   403   403   409   403   403
PUT    /api/v1/backup                              401   403   403   403   422   403   403
GET    /api/v1/backup                              401   403   403   403   200   403   403
GET    /api/v1/leagues                             401   403   403   403   200   200   200
POST   /api/v1/leagues                             401   403   403   403   201   403   403

# A league
GET    {L}                                         200   200   200   200   200   200   200
PATCH  {L}                                         401   403   403   403   200   200   403
DELETE {L}?force=true                              401   403   403   403   200   403   403
POST   {L}/next-season                             401   403   403   403   201   403   403
GET    {L}/changes                                 200   200   200   200   200   200   200
GET    {L}/changes/events                          200   200   200   200   200   200   200
GET    {L}/events                                  200   200   200   200   200   200   200
GET    {L}/qr.svg                                  200   200   200   200   200   200   200
GET    {L}/activity                                401   403   403   403   200   200   403
GET    {L}/organizers                              401   403   403   403   200   403   403
DELETE {L}/organizers/{organizer}                  401   403   403   403   200   403   403
POST   {L}/invitations                             401   403   403   403   201   403   403
DELETE {L}/invitations/{invitation}                401   403   403   403   200   403   403
GET    {L}/passes                                  401   403   403   403   200   200   403
POST   {L}/passes                                  401   403   403   403   201   201   403
POST   {L}/passes/sheet                            401   403   403   403   200   200   403
POST   {L}/passes/reissue                          401   403   403   403   200   200   403
DELETE {L}/passes/{pass}                           401   403   403   403   200   200   403
POST   {L}/passes/{pass}/reissue                   401   403   403   403   201   201   403

# The roster
GET    {L}/teams                                   200   200   200   200   200   200   200
GET    {L}/teams/{A}/games                         200   200   200   200   200   200   200
GET    {L}/roster                                  401   403   403   403   200   200   403
POST   {L}/teams                                   401   403   403   403   201   201   403
PATCH  {L}/teams/{A}                               401   403   403   403   200   200   403
DELETE {L}/teams/{E}?force=true                    401   403   403   403   200   200   403
PUT    {L}/teams/{A}/withdrawal                    401   403   403   403   200   200   403
DELETE {L}/teams/{E}/withdrawal                    401   403   403   403   200   200   403
PUT    {L}/teams/{E}/withdrawal/prizes             401   403   403   403   200   200   403
POST   {L}/signups                                 401   403   403   403   200   200   403
POST   {L}/singles                                 401   403   403   403   201   201   403
DELETE {L}/singles/{single}                        401   403   403   403   200   200   403
POST   {L}/singles/pairs                           401   403   403   403   201   201   403
PATCH  {L}/players/{player}                        401   403   403   403   200   200   403
POST   {L}/players/{player}/replacement            401   403   403   403   200   200   403
DELETE {L}/players/{replaced}/replacement          401   403   403   403   200   200   403
PUT    {W}/substitutes/{player}                    401   403   403   403   200   200   403
DELETE {W}/substitutes/{player}                    401   403   403   403   200   200   403

# A night. Nobody is tied, nothing is disputed, and one table has not played.
GET    {W}                                         200   200   200   200   200   200   200
GET    {L}/weeks/1                                 200   200   200   200   200   200   200
PUT    {W}/attendance                              401   403   403   403   200   200   403
PUT    {W}/autopilot                               401   403   403   403   200   200   403
PATCH  {W}/attendance                              401   403   403   403   200   200   403
POST   {L}/weeks/4/rounds/1/draw                   401   403   403   403   200   200   403
POST   {L}/weeks/4/rounds/1/seating                401   403   403   403   200   200   403
POST   {W}/rounds/1/clock                          401   403   403   403   200   200   403
PUT    {W}/rounds/1/scorecards/{card}              401   200   403   403   200   200   403
POST   {W}/scorecards/{clashing}/seat              401   403   403   403   200   200   403
POST   {W}/scorecards/{clashing}/use               401   403   403   403   200   200   403
POST   {W}/clock-repairs                           401   403   403   403   409   409   403
POST   {W}/dismissals                              401   403   403   403   200   200   403
POST   {W}/card-draws                              401   403   403   403   409   409   403
DELETE {W}/card-draws/1                            401   403   403   403   404   404   403
GET    {W}/closing                                 401   403   403   403   200   200   403
POST   {W}/close                                   401   403   403   403   409   409   403
POST   {L}/weeks/1/reopen                          401   403   403   403   200   200   403
GET    {G}                                         200   200   200   200   200   200   200
GET    /api/v1/games/{ruled}                       200   200   200   200   200   200   200
GET    {G}/history                                 401   403   403   403   200   200   403
PUT    {G}/ruling                                  401   403   403   403   200   200   403
DELETE /api/v1/games/{ruled}/ruling                401   403   403   403   200   200   403
POST   {G}/accept                                  401   403   403   403   200   200   403
POST   {G}/put-aside                               401   403   403   403   200   200   403
POST   {G}/pick                                    401   403   403   403   409   409   403

# The season
POST   {L}/weeks/4/move                            401   403   403   403   200   200   403
POST   {L}/weeks/4/skip                            401   403   403   403   200   200   403
POST   {L}/weeks/4/cancel                          401   403   403   403   200   200   403
POST   {L}/weeks/3/restore                         401   403   403   403   200   200   403
PUT    {L}/weeks/4/paper                           401   403   403   403   200   200   403
GET    {L}/standings                               200   200   200   200   200   200   200
GET    {L}/statistics                              200   200   200   200   200   200   200
POST   {L}/card-draws                              401   403   403   403   409   409   403
DELETE {L}/card-draws/1                            401   403   403   403   404   404   403
GET    {L}/playoffs                                200   200   200   200   200   200   200
POST   {L}/playoffs                                401   403   403   403   200   200   403
GET    {L}/prizes                                  401   403   403   403   200   200   403
PUT    {L}/prizes/{prize}/handover                 401   403   403   403   200   200   403
DELETE {L}/prizes/{prize}/handover                 401   403   403   403   200   200   403
POST   {L}/complaints                              401   201   201   403   201   201   403
POST   {L}/complaints/{complaint}/dismiss          401   403   403   403   200   200   403
GET    {L}/conduct                                 401   403   403   403   200   200   403
POST   {L}/warnings                                401   403   403   403   200   200   403
POST   {L}/disqualifications                       401   403   403   403   200   200   403
DELETE {L}/disqualifications/{disqualification}    401   403   403   403   200   200   403

# Exports
GET    {L}/weekly-winners.csv                      200   200   200   200   200   200   200
GET    {L}/standings.csv                           200   200   200   200   200   200   200
GET    {L}/games.csv                               200   200   200   200   200   200   200
GET    {L}/hands.csv                               200   200   200   200   200   200   200
GET    {L}/calendar.ics                            200   200   200   200   200   200   200
GET    {L}/message                                 200   200   200   200   200   200   200
GET    {L}/season.xlsx                             401   403   403   403   200   200   403
"""


class Row(NamedTuple):
    method: str
    path: str
    statuses: list[int]

    def __str__(self):
        return f"{self.method} {self.path}"


_lines = (line.split() for line in TABLE.splitlines() if line and not line.startswith("#"))
ROWS = [Row(method, path, [int(status) for status in statuses]) for method, path, *statuses in _lines]
