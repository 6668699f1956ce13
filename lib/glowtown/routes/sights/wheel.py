"""A big wheel, whose cars go round."""

LARGE = b"""
,,,,,,RRR,,,,,,, ,,,,,,,,,,,,,,,,
,,,,,bRRRb,,,,,, ,,,,YYbbbRR,,,,,
,,YYb,,:,,bGG,,, ,,,bYY,,,RRb,,,,
,,YY,,,:,,,GG,,, ,,b,,:,,,:,,b,,,
,,b,:,,:,,:,b,,, ,MM,,,:,:,,,GG,,
,b,,,:,:,:,,,b,, ,MM:,,:,:,,:GG,,
MM,,,,yyy,,,,OO, ,b,,::yyy::,,b,,
MM::::yWy::::OO, ,b,,,,yWy,,,,b,,
,b,,,,yyy,,,,b,, ,b,,::yyy::,,b,,
,b,,,:x:x:,,,b,, ,GG:,,x,x,,:OO,,
,,b,:,x:x,:,b,,, ,GG,,,x,x,,,OO,,
,,GG,x,:,x,MM,,, ,,b,,x,,,x,,b,,,
,,GGbx,:,xbMM,,, ,,,bRR,,,MMb,,,,
,,,,xbRRRbx,,,,, ,,,,RRbbbMM,,,,,
,,,,x,RRR,x,,,,, ,,,,x,,,,,x,,,,,
---------------- ----------------
"""

SMALL = b"""
,,RRYY,, ,,BBRR,, ,,GGBB,, ,,YYGG,,
,RRRYYY, ,BBBRRR, ,GGGBBB, ,YYYGGG,
,RRWWYY, ,BBWWRR, ,GGWWBB, ,YYWWGG,
,BBWWGG, ,GGWWYY, ,YYWWRR, ,RRWWBB,
,BBBGGG, ,GGGYYY, ,YYYRRR, ,RRRBBB,
,,BBGG,, ,,GGYY,, ,,YYRR,, ,,RRBB,,
,,w,,w,, ,,w,,w,, ,,w,,w,, ,,w,,w,,
gwggggwg gwggggwg gwggggwg gwggggwg
"""
