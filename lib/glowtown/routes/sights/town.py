"""A street of houses under the moon."""

LARGE = b"""
,,,,,,,G,,,,,ww, ,,,,,,,G,,,,,ww,
,w,,,,ggg,,,,,ww ,,,,,,ggg,,,,,ww
,,,,,ggggg,,,,ww ,,,w,ggggg,,,,ww
,,,,-ggggg-,,ww, ,,,,-ggggg-,,ww,
,,,,,::Y::,,,,,, ,,,,,::Y::,,,,,,
,,,,,:YYY:,,,,,, w,,,,:YYY:,,,,,,
,,R,,::Y::,,,,,, ,,R,,::Y::,,,,,,
,RRR,:::::,,,M,, ,RRR,:::::,,,M,,
RRRRR:y:Y:,,mmm, RRRRR:Y:y:,,mmm,
=====:::::,mmmmm =====:::::,mmmmm
=Y=Y=:Y:y:,+++++ =Y=y=:y:Y:,+++++
=====:::::,+Y+Y+ =====:::::,+y+Y+
=Y=y=::O::,+++++ =Y=Y=::O::,+++++
===y=::O::,+y+Y+ ===Y=::O::,+Y+y+
---------------- ----------------
,',',,,',,,,',', ',',,,',',,,,','
"""

SMALL = b"""
,,,RR,,, ,,,RR,,,
,,RRRR,, w,RRRR,,
,RRRRRR, ,RRRRRR,
RRRRRRRR RRRRRRRR
,bbbbbb, ,bbbbbb,
,YYbbOb, ,yybbYb,
,YYbbOb, ,yybbYb,
gggggggg gggggggg
"""
