"""Sign-up lists for tests: one small roster, and ways to write it down."""

from dataclasses import replace
from io import BytesIO

from openpyxl import Workbook

from upcard.signups.reader import Corrections, read_list
from upcard.state.newcomers import sort_entries

TEAMS = [
    ("Jack Attack", ["Nia Okafor", "Tom Brandt"]),
    ("Loners", ["Chloé Dubé", "Raj Mehta"]),
    ("Table Talk", ["Eve D'Arcy", "Max Müller"]),
]
SINGLES = ["Ida Wolfe"]
ROWS = [
    ["Team", "Player 1", "Player 2"],
    *([name, *players] for name, players in TEAMS),
    ["", "Ida Wolfe", ""],
]

MESSY_FORM = """\
Spring league: put your names down!,,,,,
,,,,,
Timestamp,What's your team called?,Your name,Your email,Partner's name,Comments
3/1/2027 9:00:00,Jack Attack ,Nia Okafor,nia@example.org,Tom Brandt,
3/1/2027 9:30:00,3-1,Chloé Dubé and Raj Mehta,chloe@example.org,,"late, sometimes"
3/2/2027 8:00:00,,Ida Wolfe,ida@example.org,n/a,
,,,,,
3/2/2027 9:00:00,JACK ATTACK,Tom Brandt,tom@example.org,Nia,
3/3/2027 7:00:00,TBD,Ben Sato,ben@example.org,need a partner,
3/3/2027 8:00:00,,,,,can we bring a dog?
3/4/2027 8:00:00,,Eve D'Arcy,eve@example.org,Max Müller,
3/5/2027 8:00:00,Single,Cy Young,,?,
"""


def joined(rows, separator=",", line_end="\n"):
    return "".join(separator.join(row) + line_end for row in rows)


def workbook(*tabs):
    book = Workbook()
    book.remove(book.active)
    for rows in tabs:
        tab = book.create_sheet(f"Tab {len(book.worksheets) + 1}")
        for row in rows:
            tab.append(row)
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def read(content, roster=(), corrections=None, rotating=False):
    data = content.encode() if isinstance(content, str) else content
    reading = read_list(data, corrections or Corrections(), rotating)
    return replace(reading, entries=sort_entries(reading.entries, roster))


def new(reading, size):
    return [entry for entry in reading.entries if not entry.why and len(entry.people) == size]


def teams(reading):
    return [(team.team, team.names) for team in new(reading, 2)]


def singles(reading):
    return [single.names[0] for single in new(reading, 1)]


def skipped(reading):
    return {row: entry.why for entry in reading.entries if entry.why for row in entry.rows}


def doubts(reading):
    return {entry.row: entry.doubt for entry in reading.entries if entry.doubt}


def understood(content):
    reading = read(content)
    return teams(reading), singles(reading), skipped(reading)
