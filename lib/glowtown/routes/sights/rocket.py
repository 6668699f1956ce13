"""A rocket, climbing past the stars."""

LARGE = b"""
,,,,,,,RR,,,,,,, ,,,,,,,RR,,,,,:, ,:,,,,,RR,,,,,,,
,:,,,,RRRr,,,,,, ,,,,,,RRRr,,,,w, ,w,,,,RRRr,,,,,,
,w,,,rRRRrr,,,,, ,,,,,rRRRrr,,,,, ,,,,,rRRRrr,,,,,
,,,,,wwwwxx,,,,, ,,,,,wwwwxx,,,,, ,,,,,wwwwxx,,,,,
,,,,,wwBBxx,,:,, ,,,,,wwBBxx,,,,, ,,,,,wwBBxx,,,,,
,,,,,wwBBxx,,w,, ,,:,,wwBBxx,,,,, ,,,,,wwBBxx,,,:,
,,,,,wwwwxx,,,,, ,,w,,wwwwxx,,,,, ,,,,,wwwwxx,,,w,
,,,,RwwwwxxR,,,, ,,,,RwwwwxxR,,,, ,,,,RwwwwxxR,,,,
,,,RRwwwwxxrR,,, ,,,RRwwwwxxrR,,, ,,,RRwwwwxxrR,,,
,,,RR,====,rR,,, ,,,RR,====,rR,:, ,:,RR,====,rR,,,
,:,R,,OYYO,,R,,, ,,,R,,OYYO,,R,w, ,w,R,,OYYO,,R,,,
,w,,,,OYYO,,,,,, ,,,,,rOYYOr,,,,, ,,,,,,OYYO,,,,,,
,,,,,,rOOr,,,,,, ,,,,,,rOOr,,,,,, ,,,,,,rOOr,,,,,,
,,,,,,,Rr,,,,:,, ,,,,,,rOOr,,,,,, ,,,,,,,rR,,,,,,,
,,,,,,,r,,,,,w,, ,,:,,,,Rr,,,,,,, ,,,,,,=,r,,,,,,,
,,,,,,,,=,,,,,,, ,,w,,,,,r,,,,,,, ,,,,,,,,,=,,,,,,
"""

SMALL = b"""
,,,RR,,, ,,,RR,,w
w,RRRR,, ,,RRRR,,
,,wBBw,, ,,wBBw,,
,,wwww,, w,wwww,,
,RwwwwR, ,RwwwwR,
,R,YY,R, ,R,YY,R,
,,,OO,,w ,,OYYO,,
,,,r,,,, ,,,RR,,,
"""
