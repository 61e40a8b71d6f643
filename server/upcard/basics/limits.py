"""How much Upcard takes. Each limit is well above real use; input past one is refused."""

BODY_BYTES = 256 * 1024
JSON_DEPTH = 64
NAME_LENGTH = 100
NOTE_LENGTH = 2000
WHOLE_NUMBER = 2**31 - 1  # ids and versions: what an INTEGER column holds on both databases

TEAMS = 1000
COMPLAINTS = 2000
WEEKS = 520
GAMES_A_NIGHT = 100
SEATS_IN_A_SEASON = 250_000  # weeks x games a night x teams
HANDS_IN_A_GAME = 100
SIDE_PRIZES = 20
POINTS = 99
MINUTES = 24 * 60

SINGLES = 2000
CONTACT_LENGTH = 200
REPLACEMENTS = 50  # of one seat in a team
SIGNUP_BYTES = 2 * 2**20
SIGNUP_UNPACKED_BYTES = 5 * 2**20  # of an XLSX workbook
SIGNUP_ROWS = 2000
SIGNUP_COLUMNS = 100
SIGNUP_CELLS = 40_000

SCORECARD_LINES = 300
SCORECARDS_IN_A_GAME = 50
SCORECARD_VERSIONS = 2000
SCORECARDS_WITHOUT_A_GAME = 50  # of one team in one week
LINES_IN_A_HISTORY = 3000  # in one answer; the rest are read a page at a time

PASSES = 3000  # in a league
ADDRESS_LENGTH = 300
SHORTEST_PASSWORD = 10
LONGEST_PASSWORD = 200
SHORTEST_SETUP_CODE = 12

# Wrong guesses in GUESS_MINUTES: from one browser, from one make of browser at an address, from an address.
GUESS_MINUTES = 10
WRONG_PASSWORDS = (10, 20, 60)
WRONG_CODES = (10, 40, 200)

OPEN_STREAMS = 5000  # for each worker
