"""A lighthouse, whose beam swings over the sea."""

LARGE = b"""
y',,,,,RR,,,,,,, ,,,,,,,RR,,,,,,, ,,,,,,,RR,,,,,'y
yyy',,RRRR,,,,w, ,w,,,,RRRR,,,,w, ,w,,,,RRRR,,'yyy
yyyYYY'WW',,,,,, ,,,,'yYWWYy',,,, ,,,,,,'WW'YYYyyy
yyyYYY'WW',,,,,, ,,,,'yYWWYy',,,, ,,,,,,'WW'YYYyyy
yyy',rrrrrr,,,,, ,,,,,rrrrrr,,,,, ,,,,,rrrrrr,'yyy
y',,,,wwwx,,,,,, ,,,,,,wwwx,,,,,, ,,,,,,wwwx,,,,'y
,,,,,,RRRr,,,,,, ,,,,,,RRRr,,,,,, ,,,,,,RRRr,,,,,,
,,,,,,RRRr,,,,,, ,,,,,,RRRr,,,,,, ,,,,,,RRRr,,,,,,
,,,,,,wwwx,,,,,, ,,,,,,wwwx,,,,,, ,,,,,,wwwx,,,,,,
,,,,,xwwwxx,,,,, ,,,,,xwwwxx,,,,, ,,,,,xwwwxx,,,,,
,,,,,rRRRrr,,,,, ,,,,,rRRRrr,,,,, ,,,,,rRRRrr,,,,,
,,,,,rR_Rrr,,,,, ,,,,,rR_Rrr,,,,, ,,,,,rR_Rrr,,,,,
,,,,-gggggg-,,,, ,,,,-gggggg-,,,, ,,,,-gggggg-,,,,
bb:----------:bb :bb----------b:: ::b----------bb:
::bb::::bb:::::: :::bb::::bb::::: ::::bb::::bb::::
:::::bb:::::bb:: ::::::bb:::::bb: b::::::bb:::::bb
"""

SMALL = b"""
Yy,RR,,, ,,,RR,,, ,,,RR,yY
YYYWW,,, ,,YWWY,, ,,,WWYYY
Yy,RR,,, ,,,RR,,, ,,,RR,yY
,,,ww,,, ,,,ww,,, ,,,ww,,,
,,,RR,,, ,,,RR,,, ,,,RR,,,
,,wwww,, ,,wwww,, ,,wwww,,
b,RRRR,B B,RRRR,b ,BRRRRb,
BbbBBbbB bBBbbBBb bbBBbbBB
"""
