"""A castle with its flags flying."""

LARGE = b"""
,,,,,,,xGG,,,,,, ,,,,,,,xG,G,,,,,
,,,,,,,xG,G,,,,, ,,,,,,,xGG,,,,,,
,,,,,,,RR,,,,,,, ,,,,,,,RR,,,,,,,
,xGG,,RRRr,,,,xG ,xG,,,RRRr,,,,xG
,x,,,RRRRrr,,,x, ,x,G,RRRRrr,,,xG
,R,,,,bbb:,,,,R, ,R,,,,bbb:,,,,R,
RRr,,,bYY:,,,RRr RRr,,,bYY:,,,RRr
RRr,,,bYY:,,,RRr RRr,,,bYY:,,,RRr
bb:,,,bbb:,,,bb: bb:,,,bbb:,,,bb:
bY:,:,bbb:,:,bY: by:,:,bbb:,:,by:
bb:::::::::::bb: bb:::::::::::bb:
bb::y::OO::y:bb: bb::Y::OO::Y:bb:
bY::::OyyO:::bY: by::::OyyO:::by:
bb::::OyyO:::bb: bb::::OyyO:::bb:
------'yy'------ ------'yy'------
-----'yyyy'----- -----'yyyy'-----
"""

SMALL = b"""
,R,,,,R, ,R,,,,R,
RRR,,RRR RRR,,RRR
bbb,,bbb bbb,,bbb
bYb,,bYb byb,,byb
bbbbbbbb bbbbbbbb
bbbOObbb bbbYYbbb
bbbOObbb bbbYYbbb
gggyyggg gggyyggg
"""
